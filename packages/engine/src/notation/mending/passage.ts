import type { Span } from '../../support/errors';
import { readSource, type Source, type TextKind } from '../source';

const ARROW = /[-=]>/;
const BRACKETED_RULES = /\[[^[\]]*[-=]>[^[\]]*\]/g;
/** From the first character of a statement that is not a space to the last. */
const STATEMENT = /[^;\s](?:[^;\n]*[^;\s])?/g;
const STANDS_ALONE = /^(let|counters?|coins|mis[eè]re)\b/i;

/**
 * The part of `source.text` to rewrite for a mistake at an offset of the original. It is the statement there, with the
 * rule before it if it may be the rest of that rule. All of a claim that follows its `let` lines is one passage.
 */
export function findPassage(source: Source, offset: number, kind: TextKind): Span {
  const textOf = ({ start, end }: Span): string => source.text.slice(start, end);
  const startsBy = ({ start }: Span): boolean => source.span(start, start).start <= offset;
  const holdsMistake = (span: Span): boolean =>
    startsBy(span) && offset <= source.span(span.end, span.end).end;
  const whole = { start: 0, end: source.text.length };
  const region = spansOf(BRACKETED_RULES, source.text, whole).map(insideBrackets).find(holdsMistake) ?? whole;
  const statements = spansOf(STATEMENT, source.text, region);
  const index = Math.max(statements.findLastIndex(startsBy), 0);
  const statement = statements[index] ?? region;
  if (STANDS_ALONE.test(textOf(statement))) return statement;
  if (kind === 'claim') {
    const first = statements.find((each) => !STANDS_ALONE.test(textOf(each))) ?? statement;
    return { start: first.start, end: (statements.at(-1) ?? statement).end };
  }
  const previous = statements[index - 1];
  if (!previous || !ARROW.test(textOf(previous))) return statement;
  const hasHead = textOf(statement).search(ARROW) > 0;
  if (!hasHead) return { start: previous.start, end: statement.end };
  // A bracket that is left open swallows the line break, so the error comes a line late.
  const isLeftOpen = textOf(previous).split('(').length > textOf(previous).split(')').length;
  return isLeftOpen ? previous : statement;
}

function insideBrackets({ start, end }: Span): Span {
  return { start: start + 1, end: end - 1 };
}

function spansOf(pattern: RegExp, text: string, { start, end }: Span): Span[] {
  return [...text.slice(start, end).matchAll(pattern)].map(({ 0: found, index }) => ({
    start: start + index,
    end: start + index + found.length,
  }));
}

/** The original text with a passage replaced. Comments from inside the passage move to the lines above it. */
export function withPassage(source: Source, place: Span, meant: string): string {
  const { original } = source;
  const { start, end } = source.span(place.start, place.end);
  const comments = readSource(original.slice(start, end)).text.match(/#.*\n/g) ?? [];
  const lineStart = original.slice(0, start).lastIndexOf('\n') + 1;
  const before = original.slice(0, lineStart) + comments.join('') + original.slice(lineStart, start);
  const tidy = meant.replace(/ {2,}/g, ' ').replace(/\s*\n/g, '\n').trim();
  return before + tidy + original.slice(end);
}

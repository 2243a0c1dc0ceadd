import { message, type Message } from '@bean-game/messages';
import { makeGame, type Game, type Summand } from '../game/game';
import { readOrSuggest } from '../notation/mending/mend';
import { RULE_MENDERS } from '../notation/mending/rules';
import { readRulesIn } from '../notation/read-rules';
import { blank, failure, readNotation, type Source } from '../notation/source';
import type { Span } from '../support/errors';
import { NAME_MENDERS } from './mend-name';
import { readName } from './read-name';
import { writtenGame } from './written-game';

const MENDERS = [...NAME_MENDERS, ...RULE_MENDERS];
const ARROW = /[-=]>/;
const SQUARE_BRACKETS = /\[[^[\]]*\]/g;
/** A word, with its round brackets if it is alone in them. */
const WORD = /\(\s*\p{L}+\s*\)|\p{L}+/gu;
const MISERE = /^\(?\s*mis[eèé]re\s*\)?$/iu;

/** Reads a game from rules, or from a sum of names and of rules in square brackets, such as `[x -> x - 2n] + nim`. */
export function readGame(text: string, misereFlag = false): Game {
  return readOrSuggest(text, 'game', MENDERS, (each) => readAsWritten(each, misereFlag));
}

function readAsWritten(text: string, misereFlag: boolean): Game {
  const source = readNotation(text, 'game');
  const outline = source.text.replace(SQUARE_BRACKETS, (part) =>
    ARROW.test(part) ? `[${blank(part).slice(2)}]` : part,
  );
  if (ARROW.test(outline)) {
    const { ruleset, misere } = readRulesIn(source);
    return gameOfSummands([writtenGame(ruleset)], misereFlag || misere);
  }
  refuseStrays(source, outline);
  const withoutMisere = outline.replace(WORD, (word) => (MISERE.test(word) ? blank(word) : word));
  const names: Source = { ...source, text: withoutMisere.replace(/[;\n]/g, ' ') };
  const spans = summandSpans(names.text);
  const summands = spans.map((span) => readBracketedRules(source, names.text, span) ?? readName(names, span));
  const wide = summands.findIndex(({ traits }) => traits.has('tuples'));
  if (wide >= 0 && summands.length > 1) {
    const { start, end } = spans[wide];
    throw failure(source, source.span(start, end), 'bad-rule', message('combination.tuplesInSum'));
  }
  return gameOfSummands(summands, misereFlag || withoutMisere !== outline);
}

/** Refuses words that seem to belong to one part of a sum and would reach them all, or the reverse. */
function refuseStrays(source: Source, outline: string): void {
  const refuseIf = (found: RegExpExecArray | null, reason: Message): void => {
    if (found)
      throw failure(source, source.span(found.index, found.index + found[0].length), 'ambiguous', reason);
  };
  const isAllMisere = /^\s*mis[eèé]re\b/i.test(outline);
  if (!isAllMisere) refuseIf(/\+\s*mis[eèé]re\b/i.exec(outline), message('combination.misereOfPart'));
  if (outline.includes('[')) refuseIf(/\blet\s+\w+\s*=/i.exec(outline), message('combination.letBeforeSum'));
}

function gameOfSummands(summands: readonly Summand[], misere: boolean): Game {
  const isWritten = ({ text }: Summand): boolean => ARROW.test(text);
  const [first, other] = summands;
  if (!other && isWritten(first))
    return makeGame(misere ? `misere; ${first.text}` : first.text, summands, misere);
  const sum = summands
    .map((summand) => (isWritten(summand) ? `[${summand.text}]` : summand.text))
    .join(' + ');
  return makeGame(misere ? `misere ${sum}` : sum, summands, misere);
}

/** `outline` is the text with its bracketed rules blanked out. `undefined` if the span holds something else. */
function readBracketedRules(source: Source, outline: string, span: Span): Summand | undefined {
  const written = outline.slice(span.start, span.end);
  const start = span.start + written.indexOf('[') + 1;
  const end = span.start + written.lastIndexOf(']');
  const text = source.text.slice(start, end);
  if (!/^\s*\[\s*\]\s*$/.test(written) || !ARROW.test(text)) return undefined;
  const { ruleset, misere } = readRulesIn({
    ...source,
    text,
    span: (from, to) => source.span(start + from, start + to),
  });
  if (misere)
    throw failure(source, source.span(start, end), 'bad-rule', message('combination.misereInBrackets'));
  return writtenGame(ruleset);
}

/** Cuts a sum at each plus sign that is outside all brackets. */
function summandSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[({[\]})+]/g)) {
    if ('({['.includes(mark)) depth++;
    else if (')}]'.includes(mark)) depth--;
    else if (depth === 0) {
      spans.push({ start, end: index });
      start = index + 1;
    }
  }
  return [...spans, { start, end: text.length }];
}

/* Numbers that the grammar would read one way and their writer may have meant another. They are refused. */
import { message, type Message } from '@bean-game/messages';
import type { Span } from '../support/errors';
import type { Source } from './source';
import type { Token } from './tokens';

interface Doubt {
  readonly span: Span;
  readonly reason: Message;
}

/** The first such number. `given` are names that have a meaning without appearing in the text. */
export function misleadingNumber(
  source: Source,
  tokens: readonly Token[],
  given: readonly string[],
): Doubt | undefined {
  const written = tokens.filter(({ kind }) => kind === 'name').map(({ text }) => text);
  const names = new Set([...given, ...written].map((name) => name.toLowerCase()));
  const brackets: string[] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    if (text === '(' || text === '{') brackets.push(text);
    if (text === ')' || text === '}') brackets.pop();
    if (isPlusOrMinus(tokens, index))
      return { span: tokens[index].span, reason: message('notation.plusOrMinus') };
    if (kind !== 'number') continue;
    const doubt =
      groupOfThousands(tokens, index) ??
      exponentOrName(tokens[index], tokens[index + 1], names) ??
      (brackets.at(-1) === '{' ? rangeWithDash(source, tokens, index) : undefined);
    if (doubt) return doubt;
  }
  return undefined;
}

const touches = (left: Token, right: Token): boolean => left.span.end === right.span.start;

/** `y +- 1`, but not the `y+-1` or `y + -1` that a program writes for a negative number. */
function isPlusOrMinus(tokens: readonly Token[], index: number): boolean {
  if (index === 0 || tokens[index].text !== '+') return false;
  const [before, plus, minus, after] = tokens.slice(index - 1, index + 3);
  return minus.text === '-' && touches(plus, minus) && !(touches(before, plus) && touches(minus, after));
}

/** The 000 of `1,000`. */
function groupOfThousands(tokens: readonly Token[], index: number): Doubt | undefined {
  if (index < 2 || !/^0\d\d$/.test(tokens[index].text)) return undefined;
  const [before, comma, group] = tokens.slice(index - 2, index + 1);
  const isJoined =
    /\d$/.test(before.text) && comma.text === ',' && touches(before, comma) && touches(comma, group);
  return isJoined ? { span: group.span, reason: message('notation.commaInNumber') } : undefined;
}

/** `5e+6` where e is a name or a name follows at once, as in `4d+5e+6f`; and `2e1` where e1 is a name. */
function exponentOrName(number: Token, next: Token, names: ReadonlySet<string>): Doubt | undefined {
  const { text, span } = number;
  const [, factor, letter, plus, digits] = /^(.+)(e)(\+?)(\d+)$/i.exec(text) ?? [];
  if (!letter) return undefined;
  const isInSum = names.has('e') || (next.kind === 'name' && touches(number, next));
  const mayHoldName = plus ? isInSum : names.has(`e${digits}`);
  if (!mayHoldName) return undefined;
  const asSum = plus ? `${factor}${letter} + ${digits}` : `${factor}*${letter}${digits}`;
  const asNumber = plus ? `${factor}${letter}${digits}` : `${factor}*10^${digits}`;
  return { span, reason: message('notation.exponentOrName', { written: text, asSum, asNumber }) };
}

/** `1-3` as a member of a set. */
function rangeWithDash(source: Source, tokens: readonly Token[], index: number): Doubt | undefined {
  const [open, from, dash, to, close] = tokens.slice(index - 1, index + 4);
  const isMember = ['{', ','].includes(open.text) && ['}', ','].includes(close?.text);
  if (!isMember || dash.text !== '-' || !(Number(from.text) < Number(to.text))) return undefined;
  const span = { start: from.span.start, end: to.span.end };
  const written = source.original.slice(span.start, span.end);
  return { span, reason: message('notation.rangeOrDifference', { written }) };
}

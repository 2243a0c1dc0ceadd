/* What a mender is, and the pieces of which the menders' patterns are made. No piece captures. */
import type { ErrorCode } from '../../support/errors';
import { finder, type Search } from './search';

export interface Mistake {
  readonly code: ErrorCode;
  /** The text that the error marks. */
  readonly marked: string;
  /** All that comes before the passage. */
  readonly before: string;
}

/** Gives a passage as it was meant, or unchanged. Its typography is already plain, and its comments are blank. */
export type Mender = (passage: string, mistake: Mistake) => string;

/** From the groups of a match, each empty if it took no part, to its replacement; `undefined` if that is not plain. */
type Replace = (groups: readonly string[], mistake: Mistake, passage: string) => string | undefined;

/** A mender that replaces each match of a pattern. In a string, `$1` stands for the first group. */
export function rewrite(from: RegExp | Search, to: string | Replace): Mender {
  const matchesIn = finder('find' in from ? from : { find: from });
  const replace = typeof to === 'string' ? fillIn(to) : to;
  return (passage, mistake) => {
    let meant = passage;
    for (const match of matchesIn(passage).toReversed()) {
      const groups = match.slice(1).map((group = '') => group);
      const replacement = replace(groups, mistake, passage) ?? match[0];
      meant = meant.slice(0, match.index) + replacement + meant.slice(match.index + match[0].length);
    }
    return meant;
  };
}

function fillIn(template: string): Replace {
  return (groups) => template.replace(/\$(\d)/g, (_, number) => groups[Number(number) - 1]);
}

/** A regular expression with others inside it. */
export function pattern(text: TemplateStringsArray, ...pieces: readonly RegExp[]): RegExp {
  return new RegExp(String.raw(text, ...pieces.map(({ source }) => `(?:${source})`)), 'iu');
}

/** Round brackets, up to three deep, around some characters. */
function brackets(inside: RegExp): RegExp {
  const innermost = pattern`\(${inside}*\)`;
  const inner = pattern`\((?:${inside}|${innermost})*\)`;
  return pattern`\((?:${inside}|${inner})*\)`;
}

export const NAME = /\p{L}[\p{L}\d_]*/u;
export const BRACKETS = brackets(/[^()]/);
const NUMBER_IN_BRACKETS = brackets(/[^()=<>]/);
const ENDS_TERM =
  /\b(?:if|where|when|for|let|and|or|not|in|is|are|both|even|odd|prime|true|false|divides|divisible)\b/;
const IN_TERM = pattern`(?!${ENDS_TERM})[^\s(){}[\],;=<>!?:≡≢]`;
const SPACES = /[^\S\n]*/;

/** An expression whose value is a number, such as `x mod 7` or `2(y + 1)`. */
export const TERM = pattern`(?!\s)(?:${SPACES}(?:${IN_TERM}|${NUMBER_IN_BRACKETS}))+?`;
/** What a rule leaves: a number, a tuple or a split. */
export const RESULT = pattern`(?!\s)(?:${SPACES}(?:${IN_TERM}|${BRACKETS}))+?`;
/** What a comparison may start after, and where it may end. */
export const START = pattern`(?:^|[(,;\n]|\b(?:if|where|and|or|not)\b)${SPACES}`;
export const END = /(?=\s*(?:$|[),;?\n]|\b(?:and|or)\b))/;
/** What stands between the items of a list in words. */
export const BETWEEN = /\s*(?:,\s*(?:or|and)\b|,|\bor\b|\band\b)\s*/;

const FUNCTION_OR_SIGN = pattern`${NAME}\(|\b(?:mod|xor|and|or|not|in|if|is|divides)\b`;

/** The names of heaps, choices and constants in some text. */
export function namesIn(text: string): string[] {
  const withoutWords = text.replace(new RegExp(FUNCTION_OR_SIGN, 'giu'), ' ');
  return withoutWords.match(new RegExp(NAME, 'gu')) ?? [];
}

/** A term, in brackets unless it needs none. */
export function operand(term: string): string {
  return pattern`^(?:[\p{L}\d_]+|${NAME}?${BRACKETS}|\|[^|]*\|)$`.test(term) ? term : `(${term})`;
}

/** Cuts text at each separator that is outside all brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const items: string[] = [];
  let start = 0;
  const marks = new RegExp(pattern`${BRACKETS}|\{[^{}]*\}|(${separator})`, 'giu');
  for (const { 1: found, index } of text.matchAll(marks)) {
    if (found === undefined) continue;
    items.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...items, text.slice(start)].map((item) => item.trim());
}

/** Conditions that must all hold. */
export function allOf(conditions: readonly string[]): string {
  const isLooser = (condition: string): boolean =>
    splitOutsideBrackets(condition, /\bor\b|\|\||\?/).length > 1;
  const given = conditions.filter(Boolean);
  return given.map((each) => (given.length > 1 && isLooser(each) ? `(${each})` : each)).join(' and ');
}

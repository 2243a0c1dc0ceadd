/* Names of games that are nearly right. */
import { pattern, rewrite, type Mender } from '../notation/mending/mender';
import { nearestEntry } from './catalogue';

const PIECES = /(?:bean|stone|coin|counter|chip|token|stick|object|pebble|matche?)s?/;
const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** Whether one letter is added, dropped or changed, or two neighbours have changed places. */
function isOneSlipFrom(typed: string, name: string): boolean {
  const first = [...typed].findIndex((letter, i) => letter !== name[i]);
  const at = first < 0 ? typed.length : first;
  const mine = typed.slice(at);
  const theirs = name.slice(at);
  const swapped = mine.charAt(1) + mine.charAt(0) + mine.slice(2);
  return [mine.slice(1), swapped].includes(theirs) || [mine, mine.slice(1)].includes(theirs.slice(1));
}

/** `wythof` for `wythoff`. */
const nearestName: Mender = (passage, { code, marked }) => {
  const [typed] = /^\p{L}[\p{L}' -]*\p{L}/u.exec(marked) ?? [];
  if (code !== 'unknown-game' || !typed) return passage;
  const { name } = nearestEntry(typed);
  const letters = (text: string): string => text.toLowerCase().replace(/'s game$|\sgame$|\P{L}/gu, '');
  return isOneSlipFrom(letters(typed), letters(name)) ? passage.replace(typed, name) : passage;
};

export const NAME_MENDERS: readonly Mender[] = [
  nearestName,

  // remove up to three stones
  rewrite(/^(?:remove|subtract|take away)\b/, 'take'),
  rewrite({ after: /^take\b.*/, find: pattern`\s+${PIECES}$` }, ''),
  rewrite({ after: /^take\b.*/, find: /\b([a-z]+)\b/ }, ([word]) => {
    const number = SMALL_NUMBERS.indexOf(word.toLowerCase());
    return number < 0 ? undefined : String(number);
  }),
  rewrite(/^take\s+(?:up to|at most)\b/, 'take 1 to'),
  rewrite(/^take\s+(?:between\s+(\d+)\s+and|from\s+(\d+)\s+to)\b/, 'take $1$2 to'),

  // subtraction(1-3), subtraction(1 to 3) and subtraction(1 3 4)
  rewrite(
    {
      after: /^(?:subtraction|take|all-but)\b[^>]*/,
      notAfter: /[\w^*]/,
      find: /(\d+)\s*(?:-|to(?=.*\)))\s*(\d+)(?![\w^*])/,
    },
    ([from, to]) => (BigInt(from) < BigInt(to) ? `${from}..${to}` : undefined),
  ),
  rewrite(
    {
      after: /^(?:subtraction|take|all-but)\b[^>]*\d/,
      find: /(?:\s+|\s*,?\s*(?:or(?=.*\))|and)\s+)(?=[1-9]\d?\b)/,
    },
    ', ',
  ),

  // octal(0.3F)
  rewrite(/\boctal(?=\s*\(\s*"?0?\.[0-7]*[89a-f])/, 'hexadecimal'),
];

/* Conditions as people say them, in a guard or a claim. */
import {
  BETWEEN,
  END,
  NAME,
  namesIn,
  operand,
  pattern,
  rewrite,
  splitOutsideBrackets,
  START,
  TERM,
  type Mender,
} from './mender';
import type { Search } from './search';

/** A pattern that is found only where a comparison may start. */
function atStart(text: TemplateStringsArray, ...pieces: readonly RegExp[]): Search {
  return { after: START, find: pattern(text, ...pieces) };
}

const SUBJECT = pattern`(${TERM})`;
const EQUALS = /==?|!=/;
const IS = /\s+(?:is\s+)?(not\s+)?(?:an?\s+)?/;
const MODULUS = /\s*(?:\(\s*mod\s*(\w+)\s*\)|\bmod\s+(\w+))/;
const RESIDUE = /[-±]?\s*\d+/;

const ORDERS: Readonly<Record<string, string>> = {
  'at most': '<=',
  'up to': '<=',
  'no more than': '<=',
  'less than or equal to': '<=',
  'at least': '>=',
  'greater than or equal to': '>=',
  'less than': '<',
  'smaller than': '<',
  'greater than': '>',
  'more than': '>',
  'not equal to': '!=',
  'equal to': '=',
  equals: '=',
};
const ORDER = new RegExp(Object.keys(ORDERS).join('|'));

const isNegative = (sign: string): boolean => /not|!=|≢/i.test(sign);
const equals = (sign: string): string => (isNegative(sign) ? '!=' : '=');

function oneOf(subject: string, sign: string, values: readonly (string | bigint)[]): string {
  return `${subject} ${isNegative(sign) ? 'not in' : 'in'} {${values.join(', ')}}`;
}

function hasRemainder(subject: string, sign: string, residues: string, modulus: string): string | undefined {
  if (!/^[1-9]\d*$/.test(modulus)) return undefined;
  const size = BigInt(modulus);
  const values = splitOutsideBrackets(residues, BETWEEN)
    .map((residue) => residue.replace(/\s/g, ''))
    .flatMap((residue) => (residue.startsWith('±') ? [residue.slice(1), residue.replace('±', '-')] : residue))
    .map((residue) => ((BigInt(residue) % size) + size) % size);
  const remainder = `${operand(subject)} mod ${modulus}`;
  return values.length > 1 ? oneOf(remainder, sign, values) : `${remainder} ${equals(sign)} ${values[0]}`;
}

function listOfValues([subject, sign, list]: readonly string[]): string | undefined {
  const values = splitOutsideBrackets(list, BETWEEN);
  // In "x = 0 or y", the y may be a second subject; and 1,500 may be one number.
  const isValue = (value: string): boolean =>
    namesIn(value).every((name) => namesIn(values[0]).includes(name));
  return values.every(isValue) && !/\d,\d{3}\b/.test(list) ? oneOf(subject, sign, values) : undefined;
}

export const CONDITIONS: readonly Mender[] = [
  // {1, 2, ..., 5}, {1-3} and {1 to 3}
  rewrite(
    { notAfter: /[\w.]|\d,\s*/, find: /(\d+(?:\s*,\s*\d+)*)\s*,\s*\.{2,3}\s*,?\s*(?=\w)/ },
    ([list]) => {
      const numbers = list.split(',').map(BigInt);
      return numbers.every((number, i) => number === numbers[0] + BigInt(i)) ? `${numbers[0]}..` : undefined;
    },
  ),
  rewrite(
    { after: /(?:\{|\{[^{}()]*,|\bin)\s*/, find: /(\d+)\s*(?:-|to)\s*(\d+)(?=\s*(?:$|[,}]))/ },
    ([from, to]) => (BigInt(from) < BigInt(to) ? `${from}..${to}` : undefined),
  ),
  rewrite(atStart`(${NAME})\s*=\s*(\d+)-(\d+)${END}`, ([name, from, to]) =>
    BigInt(from) < BigInt(to) ? `${name} in {${from}..${to}}` : undefined,
  ),
  rewrite(/\{\s*(\d+(?: +[1-9]\d?)+)\s*\}/, ([list]) => `{${list.split(/ +/).join(', ')}}`),

  // n in [1, 2, 3], n = {1, 3} and n in 1..3. A pair in brackets may be an interval.
  rewrite(/\bin\s*[[(]([^()[\]]*(?:\.\.|,[^()[\]]*,)[^()[\]]*)[\])]/, 'in {$1}'),
  rewrite({ notAfter: /[!<>=]/, find: /==?\s*(?=\{)/ }, ' in '),
  rewrite({ notAfter: /[!<>=]/, find: pattern`(?:\bin|=)\s*(\w+\s*\.{2,3}\s*${TERM})${END}` }, ' in {$1}'),
  rewrite(pattern`\bin\s+(\d+(?:${BETWEEN}\d+)+)${END}`, ([list]) => {
    return `in {${splitOutsideBrackets(list, BETWEEN).join(', ')}}`;
  }),
  rewrite(atStart`${SUBJECT}\s+(?:is\s+)?between\s+(${TERM})\s+and\s+(${TERM})${END}`, '$2 <= $1 <= $3'),
  rewrite(
    atStart`${SUBJECT}(?:\s+(?:is\s+)?from\s|\s*=)\s*(${TERM})\s+to\s+(${TERM})${END}`,
    '$2 <= $1 <= $3',
  ),
  rewrite(pattern`\s+(?:is\s+)?(${ORDER})\s+`, ([words]) => ` ${ORDERS[words.toLowerCase()]} `),

  // n > 1 and < 5
  rewrite(atStart`(${NAME})(\s*(?:[<>!]=?|is\b)[^,;()]*?\band\s+)(?=[<>]|!=)`, '$1$2$1 '),

  // x and y are even, x or y = 0
  rewrite(
    atStart`(?:both\s+)?(${NAME})\s*(,|\band\b|\bor\b)\s*(${NAME})\s*(?:\b(?:are|is)\b\s*)?(?:both\s+)?(\beven|\bodd|(?:[<>]=?|=)\s*\d+)(?!\s*,)${END}`,
    ([first, word, second, said]) => `(${first} ${said} ${word.replace(',', 'and')} ${second} ${said})`,
  ),

  // n is odd, x is not a multiple of 4, n | x
  rewrite(atStart`(?:is_?)?(even|odd)\s*\((${TERM})\)`, '$2 is $1'),
  rewrite(atStart`${SUBJECT}${IS}(even|odd)(?:\s+number)?${END}`, ([subject, not, parity]) => {
    const isEven = /even/i.test(parity) !== isNegative(not);
    return `${operand(subject)} mod 2 = ${isEven ? 0 : 1}`;
  }),
  rewrite(
    atStart`${SUBJECT}${IS}(?:multiple\s+of|divisible\s+by)\s+(${TERM})${END}`,
    ([subject, not, divisor]) => `${operand(subject)} mod ${operand(divisor)} ${equals(not)} 0`,
  ),
  rewrite(atStart`${SUBJECT}${IS}(?:divisor|factor)\s+of\s+(${TERM})${END}`, '$2$1 divides $3'),
  rewrite(atStart`(\w+)\s*\|\s*(\w+|\([^()|]*\))${END}`, '$1 divides $2'),
  rewrite(atStart`${SUBJECT}${IS}prime(?:\s+number)?${END}`, '$2prime($1)'),
  rewrite(atStart`is_?prime(?=\()`, 'prime'),
  rewrite(
    atStart`${SUBJECT}${IS}(?:perfect\s+)?square(?:\s+number)?${END}`,
    ([subject, not]) => `isqrt(${subject})^2 ${equals(not)} ${subject}`,
  ),
  rewrite(
    atStart`${SUBJECT}${IS}power\s+of\s+(?:2|two)${END}`,
    ([subject, not]) => `popcount(${subject}) ${equals(not)} 1`,
  ),
  rewrite(/\bis\s+((?:not\s+)?in)\b/, '$1'),
  rewrite(/\bis\s+(not\s+)?(?=\d)/, ([not]) => `${equals(not)} `),

  // x = 0 or 2 (mod 7), x ≡ y mod 3, x + y mod 2 = 0
  rewrite(
    atStart`${SUBJECT}\s*(${EQUALS}|[≡≢])\s*(${RESIDUE}(?:${BETWEEN}${RESIDUE})*)${MODULUS}${END}`,
    ([subject, sign, residues, bracketed, bare]) => hasRemainder(subject, sign, residues, bracketed || bare),
  ),
  rewrite(
    atStart`${SUBJECT}\s*(${EQUALS}|[≡≢])\s*(${TERM})${MODULUS}${END}`,
    ([left, sign, right, bracketed, bare]) => {
      const isCongruence = bracketed !== '' || /[≡≢]/.test(sign);
      return isCongruence
        ? `(${left} - ${operand(right)}) mod ${bracketed || bare} ${equals(sign)} 0`
        : undefined;
    },
  ),
  rewrite(
    atStart`(\w+(?:\s*[-+]\s*\w+)+)\s*(?:\bmod\b|%)\s*(\d+)(?=\s*(?:${EQUALS}\s*\d|in\b))`,
    '($1) mod $2',
  ),

  // x = y ± 1
  rewrite(atStart`${SUBJECT}\s*(${EQUALS})\s*(?=${TERM}?\s*±)(${TERM})${END}`, ([subject, sign, value]) => {
    const lower = value.replace('±', '-');
    const upper = value.replace(/^±\s*/, '').replace('±', '+');
    return lower.includes('±') ? undefined : oneOf(subject, sign, [lower, upper]);
  }),

  // x mod 7 = 0 or 2
  rewrite(atStart`${SUBJECT}\s*(${EQUALS})\s*(${TERM}(?:${BETWEEN}${TERM})+)${END}`, listOfValues),

  // (x, y) = (1, 2)
  rewrite(atStart`\(([^()]+,[^()]+)\)\s*(${EQUALS})\s*\(([^()]+)\)${END}`, ([left, sign, right]) => {
    const names = left.split(',');
    const values = right.split(',');
    if (names.length !== values.length) return undefined;
    const equations = names.map((name, i) => `${name.trim()} = ${values[i].trim()}`).join(' and ');
    return isNegative(sign) ? `not (${equations})` : `(${equations})`;
  }),

  // x ^ y = 0, which as a power would be a strange way to say x = 0
  rewrite(atStart`(${NAME}(?:\s*\^\s*${NAME})+)(?=\s*${EQUALS}\s*0${END})`, ([heaps], { code }) =>
    code === 'ambiguous' ? heaps.replace(/\s*\^\s*/g, ' xor ') : undefined,
  ),
];

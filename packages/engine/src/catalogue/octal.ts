import { message, type Message } from '@bean-game/messages';
import type { Definition } from '../game/game';
import { written, type Entry } from './entry';

const MOST_DIGITS = 32;

/** Digit k of a code says how k beans may be taken, as a sum of these. */
const LEAVES_NOTHING = 1;
const LEAVES_ONE = 2;
const LEAVES_TWO = 4;

function rulesForDigit(digit: number, k: number, gameSplits: boolean): string[] {
  if (digit === LEAVES_NOTHING + LEAVES_ONE + LEAVES_TWO) return [`x -> (a) + (x - a - ${k}) if a >= 0`];
  const rules: string[] = [];
  // Where heaps split, one that is used up goes like any empty part.
  if (digit & LEAVES_NOTHING) rules.push(`x -> ${gameSplits ? '(0) + (0)' : '0'} if x = ${k}`);
  if (digit & LEAVES_ONE) {
    rules.push(`x -> x - ${k} if x > ${k}`);
    // The same move from the row's other end, so that it can be picked there.
    if (gameSplits) rules.push(`x -> (0) + (x - ${k}) if x > ${k}`);
  }
  if (digit & LEAVES_TWO) {
    const rest = k === 0 ? 'x - a' : `x - a - ${k}`;
    rules.push(`x -> (a) + (${rest}) if ${rest} > 0`);
  }
  return rules;
}

function rules(digits: readonly number[]): string {
  const splits = digits.some((digit) => digit >= LEAVES_TWO);
  const all = digits.flatMap((digit, k) => rulesForDigit(digit, k, splits));
  return all.length > 0 ? all.join('; ') : 'x -> x if false';
}

function describe(digits: readonly number[]): Message {
  const ways = digits
    .map((digit, take) => ({ take, rows: [0, 1, 2].filter((rows) => digit & (1 << rows)) }))
    .filter(({ rows }) => rows.length > 0);
  if (ways.length === 0) return message('catalogue.noMovesDescription');
  return message('catalogue.octalDescription', { ways });
}

function octalGame(code: string): Definition {
  const digits = [...code.replace('.', '')].map(Number);
  return {
    text: `octal(${code})`,
    title: message('catalogue.octalTitle', { code }),
    description: describe(digits),
    arity: 1,
    rules: written(rules(digits)),
    start: () => [12n],
    piece: 'pin',
  };
}

export const octal: Entry = {
  name: 'octal',
  forms: ['octal(0.77)'],
  create(parameters) {
    // Winning Ways prints codes with a raised point, which arrives here as a product sign.
    const code = parameters.text.replace(/[*,]/, '.').replace(/^\./, '0.');
    if (!/^[04]\.\d+$/.test(code)) parameters.refuse(message('catalogue.octalUsage'));
    const wrong = /[89]/.exec(code);
    if (wrong) parameters.refuse(message('catalogue.notOctalDigit', { digit: wrong[0] }));
    if (code.length > MOST_DIGITS + 2) {
      parameters.refuse(message('catalogue.octalTooLong', { most: MOST_DIGITS }));
    }
    return octalGame(code);
  },
};

/** An octal game that has a name, and words and a start of its own. */
function named(
  name: string,
  code: string,
  own: Pick<Definition, 'title' | 'description' | 'known' | 'start'>,
): Entry {
  return { name, create: () => ({ ...octalGame(code), text: name, ...own }) };
}

export const namedOctals: readonly Entry[] = [
  named('kayles', '0.77', {
    title: message('catalogue.kaylesTitle'),
    description: message('catalogue.kaylesDescription'),
    known: message('catalogue.periodKnown', { period: 12 }),
    start: () => [11n],
  }),
  named('dawsons-chess', '0.137', {
    title: message('catalogue.dawsonsChessTitle'),
    description: message('catalogue.dawsonsChessDescription'),
    known: message('catalogue.periodKnown', { period: 34 }),
    start: () => [12n],
  }),
  named('dawsons-kayles', '0.07', {
    title: message('catalogue.dawsonsKaylesTitle'),
    description: message('catalogue.dawsonsKaylesDescription'),
    known: message('catalogue.periodKnown', { period: 34 }),
    start: () => [12n],
  }),
  named('officers', '0.6', {
    title: message('catalogue.officersTitle'),
    description: message('catalogue.officersDescription'),
    start: () => [11n],
  }),
  named('treblecross', '0.007', {
    title: message('catalogue.treblecrossTitle'),
    description: message('catalogue.treblecrossDescription'),
    start: () => [13n],
  }),
];

export const grundy: Entry = {
  name: 'grundy',
  create: () => ({
    text: 'grundy',
    title: message('catalogue.grundyTitle'),
    description: message('catalogue.grundyDescription'),
    arity: 1,
    rules: written('x -> (a) + (x - a) if 2a < x'),
    start: () => [12n],
    piece: 'coin',
  }),
};

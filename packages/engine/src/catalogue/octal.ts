import type { Definition } from '../game/game';
import { written, type Entry } from './entry';

const MOST_DIGITS = 32;

/** `digits[k]` says how k beans may be taken: 1 leaving nothing, 2 leaving one heap, 4 leaving two. */
function rules(digits: readonly number[]): string {
  // Where heaps split, one that is used up goes like any empty part.
  const splits = digits.some((digit) => digit >= 4);
  const all = digits.flatMap((digit, k) => {
    if (digit === 7) return `x -> (a) + (x - a - ${k}) if a >= 0`;
    const rest = k === 0 ? 'x - a' : `x - a - ${k}`;
    return [
      ...(digit & 1 ? [`x -> ${splits ? '(0) + (0)' : '0'} if x = ${k}`] : []),
      ...(digit & 2 ? [`x -> x - ${k} if x > ${k}`] : []),
      // The same move from the row's other end, so that it can be picked there.
      ...(digit & 2 && splits ? [`x -> (0) + (x - ${k}) if x > ${k}`] : []),
      ...(digit & 4 ? [`x -> (a) + (${rest}) if ${rest} > 0`] : []),
    ];
  });
  return all.join('; ') || 'x -> x if false';
}

function describe(digits: readonly number[]): string {
  const LEAVING = ['nothing', 'one row', 'two rows'];
  const ways = digits.flatMap((digit, k) => {
    if (digit === 0) return [];
    const leaving = LEAVING.filter((_, bit) => digit & (1 << bit)).join(' or ');
    return k === 0 ? 'split it in two' : `take ${k}, leaving ${leaving}`;
  });
  return ways.length > 0 ? `Choose a row, and ${ways.join('; or ')}.` : 'There are no moves.';
}

function octalGame(code: string): Definition {
  const digits = [...code.replace('.', '')].map(Number);
  return {
    text: `octal(${code})`,
    title: `The octal game ${code}`,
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
    if (!/^[04]\.\d+$/.test(code)) {
      parameters.refuse('An octal code is "0." or "4." followed by digits, such as octal(0.77).');
    }
    const wrong = /[89]/.exec(code);
    if (wrong) parameters.refuse(`An octal code has the digits 0 to 7, so it cannot hold ${wrong[0]}.`);
    if (code.length > MOST_DIGITS + 2)
      parameters.refuse(`An octal code may have at most ${MOST_DIGITS} digits.`);
    return octalGame(code);
  },
};

function named(
  name: string,
  code: string,
  title: string,
  description: string,
  start: bigint,
  period?: number,
): Entry {
  return {
    name,
    create: () => ({
      ...octalGame(code),
      text: name,
      title,
      description,
      start: () => [start],
      known: period ? `a proved period of ${period}` : undefined,
    }),
  };
}

export const namedOctals: readonly Entry[] = [
  named('kayles', '0.77', 'Kayles', 'Knock down one pin, or two that stand side by side.', 11n, 12),
  named(
    'dawsons-chess',
    '0.137',
    "Dawson's Chess",
    'Knock down one pin together with the pins that stand next to it.',
    12n,
    34,
  ),
  named('dawsons-kayles', '0.07', "Dawson's Kayles", 'Knock down two pins that stand side by side.', 12n, 34),
  named('officers', '0.6', 'Officers', 'Knock down one pin, but never one that stands alone.', 11n),
  named('treblecross', '0.007', 'Treblecross', 'Knock down three pins that stand side by side.', 13n),
];

export const grundy: Entry = {
  name: 'grundy',
  create: () => ({
    text: 'grundy',
    title: "Grundy's game",
    description: 'Split one heap into two heaps of different sizes.',
    arity: 1,
    rules: written('x -> (a) + (x - a) if 2a < x'),
    start: () => [12n],
    piece: 'coin',
  }),
};

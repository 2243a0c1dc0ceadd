/* The named games: their titles, their rules in words, what is known of them, and mistakes in naming them. */
import { quote } from '../format';
import { oneOf } from './grammar';

/** One digit of an octal code: how many are taken, and the numbers of rows that this may leave. */
interface OctalWay {
  readonly take: number;
  readonly rows: readonly number[];
}

function octalWay({ take, rows }: OctalWay): string {
  if (take === 0) return 'split it in two';
  const LEAVING = ['nothing', 'one row', 'two rows'];
  return `take ${take}, leaving ${rows.map((count) => LEAVING[count]).join(' or ')}`;
}

type Range = readonly [from: bigint, to: bigint];

const range = ([from, to]: Range): string => (from === to ? `${from}` : `${from} to ${to}`);

const games = {
  'catalogue.beanTitle': () => 'The bean game',
  'catalogue.beanDescription': () =>
    'Take an even number of beans from one stack, and put half as many on the other.',
  'catalogue.beanKnown': () => 'losing exactly when the stacks differ by at most 1',
  'catalogue.beanVariantTitle': ({ take, put }: { take: bigint; put: bigint }) =>
    `The bean game (${take}, ${put})`,
  'catalogue.beanVariantDescription': ({ take, put }: { take: bigint; put: bigint }) =>
    `Take beans from one stack in lots of ${take}, and put ${put} on the other stack for each lot.`,

  'catalogue.nimTitle': () => 'Nim',
  'catalogue.nimDescription': () => 'Take any number from one heap.',
  'catalogue.nimKnown': () => 'the nim-sum, under misère play too',

  'catalogue.subtractionTitle': () => 'A subtraction game',
  'catalogue.subtractionDescription': ({ ranges }: { ranges: readonly Range[] }) =>
    `Take ${oneOf(ranges.map(range))} from one heap.`,
  'catalogue.subtractionKnown': () => 'a proved period',
  'catalogue.squaresDescription': () => 'Take a square number (1, 4, 9, 16, ...) from one heap.',
  'catalogue.primesDescription': () => 'Take a prime number (2, 3, 5, 7, ...) from one heap.',
  'catalogue.fibonacciDescription': () => 'Take a Fibonacci number (1, 2, 3, 5, 8, ...) from one heap.',

  'catalogue.wythoffTitle': () => "Wythoff's game",
  'catalogue.wythoffDescription': () => 'Take any number from one heap, or the same number from both.',
  'catalogue.wythoffKnown': () => 'the golden-ratio pairs',

  'catalogue.octalTitle': ({ code }: { code: string }) => `The octal game ${code}`,
  'catalogue.octalDescription': ({ ways }: { ways: readonly OctalWay[] }) =>
    `Choose a row, and ${ways.map(octalWay).join('; or ')}.`,
  'catalogue.noMovesDescription': () => 'There are no moves.',
  'catalogue.periodKnown': ({ period }: { period: number }) => `a proved period of ${period}`,
  'catalogue.kaylesTitle': () => 'Kayles',
  'catalogue.kaylesDescription': () => 'Knock down one pin, or two that stand side by side.',
  'catalogue.dawsonsChessTitle': () => "Dawson's Chess",
  'catalogue.dawsonsChessDescription': () =>
    'Knock down one pin together with the pins that stand next to it.',
  'catalogue.dawsonsKaylesTitle': () => "Dawson's Kayles",
  'catalogue.dawsonsKaylesDescription': () => 'Knock down two pins that stand side by side.',
  'catalogue.officersTitle': () => 'Officers',
  'catalogue.officersDescription': () => 'Knock down one pin, but never one that stands alone.',
  'catalogue.treblecrossTitle': () => 'Treblecross',
  'catalogue.treblecrossDescription': () => 'Knock down three pins that stand side by side.',

  'catalogue.grundyTitle': () => "Grundy's game",
  'catalogue.grundyDescription': () => 'Split one heap into two heaps of different sizes.',

  'catalogue.laskerTitle': () => "Lasker's Nim",
  'catalogue.laskerDescription': () => 'Take any number from one heap, or split one heap in two.',
  'catalogue.laskerKnown': () => 'its Grundy formula',

  'catalogue.euclidTitle': () => "Euclid's game",
  'catalogue.euclidDescription': () =>
    'Take a multiple of the smaller heap from the larger. Play ends when a heap is empty.',
  'catalogue.euclidKnown': () => 'the golden-ratio test',

  'catalogue.staircaseTitle': () => 'Staircase Nim',
  'catalogue.staircaseDescription': () =>
    'Move any number of coins from one heap to the heap before it, or from the first heap off the board.',
  'catalogue.staircaseKnown': () => 'the nim-sum of the odd-numbered steps',

  'catalogue.mooreTitle': ({ most }: { most: bigint }) => `Moore's Nim (${most})`,
  'catalogue.mooreDescription': ({ most }: { most: bigint }) =>
    `Take any numbers from up to ${most} of the heaps at once.`,
  'catalogue.mooreKnown': ({ modulus }: { modulus: bigint }) => `binary columns mod ${modulus}`,
};

const A_RULE = 'a rule with an arrow, such as "x -> x - n if n <= 3"';

const mistakes = {
  'catalogue.missingGame': () => `A game is missing. Write a name, such as "nim", or ${A_RULE}.`,
  'catalogue.notAGame': ({ written }: { written: string }) =>
    `${quote(written)} is not a game. Write a name, such as "nim", or ${A_RULE}.`,
  'catalogue.unknownGame': ({ name, nearest }: { name: string; nearest: string }) =>
    `There is no game ${quote(name)}. The nearest name is "${nearest}". Or write ${A_RULE}.`,
  'catalogue.noParameters': ({ name }: { name: string }) =>
    `${name} takes no parameters. The position is given separately.`,
  'catalogue.unclosedParameters': ({ name }: { name: string }) =>
    `The parameters of ${name} need a closing bracket ")".`,
  'catalogue.nameAsParameter': ({ name }: { name: string }) => `A parameter is a number, not ${quote(name)}.`,
  'catalogue.parameterNotWhole': () => 'A parameter must be a whole number.',
  'catalogue.rangeWithDash': () => 'Write a range with two dots, as in 1..3.',
  'catalogue.rangeAsParameter': () => 'Write single numbers here, not a range.',
  'catalogue.beanUsage': () =>
    'Write bean(a, b) to take a*n and put b*n, with a at least 1 and b at least 0.',
  'catalogue.mooreUsage': () => 'Write moore(k) to take from up to k heaps at once, with k at least 1.',
  'catalogue.octalUsage': () => 'An octal code is "0." or "4." followed by digits, such as octal(0.77).',
  'catalogue.notOctalDigit': ({ digit }: { digit: string }) =>
    `An octal code has the digits 0 to 7, so it cannot hold ${digit}.`,
  'catalogue.octalTooLong': ({ most }: { most: number }) => `An octal code may have at most ${most} digits.`,
  'catalogue.subtractionUsage': () =>
    'Say what may be taken: subtraction(1..3), subtraction(1, 3, 4), or squares, primes or fibonacci.',
  'catalogue.badSubtractionSet': () =>
    'Each number taken must be at least 1, and a range must run upwards, as in 1..3.',
};

export const catalogue = { ...games, ...mistakes };

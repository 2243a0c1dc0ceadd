/*
 * Every function from numbers to a number, but for the sums that linear terms are made of. One entry is all that a
 * function needs to be parsed, evaluated, bounded and tabulated.
 */
import * as integers from '../support/integers';
import * as digits from './digits';
import * as doubles from './doubles';
import * as intervals from './interval-arithmetic';
import type { Interval } from './interval-arithmetic';

/** The least and the most arguments. */
export type Arity = readonly [least: number, most: number];

interface IntegerFunction {
  readonly arity: Arity;
  /** The exact value, or `undefined` where there is no whole one. */
  readonly value: (args: readonly bigint[]) => bigint | undefined;
  /** An interval that holds every value taken on these intervals. */
  readonly range: (args: readonly Interval[]) => Interval;
  /** The value on ordinary numbers, or NaN in doubt. Many arguments are folded; a lone one is given as both. */
  readonly fast: (a: number, b: number) => number;
  /** `value` may refuse a result as too long, so bounds ask only `range`, even at a point. */
  readonly mayPassDigitLimit?: boolean;
}

/** Those that the notation writes as a sign between their arguments. */
const INFIX = {
  times: {
    arity: [2, 2],
    value: ([a, b]) => a * b,
    range: ([a, b]) => intervals.product(a, b),
    fast: (a, b) => a * b,
  },
  divide: {
    arity: [2, 2],
    value: ([a, b]) => (b === 0n ? undefined : integers.floorDiv(a, b)),
    range: ([a, b]) => intervals.quotient(a, b),
    fast: doubles.quotient,
  },
  mod: {
    arity: [2, 2],
    value: ([a, b]) => (b === 0n ? undefined : integers.floorMod(a, b)),
    range: ([a, b]) => intervals.remainder(a, b),
    fast: doubles.remainder,
  },
  xor: {
    arity: [2, Infinity],
    value: integers.nimSum,
    range: (args) => args.reduce(intervals.xor),
    fast: doubles.xor,
  },
} satisfies Record<string, IntegerFunction>;

/** Those that the notation calls by name, as in `isqrt(x)`. */
const NAMED = {
  abs: {
    arity: [1, 1],
    value: ([a]) => integers.abs(a),
    range: ([a]) => intervals.magnitude(a),
    fast: (a) => Math.abs(a),
  },
  min: {
    arity: [1, Infinity],
    value: (args) => args.reduce(integers.min),
    range: (args) => args.reduce(intervals.minimum),
    fast: Math.min,
  },
  max: {
    arity: [1, Infinity],
    value: (args) => args.reduce(integers.max),
    range: (args) => args.reduce(intervals.maximum),
    fast: Math.max,
  },
  gcd: {
    arity: [2, Infinity],
    value: (args) => args.reduce(integers.gcd, 0n),
    range: intervals.gcd,
    fast: doubles.gcd,
  },
  isqrt: {
    arity: [1, 1],
    value: ([a]) => (a < 0n ? undefined : integers.isqrt(a)),
    range: ([a]) => intervals.increasing(a, integers.isqrt),
    fast: doubles.isqrt,
  },
  fib: {
    arity: [1, 1],
    value: ([a]) => (a < 0n ? undefined : integers.withinDigits(integers.cappedFibonacci(a))),
    range: ([a]) => intervals.increasing(a, integers.cappedFibonacci),
    fast: doubles.fibonacci,
    mayPassDigitLimit: true,
  },
  pow: {
    arity: [2, 2],
    value: ([a, b]) => (b < 0n ? undefined : integers.withinDigits(integers.cappedPower(a, b))),
    range: ([a, b]) => intervals.power(a, b),
    fast: doubles.power,
    mayPassDigitLimit: true,
  },
  popcount: {
    arity: [1, 1],
    value: ([a]) => digits.popcount(a),
    range: ([a]) => intervals.popcount(a),
    fast: doubles.popcount,
  },
  log2: {
    arity: [1, 1],
    value: ([a]) => digits.log2(a),
    range: ([a]) => intervals.increasing(a, (value) => digits.log2(value) ?? 0n),
    fast: doubles.log2,
  },
  lowbit: {
    arity: [1, 1],
    value: ([a]) => digits.lowbit(a),
    range: ([a]) => [0n, intervals.magnitude(a)[1]],
    fast: doubles.lowbit,
  },
} satisfies Record<string, IntegerFunction>;

/** Written `floor(phi * n)`. */
const GOLDEN: IntegerFunction = {
  arity: [1, 1],
  value: ([a]) => digits.timesPhi(a),
  range: ([a]) => intervals.timesPhi(a),
  fast: doubles.timesPhi,
};

export type Operator = keyof typeof INFIX | keyof typeof NAMED | 'golden';

export const FUNCTIONS: Readonly<Record<Operator, IntegerFunction>> = { ...INFIX, ...NAMED, golden: GOLDEN };

/** The names that a text may call. */
export const CALLABLE = Object.keys(NAMED) as readonly Operator[];

import {
  cappedFibonacci,
  cappedPower,
  floorDiv,
  floorMod,
  isqrt,
  max,
  min,
  TOO_LARGE,
} from '../support/integers';
import { OPERATORS, type Operator } from './operators';
import type { Atom, Condition, LinearTerm } from './terms';

/** An integer, or plus or minus `Infinity`. */
export type Bound = bigint | number;
export type Interval = readonly [low: Bound, high: Bound];
/** An interval for each variable. */
export type Box = readonly Interval[];

const EVERYTHING: Interval = [-Infinity, Infinity];

export const isFinite = (bound: Bound): bound is bigint => typeof bound === 'bigint';
export const hull = (a: Interval, b: Interval): Interval => [min(a[0], b[0]), max(a[1], b[1])];

export function plus(a: Bound, b: Bound): Bound {
  return isFinite(a) ? (isFinite(b) ? a + b : b) : a;
}

export function times(a: Bound, b: Bound): Bound {
  if (isFinite(a) && isFinite(b)) return a * b;
  if (a === 0n || b === 0n) return 0n;
  return a < 0 === b < 0 ? Infinity : -Infinity;
}

function product([a, b]: Interval, [c, d]: Interval): Interval {
  const corners = [times(a, c), times(a, d), times(b, c), times(b, d)];
  return [corners.reduce(min), corners.reduce(max)];
}

function magnitude([low, high]: Interval): Interval {
  return [max(max(low, -high), 0n), max(-low, high)];
}

/** An increasing function of a non-negative number, which gives `TOO_LARGE` for anything from there up. */
function increasing([low, high]: Interval, of: (value: bigint) => bigint): Interval {
  const top = isFinite(high) ? of(max(high, 0n)) : TOO_LARGE;
  return [of(isFinite(low) ? max(low, 0n) : 0n), top >= TOO_LARGE ? Infinity : top];
}

function quotient([low, high]: Interval, [least, most]: Interval): Interval {
  if (least < 0) return EVERYTHING;
  const smallest = max(least as bigint, 1n);
  const over = (a: Bound, b: Bound): Bound => {
    if (!isFinite(a)) return a;
    return isFinite(b) ? floorDiv(a, max(b, 1n)) : a < 0n ? -1n : 0n;
  };
  return [min(over(low, smallest), over(low, most)), max(over(high, smallest), over(high, most))];
}

function remainder([low, high]: Interval, [least, most]: Interval): Interval {
  if (least < 0) return EVERYTHING;
  if (least === most && isFinite(least) && least > 0n && isFinite(low) && isFinite(high)) {
    const first = floorMod(low, least);
    if (first + high - low < least) return [first, first + high - low];
  }
  return [low >= 0 && high < least ? low : 0n, min(plus(most, -1n), low >= 0 ? high : Infinity)];
}

function power(base: Interval, [least, most]: Interval): Interval {
  const lowest = isFinite(least) ? max(least, 0n) : 0n;
  if (least === most && lowest % 2n === 0n) base = magnitude(base);
  if (base[0] < 0) return EVERYTHING;
  const low = base[0] === 0n ? 0n : cappedPower(base[0] as bigint, lowest);
  const high = isFinite(most) ? increasing(base, (a) => cappedPower(a, max(most, 0n)))[1] : Infinity;
  return [low, max(high, 1n)];
}

/** For each operator, an interval that holds every value it takes on some intervals. */
const RANGES: Readonly<Record<Operator, (args: Interval[]) => Interval>> = {
  times: ([a, b]) => product(a, b),
  divide: ([a, b]) => quotient(a, b),
  mod: ([a, b]) => remainder(a, b),
  pow: ([a, b]) => power(a, b),
  abs: ([a]) => magnitude(a),
  min: (args) => args.reduce((a, b) => [min(a[0], b[0]), min(a[1], b[1])]),
  max: (args) => args.reduce((a, b) => [max(a[0], b[0]), max(a[1], b[1])]),
  gcd: (args) => [0n, args.map((arg) => magnitude(arg)[1]).reduce(max)],
  isqrt: ([a]) => increasing(a, isqrt),
  fib: ([a]) => increasing(a, cappedFibonacci),
  // |a - b| <= a xor b <= a + b
  xor: (args) =>
    args.reduce((a, b) =>
      a[0] < 0 || b[0] < 0
        ? EVERYTHING
        : [max(max(plus(a[0], -b[1]), plus(b[0], -a[1])), 0n), plus(a[1], b[1])],
    ),
};

export function atomRange(atom: Atom, box: Box): Interval {
  if (atom.op === 'variable') return box[atom.index];
  const args = atom.args.map((arg) => sumRange(arg, box));
  if (atom.op === 'if') {
    if (!mayBe(true, atom.test, box)) return args[1];
    return mayBe(false, atom.test, box) ? hull(args[0], args[1]) : args[0];
  }
  // Powers are exact below the digit limit as it is, and must not be refused here.
  if (atom.op !== 'pow' && atom.op !== 'fib' && args.every(([low, high]) => low === high)) {
    const value = OPERATORS[atom.op](args.map(([low]) => low as bigint));
    if (value !== undefined) return [value, value];
  }
  return RANGES[atom.op](args);
}

export function sumRange(sum: LinearTerm, box: Box): Interval {
  let low: Bound = sum.constant;
  let high: Bound = sum.constant;
  for (const { factor, atom } of sum.terms) {
    const range = atomRange(atom, box);
    low = plus(low, times(factor, range[factor < 0n ? 1 : 0]));
    high = plus(high, times(factor, range[factor < 0n ? 0 : 1]));
  }
  return [low, high];
}

/** False only if the condition is `wanted` nowhere in the box. */
export function mayBe(wanted: boolean, condition: Condition, box: Box): boolean {
  if (condition.op === 'not') return mayBe(!wanted, condition.part, box);
  if ('parts' in condition) {
    const may = (part: Condition): boolean => mayBe(wanted, part, box);
    return (condition.op === 'and') === wanted ? condition.parts.every(may) : condition.parts.some(may);
  }
  const [low, high] = sumRange(condition.sum, box);
  if (condition.op === 'prime') return !wanted || high >= 2;
  if (condition.op === 'zero') return wanted ? low <= 0 && high >= 0 : low < 0 || high > 0;
  return wanted ? high >= 0 : low < 0;
}

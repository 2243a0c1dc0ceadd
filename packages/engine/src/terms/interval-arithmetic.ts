/* Each operation gives an interval that holds every value that it takes on its arguments' intervals, and perhaps more. */
import { bitLength, cappedPower, floorDiv, floorMod, max, min, TOO_LARGE } from '../support/integers';
import * as digits from './digits';

/** An integer, or plus or minus `Infinity`. */
export type Bound = bigint | number;
export type Interval = readonly [low: Bound, high: Bound];

const EVERYTHING: Interval = [-Infinity, Infinity];

export const isFinite = (bound: Bound): bound is bigint => typeof bound === 'bigint';
export const hull = (a: Interval, b: Interval): Interval => [min(a[0], b[0]), max(a[1], b[1])];

export function plus(a: Bound, b: Bound): Bound {
  if (!isFinite(a)) return a;
  return isFinite(b) ? a + b : b;
}

export function times(a: Bound, b: Bound): Bound {
  if (isFinite(a) && isFinite(b)) return a * b;
  if (a === 0n || b === 0n) return 0n;
  const signsAgree = a < 0 === b < 0;
  return signsAgree ? Infinity : -Infinity;
}

export function product([a, b]: Interval, [c, d]: Interval): Interval {
  const corners = [times(a, c), times(a, d), times(b, c), times(b, d)];
  return [corners.reduce(min), corners.reduce(max)];
}

export function magnitude([low, high]: Interval): Interval {
  return [max(max(low, -high), 0n), max(-low, high)];
}

/** An increasing function of a non-negative number, which gives `TOO_LARGE` for anything from there up. */
export function increasing([low, high]: Interval, of: (value: bigint) => bigint): Interval {
  const top = isFinite(high) ? of(max(high, 0n)) : TOO_LARGE;
  return [of(isFinite(low) ? max(low, 0n) : 0n), top >= TOO_LARGE ? Infinity : top];
}

export function quotient([low, high]: Interval, [least, most]: Interval): Interval {
  if (least < 0) return EVERYTHING;
  const smallest = max(least as bigint, 1n);
  const over = (a: Bound, b: Bound): Bound => {
    if (!isFinite(a)) return a;
    if (isFinite(b)) return floorDiv(a, max(b, 1n));
    return a < 0n ? -1n : 0n;
  };
  return [min(over(low, smallest), over(low, most)), max(over(high, smallest), over(high, most))];
}

export function remainder([low, high]: Interval, [least, most]: Interval): Interval {
  if (least < 0) return EVERYTHING;
  if (least === most && isFinite(least) && least > 0n && isFinite(low) && isFinite(high)) {
    // A run that passes no multiple of the modulus keeps its order.
    const first = floorMod(low, least);
    if (first + high - low < least) return [first, first + high - low];
  }
  const belowModulus = plus(most, -1n);
  if (low < 0) return [0n, belowModulus];
  return [high < least ? low : 0n, min(belowModulus, high)];
}

export function power(base: Interval, [least, most]: Interval): Interval {
  const lowest = isFinite(least) ? max(least, 0n) : 0n;
  if (least === most && lowest % 2n === 0n) base = magnitude(base);
  if (base[0] < 0) return EVERYTHING;
  const low = base[0] === 0n ? 0n : cappedPower(base[0] as bigint, lowest);
  const high = isFinite(most) ? increasing(base, (a) => cappedPower(a, max(most, 0n)))[1] : Infinity;
  return [low, max(high, 1n)];
}

/** For numbers from 0 up, |a - b| <= a xor b <= a + b. */
export function xor([aLow, aHigh]: Interval, [bLow, bHigh]: Interval): Interval {
  if (aLow < 0 || bLow < 0) return EVERYTHING;
  const gap = max(plus(aLow, -bHigh), plus(bLow, -aHigh));
  return [max(gap, 0n), plus(aHigh, bHigh)];
}

export const minimum = (a: Interval, b: Interval): Interval => [min(a[0], b[0]), min(a[1], b[1])];
export const maximum = (a: Interval, b: Interval): Interval => [max(a[0], b[0]), max(a[1], b[1])];

/** A common divisor is no larger than the largest of the numbers. */
export function gcd(args: readonly Interval[]): Interval {
  return [0n, args.map((arg) => magnitude(arg)[1]).reduce(max)];
}

/** No more bits are set than the largest number has. */
export function popcount([low, high]: Interval): Interval {
  return [low > 0 ? 1n : 0n, isFinite(high) ? BigInt(bitLength(high)) : Infinity];
}

export function timesPhi([low, high]: Interval): Interval {
  const at = (bound: Bound): Bound => (isFinite(bound) ? digits.timesPhi(bound) : bound);
  return [at(low), at(high)];
}

import * as integers from '../support/integers';

export type Operator =
  'times' | 'divide' | 'mod' | 'pow' | 'xor' | 'abs' | 'min' | 'max' | 'gcd' | 'isqrt' | 'fib';

/** What each operator computes, or `undefined` where it has no whole value. */
export const OPERATORS: Readonly<Record<Operator, (args: readonly bigint[]) => bigint | undefined>> = {
  times: ([a, b]) => a * b,
  divide: ([a, b]) => (b === 0n ? undefined : integers.floorDiv(a, b)),
  mod: ([a, b]) => (b === 0n ? undefined : integers.floorMod(a, b)),
  pow: ([a, b]) => (b < 0n ? undefined : integers.withinDigits(integers.cappedPower(a, b))),
  xor: integers.nimSum,
  abs: ([a]) => integers.abs(a),
  min: (args) => args.reduce(integers.min),
  max: (args) => args.reduce(integers.max),
  gcd: (args) => args.reduce(integers.gcd, 0n),
  isqrt: ([a]) => (a < 0n ? undefined : integers.isqrt(a)),
  fib: ([a]) => (a < 0n ? undefined : integers.withinDigits(integers.cappedFibonacci(a))),
};

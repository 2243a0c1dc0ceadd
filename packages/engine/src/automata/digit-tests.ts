/*
 * Tests that look at the digits themselves, and so belong to one base. Each takes a few states:
 *
 *   t = lowbit(n)         n = 1 0 1 1 0 0        t = floor(phi * n)     n - 1 = 0 1 0 1    which is 4
 *                         t = 0 0 0 1 0 0                               t - 1 = 1 0 1 0    which is 7
 */
import type { Work } from '../support/work';
import { add, constant, subtract, variable } from '../terms/terms';
import { digitOf, type Automaton } from './automaton';
import { build } from './build';
import type { Base } from './digits';
import { fibonacciComparison } from './fibonacci';
import { BOTH, EITHER, inBase, product, project, renamed } from './operations';

export interface DigitTest {
  readonly base: Base;
  automaton(memory: number): Work<Automaton>;
}

/** The nim-sum of some variables is 0. The state is 1 once a column has had an odd number of ones. */
export function zeroNimSum(variables: readonly number[]): DigitTest {
  const tracks = [...new Set(variables)];
  const parity = (letter: number): number =>
    variables.reduce((sum, index) => sum ^ digitOf(letter, tracks.indexOf(index)), 0);
  const step = (state: number, letter: number): number => state | parity(letter);
  return { base: 'binary', automaton: (memory) => build(tracks, 0, step, (state) => state === 0, memory) };
}

/** The variable `t` is the lowest bit of `n`. */
export function isLowbit(n: number, t: number): DigitTest {
  type State = 'zeros' | 'above it' | 'below it' | 'wrong';
  const step = (state: State, letter: number): State => {
    if (letter === 0) return state;
    if (state === 'below it' || state === 'wrong' || digitOf(letter, 0) === 0) return 'wrong';
    return digitOf(letter, 1) === 1 ? 'below it' : 'above it';
  };
  const accepts = (state: State): boolean => state === 'zeros' || state === 'below it';
  return { base: 'binary', automaton: (memory) => build<State>([n, t], 'zeros', step, accepts, memory) };
}

/** A variable's ones are counted by `next`, from 0, and the count ends as `wanted`. */
export function countsOnes(
  n: number,
  next: (count: number) => number,
  wanted: number,
  base: Base,
): DigitTest {
  const step = (count: number, digit: number): number => (digit === 1 ? next(count) : count);
  return {
    base,
    *automaton(memory) {
      return yield* inBase(yield* build([n], 0, step, (count) => count === wanted, memory), base, memory);
    },
  };
}

/** A variable is what some place is worth: a power of two, or a Fibonacci number above 0. */
export function isPlaceValue(n: number, base: Base): DigitTest {
  return countsOnes(n, (count) => Math.min(count + 1, 2), 1, base);
}

/** `t` is floor(phi * n). From n = 1 on, that is 1 more than n - 1 moved up a place. */
export function isGoldenMultiple(n: number, t: number): DigitTest {
  return {
    base: 'fibonacci',
    *automaton(memory) {
      const [number, multiple, lower, upper] = [0, 1, 2, 3];
      let all = yield* movedUp(lower, upper, memory);
      all = yield* plusOne(all, lower, number, memory);
      all = yield* plusOne(all, upper, multiple, memory);
      const zeros = yield* fibonacciComparison(add([variable(number), variable(multiple)]), 'zero', memory);
      return renamed(yield* product(all, EITHER, zeros, memory), (track) => (track === number ? n : t));
    },
  };
}

/** `upper` is `lower` with a 0 at its end. The state is the digit that `lower` must have next. */
function* movedUp(lower: number, upper: number, memory: number): Work<Automaton> {
  const wrong = 2;
  const step = (due: number, letter: number): number =>
    digitOf(letter, 0) === due ? digitOf(letter, 1) : wrong;
  return yield* inBase(
    yield* build([lower, upper], 0, step, (due) => due === 0, memory),
    'fibonacci',
    memory,
  );
}

/** Puts a variable that is 1 more in the place of another. */
function* plusOne(a: Automaton, less: number, more: number, memory: number): Work<Automaton> {
  const gap = subtract(variable(more), add([variable(less), constant(1n)]));
  const both = yield* product(a, BOTH, yield* fibonacciComparison(gap, 'zero', memory), memory);
  return yield* project(both, (track) => track !== less, memory);
}

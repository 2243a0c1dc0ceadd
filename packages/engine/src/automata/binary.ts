/*
 * Compares a linear term with a constant, in binary.
 *
 * Keep its value v on the digits read so far. A column whose digits add d
 * takes v to 2v + d, which reaches a threshold t exactly when v reaches ceil((t - d) / 2). Working back from the
 * constant c gives every threshold that matters, about log c of them, and a state is how many of them v has reached.
 *
 * For x >= 5, d is 0 or 1, so 5 gives 3 and 2, these give 1, and that gives 0. The states are v = 0, v = 1, v = 2,
 * v in 3..4, and v >= 5, which accepts.
 */
import { ascending, firstAtLeast } from '../support/integers';
import { isPauseDue, spend, type Work } from '../support/work';
import { lastVariable, type LinearTerm } from '../terms/terms';
import { ProofAbandoned } from './abandoned';
import { digitOf, lettersOf, MOST_STATES, type Automaton } from './automaton';
import { build } from './build';

/** Where a term is 0, or at least 0. Each of its atoms must be a variable. */
export function* comparison(sum: LinearTerm, op: 'zero' | 'atLeastZero', memory: number): Work<Automaton> {
  const tracks = sum.terms.map(({ atom }) => lastVariable(atom));
  const gains = lettersOf(tracks).map((letter) =>
    sum.terms.reduce((gain, { factor }, place) => (digitOf(letter, place) === 1 ? gain + factor : gain), 0n),
  );
  const goal = -sum.constant;
  const thresholds = yield* thresholdsFrom(op === 'zero' ? [goal, goal + 1n] : [goal], new Set(gains));
  /** One value for each state. All its other values behave alike. */
  const values = [thresholds[0] - 1n, ...thresholds];
  const stateOf = (value: bigint): number => {
    spend(60);
    return firstAtLeast(thresholds, value + 1n);
  };
  const step = (state: number, letter: number): number => stateOf(2n * values[state] + gains[letter]);
  const accepts = (state: number): boolean =>
    op === 'zero' ? values[state] === goal : values[state] >= goal;
  return yield* build(tracks, stateOf(0n), step, accepts, memory);
}

function* thresholdsFrom(goals: readonly bigint[], gains: ReadonlySet<bigint>): Work<bigint[]> {
  const thresholds = new Set(goals);
  for (const threshold of thresholds) {
    for (const gain of gains) thresholds.add((threshold - gain + 1n) >> 1n);
    if (thresholds.size > MOST_STATES / 2) throw new ProofAbandoned('size');
    if (isPauseDue(100 * gains.size)) yield;
  }
  return [...thresholds].sort(ascending);
}

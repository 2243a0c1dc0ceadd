/*
 * Values that repeat make an automaton. Its state is each heap as read so far, brought back into the first period,
 * which doubling and adding a digit respect. With period 3 from the start, the digits of 13 = 1101 give the prefixes
 * 1, 3, 6, 13, and so the states 1, 0, 0, 1.
 *
 * This is how a game that splits gets its automaton, though its moves have none.
 */
import { ProofAbandoned } from '../automata/abandoned';
import { digitOf, MOST_STATES, NOTHING, type Automaton } from '../automata/automaton';
import { build } from '../automata/build';
import { restrict } from '../automata/logic';
import { EITHER, product } from '../automata/operations';
import type { Trait } from '../game/traits';
import { heapsAt, indexOf } from '../solve/grid';
import { recurrenceOf } from '../solve/one-heap';
import { BYTES_PER_HEAP, extendSequence, type Period } from '../solve/sequence';
import { range } from '../support/integers';
import { spend, type Context, type Work } from '../support/work';
import { constant, equal, variable } from '../terms/terms';
import { requireSupport, type FixedArityGame } from './fixed-arity-game';

/** The Sprague-Grundy theorem needs normal play, and heaps that are independent. */
const SUPPORTED: readonly Trait[] = ['heapwise', 'splits'];

/** The positions of `count` heaps that pass a test which depends only on each heap's place in the period. */
export function periodicAutomaton(
  { preperiod, period }: Period,
  count: number,
  passes: (heaps: number[]) => boolean,
  memory: number,
): Work<Automaton> {
  if ((preperiod + period) ** count > MOST_STATES) throw new ProofAbandoned('size');
  const sizes = range(count).map(() => preperiod + period);
  const reduced = (heap: number): number =>
    heap < preperiod ? heap : preperiod + ((heap - preperiod) % period);
  const step = (state: number, letter: number): number => {
    spend(60);
    const longer = heapsAt(sizes, state).map((heap, place) => reduced(2 * heap + digitOf(letter, place)));
    return indexOf(sizes, longer);
  };
  return build(range(count), 0, step, (state) => passes(heapsAt(sizes, state)), memory);
}

/** One heap's Grundy values, up to the end of their first period at least. */
export interface PeriodicSequence {
  readonly values: ArrayLike<number>;
  readonly period: Period;
}

/** Whether one heap's values, if they repeat, can be proved to from a table alone. */
export function hasPeriodTheorem({ single }: FixedArityGame): boolean {
  return Boolean(single && recurrenceOf(single, { show: 'grundy', misere: false })?.lengthToProve);
}

export function* periodOfSplits(game: FixedArityGame, context: Context): Work<PeriodicSequence> {
  requireSupport(game, SUPPORTED);
  const recurrence = game.single && recurrenceOf(game.single, { show: 'grundy', misere: false });
  if (!recurrence?.lengthToProve) throw new ProofAbandoned('splits');
  // A period that takes more values to prove is too long for an automaton.
  const length = Math.min(3 * MOST_STATES, Math.floor(context.memory / BYTES_PER_HEAP));
  const { values, period } = yield* extendSequence(recurrence, length, context);
  if (!period) throw new ProofAbandoned('splits');
  return { values, period };
}

/** The losing positions of a game that splits, from a proved period of its Grundy values. */
export function* losingByPeriod(
  game: FixedArityGame,
  context: Context,
): Work<{ losing: Automaton; period: Period }> {
  const { values, period } = yield* periodOfSplits(game, context);
  const loses = (heaps: number[]): boolean => heaps.reduce((sum, heap) => sum ^ values[heap], 0) === 0;
  const losing = yield* periodicAutomaton(period, game.ruleset.heaps.length, loses, context.memory);
  return { losing, period };
}

/** The heaps, each with its Grundy value as a second variable. */
export function* periodicValues({ values, period }: PeriodicSequence, memory: number): Work<Automaton> {
  let all = NOTHING;
  for (const value of new Set(range(period.preperiod + period.period).map((heap) => values[heap]))) {
    const heaps = yield* periodicAutomaton(period, 1, ([heap]) => values[heap] === value, memory);
    const valued = yield* restrict(heaps, equal(variable(1), constant(BigInt(value))), memory);
    all = yield* product(all, EITHER, valued, memory);
  }
  return all;
}

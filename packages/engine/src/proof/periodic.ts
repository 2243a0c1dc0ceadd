import { ProofAbandoned } from '../automata/abandoned';
import { build, MOST_STATES, type Automaton } from '../automata/automaton';
import { heapsAt, indexOf } from '../solve/grid';
import { recurrenceOf } from '../solve/one-heap';
import { BYTES_PER_HEAP, extendSequence, type Period } from '../solve/sequence';
import { range } from '../support/integers';
import { spend, type Context, type Work } from '../support/work';
import { TRUE } from '../terms/terms';
import type { FixedArityGame } from './fixed-arity-game';

/**
 * The positions whose heaps' values pass a test, for values with a period. A state is the heaps read so far, each
 * brought back into the first period, which doubling and adding a digit respect.
 */
export function periodicAutomaton(
  { preperiod, period }: Period,
  count: number,
  passes: (heaps: number[]) => boolean,
  memory: number,
): Work<Automaton> {
  const sizes = range(count).map(() => preperiod + period);
  const reduced = (heap: number): number =>
    heap < preperiod ? heap : preperiod + ((heap - preperiod) % period);
  const step = (state: number, letter: number): number => {
    spend(60);
    return indexOf(
      sizes,
      heapsAt(sizes, state).map((heap, i) => reduced(2 * heap + ((letter >> i) & 1))),
    );
  };
  if (sizes[0] ** count > MOST_STATES) throw new ProofAbandoned('size');
  return build(range(count), 0, step, (state) => passes(heapsAt(sizes, state)), memory);
}

/** The losing positions of a game that splits, from a proved period of its Grundy values. */
export function* losingByPeriod(
  { ruleset, single, misere }: FixedArityGame,
  context: Context,
): Work<{ losing: Automaton; period: Period }> {
  const recurrence =
    single && !misere && ruleset.where.key === TRUE.key && recurrenceOf(single, { show: 'grundy', misere });
  if (!recurrence) throw new ProofAbandoned('splits');
  // A period that takes more values to prove is too long for an automaton.
  const length = Math.min(3 * MOST_STATES, Math.floor(context.memory / BYTES_PER_HEAP));
  const { values, period } = yield* extendSequence(recurrence, length, context);
  if (!period) throw new ProofAbandoned('splits');
  const loses = (heaps: number[]): boolean => heaps.reduce((sum, heap) => sum ^ values[heap], 0) === 0;
  return { losing: yield* periodicAutomaton(period, ruleset.heaps.length, loses, context.memory), period };
}

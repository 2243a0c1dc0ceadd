import { range } from '../base/integers';
import type { Context, Work } from '../base/work';
import { TRUE } from '../rules/terms';
import { heapsAt, indexOf } from '../solve/grid';
import { recurrenceOf } from '../solve/one-heap';
import { BYTES_PER_HEAP, extendSequence, type Period } from '../solve/sequence';
import { build, MOST_STATES, type Automaton } from './automaton';
import { spend, Stuck } from './effort';
import type { Subject } from './subject';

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
  if (sizes[0] ** count > MOST_STATES) throw new Stuck('size');
  return build(range(count), 0, step, (state) => passes(heapsAt(sizes, state)), memory);
}

/** The losing positions of a game that splits, from a proved period of its Grundy values. */
export function* losingByPeriod(
  { ruleset, single, misere }: Subject,
  context: Context,
): Work<{ losing: Automaton; period: Period }> {
  const recurrence =
    single && !misere && ruleset.where.key === TRUE.key && recurrenceOf(single, { show: 'grundy', misere });
  if (!recurrence) throw new Stuck('splits');
  // A period that takes more values to prove is too long for an automaton.
  const length = Math.min(3 * MOST_STATES, Math.floor(context.memory / BYTES_PER_HEAP));
  const { values, period } = yield* extendSequence(recurrence, length, context);
  if (!period) throw new Stuck('splits');
  const loses = (heaps: number[]): boolean => heaps.reduce((sum, heap) => sum ^ values[heap], 0) === 0;
  return { losing: yield* periodicAutomaton(period, ruleset.heaps.length, loses, context.memory), period };
}

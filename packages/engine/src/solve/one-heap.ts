import type { Ruleset } from '../game/ruleset';
import { inChunks, scaled, withDeadline, type Context, type Work } from '../support/work';
import { LOSING, WINNING, type Goal, type Grid } from './grid';
import { OctalRecurrence } from './octal/recurrence';
import { octalOf } from './octal/shape';
import { BYTES_PER_HEAP, extendSequence, noPeriodFound, type Recurrence, type Sequence } from './sequence';
import { SubtractionRecurrence } from './subtraction/recurrence';
import { subtractionOf } from './subtraction/shape';

/** The fast way to find a one-heap game's values in order, if its shape has one. It may give Grundy values for outcomes. */
export function recurrenceOf(ruleset: Ruleset, goal: Goal): Recurrence | undefined {
  if (goal.show === 'remoteness') return undefined;
  const subtraction = subtractionOf(ruleset);
  if (subtraction) return new SubtractionRecurrence(ruleset, subtraction, goal);
  const octal = goal.misere ? undefined : octalOf(ruleset);
  return octal && new OctalRecurrence(octal);
}

/** Values up to a heap, or else a period that gives them. */
export function* sequenceReaching(recurrence: Recurrence, heap: bigint, context: Context): Work<Sequence> {
  const most = Math.floor(context.memory / BYTES_PER_HEAP);
  // A short sequence costs nothing, and may already prove the period.
  if (heap < most)
    return yield* extendSequence(recurrence, Math.min(Math.max(Number(heap) + 1, 256), most), context);
  const seeking = withDeadline(context, context.seekSeconds);
  const sequence = yield* extendSequence(recurrence, most, context, seeking.expired);
  if (!sequence.period) throw noPeriodFound(sequence, context);
  return sequence;
}

export function* sequenceGrid(
  recurrence: Recurrence,
  size: number,
  { show }: Goal,
  context: Context,
): Work<Grid> {
  const { values, period } = yield* extendSequence(recurrence, size, context);
  const cells = new (show === 'outcome' ? Int8Array : Int32Array)(size);
  const filling = inChunks(size, (from, to) => {
    for (let heap = from; heap < to; heap++) {
      if (period && heap >= values.length) cells[heap] = cells[heap - period.period];
      else cells[heap] = show === 'grundy' ? values[heap] : values[heap] === 0 ? LOSING : WINNING;
    }
  });
  yield* scaled(filling, (done) => Math.max(done, Math.min(values.length / size, 1)));
  return { sizes: [size], cells };
}

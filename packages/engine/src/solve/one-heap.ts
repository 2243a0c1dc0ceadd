import { inChunks, scaled, withDeadline, type Context, type Stream, type Work } from '../base/work';
import type { Heaps } from '../notation/position';
import type { Ruleset } from '../rules/ruleset';
import { octalOf, type Octal } from '../rules/shape-octal';
import { subtractionOf } from '../rules/shape-subtraction';
import { LOSING, WINNING, type Goal, type Grid } from './grid';
import { OctalRecurrence } from './octal';
import {
  BYTES_PER_HEAP,
  extendSequence,
  noPeriodFound,
  valueAt,
  type Recurrence,
  type Sequence,
} from './sequence';
import { SubtractionRecurrence } from './subtraction';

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

/**
 * What a move of a take-and-break game may leave to reach a Grundy value; the rules say which
 * are legal. With a period, a split whose parts are both large has the value of one with a small part.
 */
export function* octalOptions(
  { digits }: Octal,
  sequence: Sequence,
  heap: bigint,
  target: number,
): Stream<Heaps> {
  const { preperiod = Infinity, period = 0 } = sequence.period ?? {};
  const repeatsFrom = Math.max(preperiod, 1);
  for (const [take, digit] of digits.entries()) {
    const rest = heap - BigInt(take);
    if (rest < 0n) return;
    if (digit & 3 && valueAt(sequence, rest) === target) yield* rest > 0n ? [[rest]] : [[], [0n]];
    const half = digit & 4 ? Number(rest / 2n) : 0;
    const bothOrders = (part: number): Heaps[] => [
      [BigInt(part), rest - BigInt(part)],
      [rest - BigInt(part), BigInt(part)],
    ];
    const repeating: number[] = [];
    for (let part = 1; part <= half && part < repeatsFrom + period; part++) {
      if (part % 8192 === 0) yield;
      if ((sequence.values[part] ^ valueAt(sequence, rest - BigInt(part))) !== target) continue;
      if (part >= repeatsFrom) repeating.push(part);
      yield* bothOrders(part);
    }
    for (let shift = period; repeating[0] + shift <= half; shift += period) {
      for (const part of repeating) if (part + shift <= half) yield* bothOrders(part + shift);
    }
  }
}

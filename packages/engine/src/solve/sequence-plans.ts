import { message, type Message } from '@bean-game/messages';
import { BeanGameError } from '../support/errors';
import { inChunks, scaled, SLICE, withDeadline, type Context, type Work } from '../support/work';
import { LOSING, WINNING, type Goal, type Grid } from './grid';
import { largestThatFits } from './largest-that-fits';
import { nimSumOf, type Lookup } from './lookup';
import type { ComponentProblem, PeriodFinding, PeriodProblem, Plan, TableProblem } from './method';
import { BYTES_PER_HEAP, extendSequence, valueAt, type Recurrence, type Sequence } from './sequence';

/* Plans for a one-heap game whose values come in order from a recurrence, until a period is proved. */

/** A short sequence costs nothing, and may already prove the period. */
const SHORTEST = 256;
/** Most periods show within a few times the least length that could prove one. */
const LENGTHS_TO_PERIOD = 4;
const STEPS_PER_REPEATING_HEAP = 16;

const heapsThatFit = ({ memory }: Context): number => Math.floor(memory / BYTES_PER_HEAP);

export function planSequenceTable(
  recurrence: Recurrence,
  stepsPerHeap: number,
  { sizes: [size], goal }: TableProblem,
): Plan<Grid> {
  return {
    steps: size * stepsPerHeap,
    bytes: BYTES_PER_HEAP * size,
    sureBytes: () => BYTES_PER_HEAP * size,
    run: (context) => sequenceGrid(recurrence, size, goal, context),
  };
}

/** `options` gives the moves to a value, where that is quicker than trying every move. */
export function planSequenceLookup(
  recurrence: Recurrence,
  stepsPerHeap: number,
  { heaps: [heap] }: ComponentProblem,
  context: Context,
  options?: (sequence: Sequence) => Lookup['options'],
): Plan<Lookup> {
  function* run(within: Context): Work<Lookup> {
    const sequence = yield* sequenceReaching(recurrence, heap, within);
    const { period } = sequence;
    return {
      basis: period && heap >= period.preperiod + period.period ? 'period' : 'table',
      coversSmaller: true,
      value: nimSumOf(([each]) => valueAt(sequence, each)),
      options: options?.(sequence),
    };
  }
  const size = Number(heap) + 1;
  const sureBytes = (): number => BYTES_PER_HEAP * size;
  const leastToProve = recurrence.lengthToProve?.({ preperiod: 0, period: 1 }) ?? Infinity;
  if (leastToProve > heapsThatFit(context)) {
    return { steps: size * stepsPerHeap, bytes: BYTES_PER_HEAP * size, sureBytes, isRough: true, run };
  }
  // The work stops at a period, however large the heap.
  const steps = STEPS_PER_REPEATING_HEAP * Math.min(size, LENGTHS_TO_PERIOD * leastToProve);
  return { steps, bytes: BYTES_PER_HEAP * Math.min(size, heapsThatFit(context)), sureBytes, run };
}

/** `theorem` says why a period that has lasted long enough goes on for ever. */
export function planSequencePeriod(
  recurrence: Recurrence,
  { limit }: PeriodProblem,
  theorem: Message,
): Plan<PeriodFinding> | undefined {
  const { lengthToProve } = recurrence;
  if (!lengthToProve) return undefined;
  return {
    steps: SLICE,
    bytes: 0,
    *run(context) {
      const length = Math.min(limit, heapsThatFit(context));
      const extending = extendSequence(recurrence, length, context, context.expired);
      const { values, period } = yield* scaled(extending, (done) => (limit < Infinity ? done : undefined));
      const checked = Math.min(values.length, limit);
      if (period && lengthToProve(period) <= limit) return { proved: period, checked, reason: theorem };
      if (checked === limit) return { checked, reason: message('period.pastHeaps') };
      return { checked, reason: message(checked === length ? 'period.pastMemory' : 'period.pastTime') };
    },
  };
}

/** Values up to a heap, or else a period that gives them. */
function* sequenceReaching(recurrence: Recurrence, heap: bigint, context: Context): Work<Sequence> {
  const most = heapsThatFit(context);
  if (heap < most) {
    const length = Math.min(Math.max(Number(heap) + 1, SHORTEST), most);
    return yield* extendSequence(recurrence, length, context);
  }
  const seeking = withDeadline(context, context.seekSeconds);
  const sequence = yield* extendSequence(recurrence, most, context, seeking.expired);
  if (sequence.period) return sequence;
  const largest = largestThatFits(BigInt(most - 1), context);
  const values = {
    checked: sequence.values.length,
    most: largest === undefined ? undefined : Number(largest) + 1,
  };
  throw values.checked < most
    ? new BeanGameError('limit-time', message('solve.noPeriodInTime', values))
    : new BeanGameError('limit-memory', message('solve.noPeriodInMemory', values));
}

function* sequenceGrid(recurrence: Recurrence, size: number, { show }: Goal, context: Context): Work<Grid> {
  const { values, period } = yield* extendSequence(recurrence, size, context);
  const cells = show === 'outcome' ? new Int8Array(size) : new Int32Array(size);
  const filling = inChunks(size, (from, to) => {
    for (let heap = from; heap < to; heap++) {
      if (period && heap >= values.length) cells[heap] = cells[heap - period.period];
      else if (show === 'grundy') cells[heap] = values[heap];
      else cells[heap] = values[heap] === 0 ? LOSING : WINNING;
    }
  });
  yield* scaled(filling, (done) => Math.max(done, Math.min(values.length / size, 1)));
  return { sizes: [size], cells };
}

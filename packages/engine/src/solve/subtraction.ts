import { IntList } from '../base/int-list';
import { firstAtLeast } from '../base/integers';
import { SLICE, type Work } from '../base/work';
import { isFinite } from '../rules/intervals';
import { ruleMoves } from '../rules/rule-moves';
import type { Ruleset } from '../rules/ruleset';
import type { Subtraction } from '../rules/shape-subtraction';
import { LOSING, WINNING, type Goal } from './grid';
import type { Period, Recurrence } from './sequence';

/** The numbers up to `most` that may be taken, in order. They are the moves of a heap of that size. */
function* takesUpTo(ruleset: Ruleset, most: number): Work<Int32Array> {
  const takes = new IntList();
  for (const rule of ruleset.rules) {
    for (const left of ruleMoves(ruleset, rule, [BigInt(most)])) {
      if (left) takes.push(most - Number(left[0]));
      if (!left || takes.length % 4096 === 0) yield;
    }
  }
  return takes
    .view()
    .sort()
    .filter((take, i, all) => take !== all[i - 1]);
}

/** Grundy values or outcomes of a subtraction game, heap by heap. */
export class SubtractionRecurrence implements Recurrence {
  readonly key: string;
  readonly lengthToProve?: (candidate: Period) => number;
  private takes: Int32Array = new Int32Array();
  private listedUpTo = 0;
  /** For each Grundy value, the last heap with a move to it. */
  private seen = new Int32Array();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly shape: Subtraction,
    private readonly goal: Goal,
  ) {
    this.key = `subtraction ${goal.show} ${goal.misere} ${ruleset.key}`;
    // A value depends only on a window as long as the largest take, so once a window repeats, all that follows does.
    const { largest } = shape;
    if (isFinite(largest))
      this.lengthToProve = ({ preperiod, period }) => preperiod + period + Number(largest);
  }

  *extend(values: IntList, length: number): Work<void> {
    if (this.listedUpTo < length && this.listedUpTo < this.shape.largest) {
      const most = Math.min(Math.max(length, 2 * this.listedUpTo), Number(this.shape.largest));
      this.takes = yield* takesUpTo(this.ruleset, most);
      this.listedUpTo = most;
      this.seen = new Int32Array(this.takes.length + 1).fill(-1);
    }
    values.reserve(length - values.length);
    while (values.length < length) {
      const end = Math.min(length, values.length + Math.ceil(SLICE / (this.takes.length + 4)));
      for (let heap = values.length; heap < end; heap++) {
        values.push(
          this.goal.show === 'grundy' ? this.mex(heap, values.items) : this.outcome(heap, values.items),
        );
      }
      if (end < length || end > SLICE / 64) yield end;
    }
  }

  private mex(heap: number, values: Int32Array): number {
    const { takes, seen } = this;
    for (let i = 0; i < takes.length && takes[i] <= heap; i++) seen[values[heap - takes[i]]] = heap;
    let mex = 0;
    while (seen[mex] === heap) mex++;
    return mex;
  }

  private outcome(heap: number, values: Int32Array): number {
    const { takes } = this;
    for (let i = 0; i < takes.length && takes[i] <= heap; i++)
      if (values[heap - takes[i]] === LOSING) return WINNING;
    return this.goal.misere && !(takes[0] <= heap) ? WINNING : LOSING;
  }
}

/** Outcomes of heaps below `size`: each losing heap marks as winning all that can move to it. */
export function* sieve(ruleset: Ruleset, size: number, misere: boolean): Work<Int8Array> {
  const takes = yield* takesUpTo(ruleset, size - 1);
  const cells = new Int8Array(size).fill(WINNING);
  // The marks are scattered, so they are kept as bits, which stay in the processor's cache.
  const marks = new Int32Array(Math.ceil(size / 32));
  for (let heap = misere ? (takes[0] ?? size) : 0; heap < size;) {
    heap = sieveSlice(cells, marks, takes, heap);
    if (heap < size) yield heap / size;
  }
  return cells;
}

function sieveSlice(cells: Int8Array, marks: Int32Array, takes: Int32Array, heap: number): number {
  for (let effort = 0; effort < 2 * SLICE && heap < cells.length; heap++, effort++) {
    // Where the rest of the word is marked too, skip to its end.
    const rest = marks[heap >> 5] >> heap;
    if (rest === -1) heap |= 31;
    if (rest & 1) continue;
    cells[heap] = LOSING;
    effort += markAbove(marks, takes, heap, firstAtLeast(takes, cells.length - heap));
  }
  return heap;
}

/** V8 checks each array again on every round, so a round does four takes. */
function markAbove(marks: Int32Array, takes: Int32Array, heap: number, count: number): number {
  let i = 0;
  for (; i < (count & 3); i++) setBit(marks, heap + takes[i]);
  for (; i < count; i += 4) {
    setBit(marks, heap + takes[i]);
    setBit(marks, heap + takes[i + 1]);
    setBit(marks, heap + takes[i + 2]);
    setBit(marks, heap + takes[i + 3]);
  }
  return count;
}

function setBit(bits: Int32Array, index: number): void {
  bits[index >> 5] |= 1 << index;
}

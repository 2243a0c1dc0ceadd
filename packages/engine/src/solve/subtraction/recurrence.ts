import type { Ruleset } from '../../game/ruleset';
import type { IntList } from '../../support/int-list';
import { SLICE, spend, type Work } from '../../support/work';
import { isFinite } from '../../terms/intervals';
import { LOSING, WINNING, type Goal } from '../grid';
import type { Period, Recurrence } from '../sequence';
import type { Subtraction } from './shape';
import { takesUpTo } from './takes';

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
      spend((end - values.length) * (this.takes.length + 4));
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

import type { Ruleset } from '../../game/ruleset';
import { IntList } from '../../support/int-list';
import { SLICE, spend, type Work } from '../../support/work';
import { TRUE } from '../../terms/terms';
import { heapsAt, indexOf, LOSING, NO_POSITION, volume, WINNING, type Cells, type Goal } from '../grid';
import { MoveLister } from './move-lister';

// A cell holds its value plus SOLVED, so that a fresh array is all unsolved.
const UNSOLVED = 0;
const WAITING = 1;
const SOLVED = 2;
/** In place of a value, when some move's cell is not solved. */
const NOT_YET = -1;
const MOST_GROWTH = 1000;

/** At most. */
const bytesPerCell = ({ show }: Goal): number => (show === 'outcome' ? 1 : 4);

/** Long rows get an odd length, so that cells a fixed number of rows apart do not crowd into a few cache sets. */
const padded = (sizes: readonly number[]): number[] =>
  sizes.map((size, i) => (i > 0 && size >= 64 && size % 2 === 0 ? size + 1 : size));

export function denseBytes(sizes: readonly number[], goal: Goal): number {
  const cells = volume(padded(sizes));
  const bytes = bytesPerCell(goal) * cells;
  return cells < 2 ** 31 || bytes > 2 ** 33 ? bytes : Infinity;
}

/**
 * Any rules, in one flat array. A cell whose moves reach unsolved cells waits on a stack until they are solved,
 * and the box grows when a move leaves it. So no order of solving need be known, and only what is reached is solved.
 */
export class DenseTable {
  effort = 0;
  sizes: readonly number[];
  private cells: Cells;
  private lister: MoveLister;
  private exists?: () => boolean;
  private waiting = new IntList();
  /** For each Grundy value, the last turn on which a move reached it. */
  private seen = new Int32Array(4096);
  private turn = 0;

  constructor(
    private readonly ruleset: Ruleset,
    sizes: readonly number[],
    private readonly goal: Goal,
  ) {
    this.sizes = padded(sizes);
    // Two bytes hold nearly every value, and keep twice as many cells in the processor's cache.
    this.cells = new (goal.show === 'outcome' ? Int8Array : Int16Array)(volume(this.sizes));
    this.lister = this.compile();
  }

  get bytes(): number {
    return this.cells.byteLength;
  }

  /** Reads solved cells, even if the table grows later. */
  snapshot(): (heaps: readonly number[]) => number {
    const { cells, sizes } = this;
    return (heaps) => cells[indexOf(sizes, heaps)] - SOLVED;
  }

  isPauseDue(): boolean {
    if (this.effort < SLICE) return false;
    spend(this.effort);
    this.effort = 0;
    return true;
  }

  /** The value of a position, unless it needs cells that are not solved yet. */
  tryToSolve(heaps: readonly number[]): number | undefined {
    const index = indexOf(this.sizes, heaps);
    this.effort += 4;
    if (this.cells[index] >= SOLVED) return this.cells[index] - SOLVED;
    for (let i = 0; i < heaps.length; i++) this.lister.values[i] = heaps[i];
    if (this.exists?.() === false) return NO_POSITION;
    const value = this.listAndValue();
    if (value === NOT_YET) return undefined;
    this.store(index, value + SOLVED);
    return value;
  }

  /** Solves a position and all below it; false on meeting a cycle or running out of room. */
  *solve(heaps: readonly number[], memory: number, progress?: number): Work<boolean> {
    if (this.tryToSolve(heaps) !== undefined) return true;
    this.waiting.push(indexOf(this.sizes, heaps));
    // Play that strays this far probably never ends, and the search refuses that sooner.
    const mostCells = Math.max(2 ** 22, MOST_GROWTH * volume(this.sizes));
    while (this.waiting.length > 0) {
      if (!this.unwind() || this.bytes + 3 * this.waiting.bytes > memory) return false;
      if (this.lister.trouble === 'too-large' || volume(this.lister.needed) > mostCells) return false;
      if (this.lister.trouble === 'outside' && !(yield* this.growTo(this.lister.needed, memory)))
        return false;
      if (this.isPauseDue()) yield progress;
    }
    return true;
  }

  *growTo(needed: readonly number[], memory: number): Work<boolean> {
    const old = { sizes: this.sizes, cells: this.cells };
    if (needed.every((size, i) => size <= old.sizes[i])) return true;
    const sizes = padded(
      old.sizes.map((size, i) => (needed[i] > size ? Math.max(needed[i], Math.ceil(1.25 * size)) : size)),
    );
    if (denseBytes(sizes, this.goal) + this.bytes > memory) return false;
    const cells = new (old.cells.constructor as new (length: number) => Cells)(volume(sizes));
    const moved = (index: number): number => indexOf(sizes, heapsAt(old.sizes, index));
    const width = old.sizes[sizes.length - 1];
    for (let row = 0; row < old.cells.length; row += width) {
      cells.set(old.cells.subarray(row, row + width), moved(row));
      this.effort += 40 + (width >> 2);
      if (this.isPauseDue()) yield;
    }
    const waiting = new IntList();
    for (const index of this.waiting.view()) {
      waiting.push(moved(index));
      this.effort += 20;
      if (this.isPauseDue()) yield;
    }
    this.sizes = sizes;
    this.cells = cells;
    this.waiting = waiting;
    this.lister = this.compile();
    return true;
  }

  /** Forgets unfinished work, so that the table can serve another question. */
  dropWaiting(): void {
    for (const index of this.waiting.view()) if (this.cells[index] === WAITING) this.cells[index] = UNSOLVED;
    this.waiting = new IntList();
  }

  private store(index: number, cell: number): void {
    if (cell >= 2 ** 15 && this.cells instanceof Int16Array) this.cells = new Int32Array(this.cells);
    this.cells[index] = cell;
  }

  private compile(): MoveLister {
    const lister = new MoveLister(this.ruleset, this.sizes);
    const { where } = this.ruleset;
    this.exists = where.key === TRUE.key ? undefined : lister.condition(where);
    this.effort += 2000 * this.ruleset.rules.length;
    return lister;
  }

  /** Works on the stack for a slice; false on meeting a cycle. */
  private unwind(): boolean {
    const { waiting, sizes, lister } = this;
    lister.trouble = 'none';
    while (waiting.length > 0 && this.effort < SLICE) {
      const index = waiting.items[waiting.length - 1];
      this.effort++;
      if (this.cells[index] < SOLVED) {
        for (let i = sizes.length - 1, rest = index; i >= 0; i--) {
          lister.values[i] = rest % sizes[i];
          rest = (rest / sizes[i]) | 0;
        }
        const value = this.listAndValue();
        if (lister.trouble !== 'none') return true;
        this.store(index, value === NOT_YET ? WAITING : value + SOLVED);
        if (value === NOT_YET && !this.pushUnsolved()) return false;
      } else waiting.length--;
    }
    return true;
  }

  /** The smallest go on top: they need the least, so the stack stays short. */
  private pushUnsolved(): boolean {
    const { waiting, cells } = this;
    const { items, length } = this.lister.reached;
    const first = waiting.length;
    for (let i = 0; i < length; i++) {
      const index = items[i] < 0 ? ~items[i] : items[i];
      if (cells[index] === WAITING) return false;
      if (cells[index] === UNSOLVED) waiting.push(index);
    }
    if (waiting.length - first > 1) waiting.items.subarray(first, waiting.length).sort().reverse();
    this.effort += 8 * (waiting.length - first);
    return true;
  }

  private listAndValue(): number {
    const { lister, goal } = this;
    lister.trouble = 'none';
    lister.list();
    this.effort += 8 + Math.min(lister.steps, SLICE);
    if (lister.trouble !== 'none') return NOT_YET;
    const { items, length } = lister.reached;
    if (goal.show === 'grundy') return this.mex(items, length);
    return goal.show === 'outcome' ? this.outcome(items, length) : this.remoteness(items, length);
  }

  private mex(reached: Int32Array, count: number): number {
    if (this.seen.length <= count) this.seen = new Int32Array(2 * count);
    const { cells, seen } = this;
    const turn = ++this.turn;
    let i = 0;
    // The usual case, four moves a round, since V8 checks each array again on every round.
    for (const end = this.ruleset.splits ? 0 : count - 3; i < end; i += 4) {
      const a = cells[reached[i]] - SOLVED;
      const b = cells[reached[i + 1]] - SOLVED;
      const c = cells[reached[i + 2]] - SOLVED;
      const d = cells[reached[i + 3]] - SOLVED;
      if ((a | b | c | d) < 0) return NOT_YET;
      seen[a] = seen[b] = seen[c] = seen[d] = turn;
    }
    for (let parts = 0; i < count; i++) {
      const index = reached[i];
      const value = cells[index < 0 ? ~index : index] - SOLVED;
      if (value < 0) return NOT_YET;
      parts ^= value;
      if (index < 0) continue;
      if (parts < count) seen[parts] = turn;
      parts = 0;
    }
    let mex = 0;
    while (seen[mex] === turn) mex++;
    return mex;
  }

  private outcome(reached: Int32Array, count: number): number {
    const { cells } = this;
    let lowest = SOLVED + WINNING;
    for (let i = 0; i < count; i++) lowest = Math.min(lowest, cells[reached[i]]);
    if (lowest < SOLVED) return NOT_YET;
    return lowest === SOLVED + LOSING || (count === 0 && this.goal.misere) ? WINNING : LOSING;
  }

  private remoteness(reached: Int32Array, count: number): number {
    const { cells } = this;
    const losingParity = Number(this.goal.misere);
    let hurry = Infinity;
    let stall = 0;
    for (let i = 0; i < count; i++) {
      const value = cells[reached[i]] - SOLVED;
      if (value < 0) return NOT_YET;
      if ((value & 1) === losingParity) hurry = Math.min(hurry, value + 1);
      stall = Math.max(stall, value + 1);
    }
    return hurry < Infinity ? hurry : stall;
  }
}

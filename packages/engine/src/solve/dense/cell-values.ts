import type { IntList } from '../../support/int-list';
import { LOSING, WINNING, type Cells, type Goal } from '../grid';
import { cellOf } from './listing';

// A cell holds its value plus SOLVED, so that a fresh array is all unsolved.
export const UNSOLVED = 0;
export const WAITING = 1;
export const SOLVED = 2;
/** In place of a value, when some move's cell is not solved. */
export const NOT_YET = -1;

/** Values a position from the cells that its moves reach. */
export class CellValuer {
  /** For each Grundy value, the last turn on which a move reached it. Each position is a turn, so nothing is cleared. */
  private seen = new Int32Array(4096);
  private turn = 0;

  constructor(
    private readonly goal: Goal,
    private readonly splits: boolean,
  ) {}

  valueFrom(cells: Cells, { items, length }: Pick<IntList, 'items' | 'length'>): number {
    const { show } = this.goal;
    if (show === 'grundy') return this.mex(cells, items, length);
    return show === 'outcome' ? this.outcome(cells, items, length) : this.remoteness(cells, items, length);
  }

  /** The mex is at most the number of moves, so larger values need not be noted. */
  private mex(cells: Cells, reached: Int32Array, count: number): number {
    if (this.seen.length <= count) this.seen = new Int32Array(2 * count);
    this.turn++;
    const { seen, turn } = this;
    // Bundled, a constant is a variable, which would be read again for every move.
    const solved = SOLVED | 0;
    let i = 0;
    // With no splits, four moves a round, since V8 checks each array again on every round.
    const roundsEnd = this.splits ? 0 : count - 3;
    for (; i < roundsEnd; i += 4) {
      const a = cells[reached[i]] - solved;
      const b = cells[reached[i + 1]] - solved;
      const c = cells[reached[i + 2]] - solved;
      const d = cells[reached[i + 3]] - solved;
      const isAnyUnsolved = (a | b | c | d) < 0;
      if (isAnyUnsolved) return NOT_YET;
      seen[a] = turn;
      seen[b] = turn;
      seen[c] = turn;
      seen[d] = turn;
    }
    let nimSum = 0;
    for (; i < count; i++) {
      const entry = reached[i];
      const value = cells[cellOf(entry)] - SOLVED;
      if (value < 0) return NOT_YET;
      nimSum ^= value;
      const hasMoreParts = entry < 0;
      if (hasMoreParts) continue;
      if (nimSum < count) seen[nimSum] = turn;
      nimSum = 0;
    }
    let mex = 0;
    while (seen[mex] === turn) mex++;
    return mex;
  }

  /** Unsolved cells are below losing ones, and those below winning ones, so the lowest cell tells all. */
  private outcome(cells: Cells, reached: Int32Array, count: number): number {
    if (count === 0) return this.goal.misere ? WINNING : LOSING;
    let lowest = SOLVED + WINNING;
    for (let i = 0; i < count; i++) lowest = Math.min(lowest, cells[reached[i]]);
    if (lowest < SOLVED) return NOT_YET;
    return lowest === SOLVED + LOSING ? WINNING : LOSING;
  }

  /** The winner hurries to the nearest losing position. With none in reach, the loser stalls. */
  private remoteness(cells: Cells, reached: Int32Array, count: number): number {
    const losingParity = this.goal.misere ? 1 : 0;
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

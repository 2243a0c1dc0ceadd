/*
 * Outcomes by marking backwards. Walk an ordered frame from its first cell. A position that nothing has marked has no
 * move to a losing one, so it loses, and every position that can move to it is marked as winning.
 *
 *   Take 1 or 2:    0  1  2  3  4  5        0 is unmarked, and marks 1 and 2.
 *                   L  W  W  L  W  W        The next unmarked is 3, which marks 4 and 5.
 *
 * Only losing positions cost more than a glance, and most two-heap games have about N of them among N² cells.
 */
import type { Ruleset } from '../../game/ruleset';
import type { IntList } from '../../support/int-list';
import { SLICE, spend, type Work } from '../../support/work';
import { LOSING, NO_POSITION, volume, WINNING } from '../grid';
import type { Frame } from './frame';
import { Neighbours } from './neighbours';

/** How many cells `indexOf` passes in one step. */
const CELLS_PER_STEP = 4;

/** The outcome of every cell of an ordered frame, or `undefined` if some cell has too many moves to list. */
export function* markBackwards(
  frame: Frame,
  backwards: Ruleset,
  misere: boolean,
): Work<Int8Array | undefined> {
  // A fresh array is all `LOSING`, which stands for unmarked until the walk has passed.
  const cells = new Int8Array(volume(frame.sizes));
  const sources = new Neighbours(backwards, frame.sizes);
  const targets = misere ? new Neighbours(frame.ruleset, frame.sizes) : undefined;

  /** False if the moves cannot be listed. */
  const settle = (cell: number): boolean => {
    if (!sources.goTo(cell)) {
      cells[cell] = NO_POSITION;
      return true;
    }
    if (targets?.goTo(cell)) {
      const moves = targets.list();
      if (!moves) return false;
      // Under misère play, whoever cannot move has won.
      if (moves.length === 0) cells[cell] = WINNING;
      if (moves.length === 0) return true;
    }
    const winners = sources.list();
    if (winners) mark(cells, winners);
    return winners !== undefined;
  };

  for (let start = 0; start < cells.length; start += CELLS_PER_STEP * SLICE) {
    const stretch = cells.subarray(start, start + CELLS_PER_STEP * SLICE);
    for (let at = stretch.indexOf(LOSING); at >= 0; at = stretch.indexOf(LOSING, at + 1)) {
      if (!settle(start + at)) return undefined;
      if (sources.isPauseDue() || targets?.isPauseDue()) yield (start + at) / cells.length;
    }
    spend(stretch.length / CELLS_PER_STEP);
    yield (start + stretch.length) / cells.length;
  }
  return cells;
}

function mark(cells: Int8Array, { items, length }: IntList): void {
  for (let i = 0; i < length; i++) cells[items[i]] = WINNING;
}

import { toCount, type Count } from '../support/integers';
import { inChunks, type Work } from '../support/work';
import { DRAW, NO_POSITION, volume, type Goal, type Grid } from './grid';

export interface Summary {
  readonly positions: Count;
  readonly losing: Count;
  readonly winning: Count;
  readonly draw: Count;
  /** With `show: 'grundy'`. */
  readonly maxGrundy?: Count;
  readonly sumGrundy?: Count;
}

/** Counts a grid's cells. `largest` is the largest value in any. */
export function* summarize(grid: Grid, { show, misere }: Goal): Work<{ summary: Summary; largest: number }> {
  const cells = grid.cells ?? new Int8Array();
  // Losing cells are those equal to 0, or for remoteness those of one parity.
  const mask = show === 'remoteness' ? 1 : -1;
  const losingBits = show === 'remoteness' ? Number(misere) : 0;
  let losing = grid.losing?.length ?? 0;
  let draw = 0;
  let missing = 0;
  let largest = 0;
  let total = 0n;
  yield* inChunks(cells.length, (from, to) => {
    // A chunk's sum is exact as a number.
    let sum = 0;
    for (let index = from; index < to; index++) {
      const cell = cells[index];
      if (cell === DRAW) draw++;
      else if (cell === NO_POSITION) missing++;
      else {
        if ((cell & mask) === losingBits) losing++;
        if (cell > largest) largest = cell;
        sum += cell;
      }
    }
    total += BigInt(sum);
  });
  const positions = volume(grid.sizes) - missing;
  const grundy = show === 'grundy' ? { maxGrundy: largest, sumGrundy: toCount(total) } : {};
  return { summary: { positions, losing, winning: positions - losing - draw, draw, ...grundy }, largest };
}

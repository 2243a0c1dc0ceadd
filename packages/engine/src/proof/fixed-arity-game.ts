import type { Ruleset } from '../game/ruleset';
import { LOSING, volume, WINNING, type Cells, type Grid, type Show } from '../solve/grid';
import { range } from '../support/integers';
import { attempt, isPauseDue, type Context, type Work } from '../support/work';
import { anyHeaps, narrow } from '../terms/bounds';

/** A game on a fixed number of heaps: what a claim is about. */
export interface FixedArityGame {
  readonly ruleset: Ruleset;
  readonly misere: boolean;
  /** The rules of each heap, if the game is copies of one that splits. */
  readonly single?: Ruleset;
  /** The values of a box of positions, by whichever method the planner picks. */
  table(sizes: readonly number[], show: Show, context: Context): Work<Grid>;
}

/** The outcomes of every position with heaps below `side`. */
export interface Sample {
  readonly side: number;
  /** Less than `side` for a heap that the `where` line bounds. */
  readonly sizes: readonly number[];
  readonly cells: Cells;
}

/** Boxes that double in each direction, up to a number of cells or the whole of a finite game. */
export function boxesOf({ ruleset }: FixedArityGame, mostCells: number): Omit<Sample, 'cells'>[] {
  const { heaps, where, splits } = ruleset;
  const bounds = (!splits && narrow(where, anyHeaps(heaps.length))) || anyHeaps(heaps.length);
  const boxes = range(24).map((power) => {
    const side = 2 << power;
    return { side, sizes: bounds.map(([, high]) => Math.min(Number(high) + 1, side)) };
  });
  const isWhole = ({ side, sizes }: Omit<Sample, 'cells'>): boolean => sizes.every((size) => size < side);
  return boxes.filter(
    (box, i) =>
      volume(box.sizes) <= mostCells &&
      !(i > 0 && isWhole(boxes[i - 1])) &&
      (box.side >= 32 || volume(box.sizes) >= 256 || isWhole(box)),
  );
}

/** `undefined` if the table passes a limit, or takes more than some steps. */
export function* sampleOf(
  subject: FixedArityGame,
  box: Omit<Sample, 'cells'>,
  context: Context,
  steps?: number,
): Work<Sample | undefined> {
  const grid = yield* attempt(subject.table(box.sizes, 'outcome', context), steps);
  if (!grid) return undefined;
  const cells = grid.cells ?? new Int8Array(volume(box.sizes)).fill(WINNING);
  for (const index of grid.losing ?? []) {
    cells[index] = LOSING;
    if (isPauseDue(4)) yield;
  }
  return { ...box, cells };
}

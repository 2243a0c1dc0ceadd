/*
 * The Grundy value or remoteness of every position of a ray game. Each run is solved from the summaries of its lines
 * (summaries.ts), and the part of it that lies inside the box is stored. Where swapping the two heaps changes nothing,
 * only half of each run is solved: in layer 3, the values of (0, 3) and (1, 2) serve for (3, 0) and (2, 1).
 */
import type { Vector } from '../../support/vector';
import { SLICE, spend, type Work } from '../../support/work';
import { stridesOf, volume, type Cells, type Goal, type Grid } from '../grid';
import type { Region } from './region';
import { Runs } from './runs';
import { Remoteness, SeenValues, wordsFor, type Summaries } from './summaries';

/** A Grundy value is at most the number of moves, and a remoteness at most the number of layers below. */
function largestValue({ steps, sizes, lastLayer }: Region, { show }: Goal): number {
  if (show === 'remoteness') return lastLayer;
  const longest = steps.map((step) =>
    Math.min(...step.map((change, i) => (change < 0 ? sizes[i] / -change : Infinity))),
  );
  return Math.min(lastLayer, Math.ceil(longest.reduce((a, b) => a + b)));
}

export function rayValuesBytes(region: Region, kept: readonly number[], goal: Goal): number {
  const largest = largestValue(region, goal);
  const perLine = goal.show === 'grundy' ? 4 * wordsFor(largest) + 4 : 8;
  return perLine * region.lineCount + (largest < 2 ** 15 ? 2 : 4) * volume(kept);
}

/** The Grundy values or remoteness within a box of sizes `kept`. */
export function* rayValues(region: Region, kept: readonly number[], goal: Goal): Work<Grid> {
  const largest = largestValue(region, goal);
  const cells = largest < 2 ** 15 ? new Int16Array(volume(kept)) : new Int32Array(volume(kept));
  const summaries: Summaries =
    goal.show === 'grundy' ? new SeenValues(region, wordsFor(largest)) : new Remoteness(region, goal.misere);
  const runs = new Runs(region);
  const values = new Int32Array(Math.min(region.sizes[runs.x], region.sizes[runs.y]));
  const mirrored = isMirrored(region);
  const keep = keeper(region, kept, cells);
  let stored = 0;
  const slice = (): void => {
    let effort = 0;
    for (; effort < SLICE && !runs.done; runs.advance()) {
      const toSolve = mirrored ? (runs.length + 1) >> 1 : runs.length;
      effort += 16 + summaries.solveRun(runs, values, toSolve);
      stored += keep(runs, values);
    }
    spend(effort);
  };
  slice();
  while (!runs.done) {
    yield stored / cells.length;
    slice();
  }
  return { sizes: kept, cells };
}

/** Whether each layer reads the same from both ends. */
function isMirrored({ steps, weights, walls }: Region): boolean {
  const hasStep = (wanted: Vector): boolean => steps.some((step) => step.join() === wanted.join());
  const hasWall = (wanted: Vector, at: number): boolean =>
    walls.some(({ normal, bound }) => bound === at && normal.join() === wanted.join());
  return (
    weights.join() === '1,1' &&
    steps.every((step) => hasStep(step.toReversed())) &&
    walls.every(({ normal, bound }) => hasWall(normal.toReversed(), bound))
  );
}

/** A function that stores the part of a run that is inside the box, and gives that part's length. */
function keeper(
  { along }: Region,
  kept: readonly number[],
  cells: Cells,
): (runs: Runs, values: Int32Array) => number {
  const strides = stridesOf(kept);
  const [gain, loss] = along;
  return ({ start, length, x, y }, values) => {
    let first = 0;
    for (let heap = 0; heap <= y; heap++) {
      if (heap < x && start[heap] >= kept[heap]) return 0;
      first += start[heap] * strides[heap];
    }
    const stride = gain * strides[x] - loss;
    // Along a run, y falls into the box and x rises out of it.
    const from = Math.max(0, Math.ceil((start[y] - kept[y] + 1) / loss)) | 0;
    const to = Math.min(length, Math.ceil((kept[x] - start[x]) / gain)) | 0;
    let index = (first + from * stride) | 0;
    for (let offset = from; offset < to; offset++) {
      cells[index] = values[offset];
      index += stride;
    }
    return Math.max(to - from, 0);
  };
}

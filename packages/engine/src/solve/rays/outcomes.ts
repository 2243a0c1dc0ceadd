/*
 * The losing positions of a ray game, without visiting the winning ones.
 *
 * Call a line closed once it has a losing position, and open until then. A position loses when all its lines are open.
 * Closed lines are skipped with union-find, leapfrogging from step to step until all agree on an offset in the run:
 *
 *   offset   0 1 2 3 4 5
 *   step A   x x . x . .     A skips to 2, B from there to 3, A from there to 4, and B agrees.
 *   step B   . . x . . x     So the position at offset 4 loses, and closes both its lines.
 *
 * A layer usually costs a few jumps, however long it is, and only the losing positions are kept.
 */
import { inChunks, scaled, SLICE, spend, type Work } from '../../support/work';
import { volume, type Grid } from '../grid';
import { isTerminal, type Region } from './region';
import { Runs } from './runs';

/** No line holds two losing positions. */
const mostLosing = (region: Region): number => Math.min(...region.lines.map(({ count }) => count));

export function rayOutcomesBytes(region: Region, kept: readonly number[]): number {
  return 4 * region.lineCount + 16 * mostLosing(region) + 4 * volume(kept.slice(0, -1));
}

/** The losing positions within a box of sizes `kept`. */
export function* rayOutcomes(region: Region, kept: readonly number[], misere: boolean): Work<Grid> {
  const sweep = new OutcomeSweep(region, kept, misere);
  while (sweep.slice()) yield (0.9 * sweep.runs.layer) / (region.lastLayer + 1);
  const losing = yield* scaled(sortedIndices(sweep, kept), (done) => 0.9 + 0.1 * done);
  return { sizes: kept, losing };
}

class OutcomeSweep {
  readonly runs: Runs;
  /** For each losing position found: the index of all its heaps but the last, and its last heap. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  count = 0;

  /** 0 for an open line; otherwise a distance to jump towards the next open line. */
  private readonly jumps: Int32Array;
  private readonly heaps: Int32Array;
  private readonly kept: Int32Array;

  constructor(
    private readonly region: Region,
    kept: readonly number[],
    private readonly misere: boolean,
  ) {
    this.runs = new Runs(region);
    this.jumps = new Int32Array(region.lineCount + 1);
    this.rows = new Int32Array(mostLosing(region));
    this.columns = new Int32Array(mostLosing(region));
    this.heaps = new Int32Array(kept.length);
    this.kept = Int32Array.from(kept);
  }

  /** Does a slice of the work, and says whether any is left. */
  slice(): boolean {
    const { runs } = this;
    let effort = 0;
    for (; effort < SLICE && !runs.done; runs.advance()) effort += 16 + 2 * this.sweepRun();
    spend(effort);
    return !runs.done;
  }

  /** Finds the losing positions of the current run, and gives the number of searches that it took. */
  private sweepRun(): number {
    const { jumps } = this;
    const { lines, length } = this.runs;
    const steps = lines.length;
    let searches = 0;
    let offset = 0;
    /** How many steps in a row have found their line open at this offset. */
    let agreed = 0;
    for (let step = 0; offset < length; step = step + 1 === steps ? 0 : step + 1) {
      const line = lines[step] + offset;
      const skipped = nextOpenLine(jumps, line) - line;
      searches++;
      offset += skipped;
      agreed = skipped === 0 ? agreed + 1 : 1;
      if (agreed === steps && offset < length) {
        this.foundOpen(offset);
        offset++;
        agreed = 0;
      }
    }
    return searches;
  }

  /** A position with every line open has no move to a losing one. So it loses, unless it ends a misère game. */
  private foundOpen(offset: number): void {
    const { runs, jumps } = this;
    const { lines } = runs;
    if (this.misere && isTerminal(this.region.steps, runs.positionAt(offset, this.heaps))) return;
    for (let step = 0; step < lines.length; step++) jumps[lines[step] + offset] = 1;
    this.keepIfInBox(offset);
  }

  private keepIfInBox(offset: number): void {
    const { kept } = this;
    const { start, x, y } = this.runs;
    const { along } = this.region;
    const column = start[y] - offset * along[1];
    if (column >= kept[y]) return;
    let row = 0;
    for (let heap = 0; heap < y; heap++) {
      const size = heap === x ? start[x] + offset * along[0] : start[heap];
      if (size >= kept[heap]) return;
      row = row * kept[heap] + size;
    }
    this.rows[this.count] = row;
    this.columns[this.count] = column;
    this.count++;
  }
}

/** The first open line from `from` on. By path halving, each line passed jumps as far as it and the next did together. */
function nextOpenLine(jumps: Int32Array, from: number): number {
  let line = from;
  for (let jump = jumps[line]; jump !== 0; jump = jumps[line]) {
    const twoJumps = jump + jumps[line + jump];
    jumps[line] = twoJumps;
    line += twoJumps;
  }
  return line;
}

/** A counting sort by row. Within a row, positions were found in order. */
function* sortedIndices(
  { rows, columns, count }: OutcomeSweep,
  sizes: readonly number[],
): Work<Float64Array> {
  const width = sizes[sizes.length - 1];
  /** For each row, where its next position goes. */
  const places = new Int32Array(volume(sizes.slice(0, -1)) + 1);
  const indices = new Float64Array(count);
  const countRows = inChunks(count, (from, to) => {
    for (let i = from; i < to; i++) places[rows[i] + 1]++;
  });
  const addUpCounts = inChunks(places.length - 1, (from, to) => {
    for (let row = from; row < to; row++) places[row + 1] += places[row];
  });
  yield* scaled(countRows, () => 0);
  yield* scaled(addUpCounts, () => 0);
  yield* inChunks(count, (from, to) => {
    for (let i = from; i < to; i++) {
      const row = rows[i];
      const place = places[row];
      indices[place] = row * width + columns[i];
      places[row] = place + 1;
    }
  });
  return indices;
}

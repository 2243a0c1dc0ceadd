import { inChunks, scaled, SLICE, spend, type Work } from '../../support/work';
import { volume, type Grid } from '../grid';
import { isTerminal, type Region } from './region';
import { Runs } from './runs';

/*
 * A position loses when none of its lines has a losing position yet. Lines that have one are skipped with
 * union-find, leapfrogging from step to step until all agree. So a layer usually costs a few jumps, however
 * long it is, and only the losing positions are kept.
 */

/** No line holds two losing positions. */
const mostLosing = (region: Region): number => Math.min(...region.lines.map(({ count }) => count));

export function rayOutcomesBytes(region: Region, kept: readonly number[]): number {
  return 4 * region.lineCount + 16 * mostLosing(region) + 4 * volume(kept.slice(0, -1));
}

/** The losing positions within a box of sizes `kept`. */
export function* rayOutcomes(region: Region, kept: readonly number[], misere: boolean): Work<Grid> {
  const sweep = new OutcomeSweep(region, kept, misere);
  while (sweep.slice()) yield (0.9 * sweep.runs.layer) / (region.lastLayer + 1);
  return { sizes: kept, losing: yield* scaled(sortedIndices(sweep, kept), (done) => 0.9 + 0.1 * done) };
}

class OutcomeSweep {
  readonly runs: Runs;
  /** For each losing position found: the index of all its heaps but the last, and its last heap. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  count = 0;

  /** 0 for a line with no losing position; otherwise a distance to jump towards the next such line. */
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

  private sweepRun(): number {
    const { jumps } = this;
    const { lines, length } = this.runs;
    const steps = lines.length;
    let probes = 0;
    for (let offset = 0, step = 0, agreed = 0; offset < length; step = step + 1 === steps ? 0 : step + 1) {
      const from = lines[step] + offset;
      let line = from;
      for (let jump = jumps[line]; jump !== 0; jump = jumps[line])
        line += jumps[line] = jump + jumps[line + jump];
      probes++;
      agreed = line === from ? agreed + 1 : 1;
      offset += line - from;
      if (agreed === steps && offset < length) {
        this.foundOpen(offset++);
        agreed = 0;
      }
    }
    return probes;
  }

  private foundOpen(offset: number): void {
    const { runs, jumps, kept } = this;
    const { start, lines, x, y } = runs;
    if (this.misere && isTerminal(this.region.steps, runs.positionAt(offset, this.heaps))) return;
    for (let step = 0; step < lines.length; step++) jumps[lines[step] + offset] = 1;
    const last = start[y] - offset * this.region.along[1];
    let row = 0;
    for (let heap = 0; heap < y; heap++) {
      const size = heap === x ? start[x] + offset * this.region.along[0] : start[heap];
      if (size >= kept[heap]) return;
      row = row * kept[heap] + size;
    }
    if (last >= kept[y]) return;
    this.rows[this.count] = row;
    this.columns[this.count++] = last;
  }
}

/** A counting sort by row. Within a row, positions were found in order. */
function* sortedIndices(
  { rows, columns, count }: OutcomeSweep,
  sizes: readonly number[],
): Work<Float64Array> {
  const width = sizes[sizes.length - 1];
  const places = new Int32Array(volume(sizes.slice(0, -1)) + 1);
  const indices = new Float64Array(count);
  yield* scaled(
    inChunks(count, (from, to) => {
      for (let i = from; i < to; i++) places[rows[i] + 1]++;
    }),
    () => 0,
  );
  yield* scaled(
    inChunks(places.length - 1, (from, to) => {
      for (let row = from; row < to; row++) places[row + 1] += places[row];
    }),
    () => 0,
  );
  yield* inChunks(count, (from, to) => {
    for (let i = from; i < to; i++) indices[places[rows[i]]++] = rows[i] * width + columns[i];
  });
  return indices;
}

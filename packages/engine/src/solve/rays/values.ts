import { SLICE, spend, type Work } from '../../support/work';
import { stridesOf, volume, type Cells, type Goal, type Grid } from '../grid';
import type { Region } from './region';
import { Runs } from './runs';

/** Finds the values along a run from the summaries of its lines, and adds them to those summaries. */
interface Summaries {
  /** The first `solved` values are to be found; the rest mirror them. Gives the effort spent. */
  solveRun(runs: Runs, values: Int32Array, solved: number): number;
}

/** A Grundy value is at most the number of moves, and a remoteness at most the number of layers below. */
function largestValue({ steps, sizes, lastLayer }: Region, { show }: Goal): number {
  if (show === 'remoteness') return lastLayer;
  const longest = steps.map((step) =>
    Math.min(...step.map((change, i) => (change < 0 ? sizes[i] / -change : Infinity))),
  );
  return Math.min(lastLayer, Math.ceil(longest.reduce((a, b) => a + b)));
}

const wordsFor = (largest: number): number => Math.floor(largest / 32) + 2;

export function rayValuesBytes(region: Region, kept: readonly number[], goal: Goal): number {
  const largest = largestValue(region, goal);
  const perLine = goal.show === 'grundy' ? 4 * wordsFor(largest) + 4 : 8;
  return perLine * region.lineCount + (largest < 2 ** 15 ? 2 : 4) * volume(kept);
}

/** The Grundy values or remoteness within a box of sizes `kept`. */
export function* rayValues(region: Region, kept: readonly number[], goal: Goal): Work<Grid> {
  const largest = largestValue(region, goal);
  const cells = new (largest < 2 ** 15 ? Int16Array : Int32Array)(volume(kept));
  const summaries =
    goal.show === 'grundy' ? new SeenValues(region, wordsFor(largest)) : new Remoteness(region, goal.misere);
  const runs = new Runs(region);
  const values = new Int32Array(Math.min(region.sizes[runs.x], region.sizes[runs.y]));
  const mirrored = isMirrored(region);
  const keep = keeper(region, kept, cells);
  let stored = 0;
  const slice = (): void => {
    let effort = 0;
    for (; effort < SLICE && !runs.done; runs.advance()) {
      effort += 16 + summaries.solveRun(runs, values, mirrored ? (runs.length + 1) >> 1 : runs.length);
      stored += keep(runs, values);
    }
    spend(effort);
  };
  for (slice(); !runs.done; slice()) yield stored / cells.length;
  return { sizes: kept, cells };
}

/** Whether each layer reads the same from both ends. */
function isMirrored({ steps, weights, walls }: Region): boolean {
  const closed = (vectors: readonly string[], swapped: readonly string[]): boolean =>
    swapped.every((each) => vectors.includes(each));
  return (
    weights.join() === '1,1' &&
    closed(
      steps.map(String),
      steps.map((step) => String(step.toReversed())),
    ) &&
    closed(
      walls.map(({ normal, bound }) => `${normal} ${bound}`),
      walls.map(({ normal, bound }) => `${normal.toReversed()} ${bound}`),
    )
  );
}

/** Stores the part of a run that is inside the box, and gives its length. */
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
    const from = Math.max(0, Math.ceil((start[y] - kept[y] + 1) / loss)) | 0;
    const to = Math.min(length, Math.ceil((kept[x] - start[x]) / gain)) | 0;
    for (let offset = from, index = (first + from * stride) | 0; offset < to; offset++, index += stride) {
      cells[index] = values[offset];
    }
    return Math.max(to - from, 0);
  };
}

/** A line keeps the set of Grundy values on it. The mex is the first bit that is in none of a position's sets. */
class SeenValues implements Summaries {
  private readonly bits: Int32Array;
  /** For each line, its first word that is not full. */
  private readonly open: Int32Array;

  constructor(
    { lineCount }: Region,
    private readonly words: number,
  ) {
    this.bits = new Int32Array(lineCount * words);
    this.open = new Int32Array(lineCount);
  }

  solveRun({ lines, length }: Runs, values: Int32Array, solved: number): number {
    const scanned =
      lines.length <= 3 ? this.mexOfThree(lines, values, solved) : this.mexOfMany(lines, values, solved);
    for (let offset = solved; offset < length; offset++) values[offset] = values[length - 1 - offset];
    for (let step = 0; step < lines.length; step++) this.record(lines[step], values, length);
    return scanned + length * lines.length;
  }

  /** The usual case, with the loop over steps written out. Fewer steps repeat a line. */
  private mexOfThree(lines: Int32Array, values: Int32Array, count: number): number {
    const { bits, open, words } = this;
    let scanned = 0;
    let a = lines[0];
    let b = lines[lines.length >> 1];
    let c = lines[lines.length - 1];
    for (let offset = 0; offset < count; offset++, a++, b++, c++) {
      const first = Math.max(open[a], open[b], open[c]);
      const atA = a * words;
      const atB = b * words;
      const atC = c * words;
      let word = first;
      let union = bits[atA + word] | bits[atB + word] | bits[atC + word];
      while (union === -1) union = bits[atA + ++word] | bits[atB + word] | bits[atC + word];
      values[offset] = 32 * word + lowestZero(union);
      scanned += word - first;
    }
    return scanned;
  }

  private mexOfMany(lines: Int32Array, values: Int32Array, count: number): number {
    const { bits, open, words } = this;
    let scanned = 0;
    for (let offset = 0; offset < count; offset++) {
      let word = 0;
      for (let step = 0; step < lines.length; step++) word = Math.max(word, open[lines[step] + offset]);
      let union = -1;
      for (; union === -1; word++, scanned += lines.length) {
        union = 0;
        for (let step = 0; step < lines.length; step++) union |= bits[(lines[step] + offset) * words + word];
      }
      values[offset] = 32 * (word - 1) + lowestZero(union);
    }
    return scanned;
  }

  private record(line: number, values: Int32Array, length: number): void {
    const { bits, open, words } = this;
    for (let offset = 0, at = line * words; offset < length; offset++, line++, at += words) {
      const value = values[offset];
      if ((bits[at + (value >> 5)] |= 1 << value) === -1) while (bits[at + open[line]] === -1) open[line]++;
    }
  }
}

const lowestZero = (word: number): number => 31 - Math.clz32(~word & (word + 1));

/** A line keeps one more than its largest remoteness, and one more than that of its losing position; 0 for none. */
class Remoteness implements Summaries {
  private readonly longest: Int32Array;
  private readonly toLosing: Int32Array;
  private readonly losingParity: number;

  constructor({ lineCount }: Region, misere: boolean) {
    this.longest = new Int32Array(lineCount);
    this.toLosing = new Int32Array(lineCount);
    this.losingParity = Number(misere);
  }

  solveRun({ lines, length }: Runs, values: Int32Array, solved: number): number {
    const { longest, toLosing, losingParity } = this;
    for (let offset = 0; offset < solved; offset++) {
      let stall = 0;
      let hurry = 0;
      for (let step = 0; step < lines.length; step++) {
        const win = toLosing[lines[step] + offset];
        if (win !== 0 && (hurry === 0 || win < hurry)) hurry = win;
        stall = Math.max(stall, longest[lines[step] + offset]);
      }
      values[offset] = hurry === 0 ? stall : hurry;
    }
    for (let offset = solved; offset < length; offset++) values[offset] = values[length - 1 - offset];
    for (let step = 0; step < lines.length; step++) {
      for (let offset = 0, line = lines[step]; offset < length; offset++, line++) {
        const value = values[offset];
        if (value >= longest[line]) longest[line] = value + 1;
        if ((value & 1) === losingParity) toLosing[line] = value + 1;
      }
    }
    return length * lines.length;
  }
}

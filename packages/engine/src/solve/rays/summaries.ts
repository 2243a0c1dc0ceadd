/*
 * What a line must remember of the positions on it, so that a later position is valued without listing its moves.
 *
 * For Grundy values it is their set, as bits. In Wythoff's game, (1, 2) lies on a row, a column and a diagonal:
 *
 *   value      0 1 2 3
 *   row        . . x .     (0, 2)
 *   column     . x x .     (1, 0) and (1, 1)
 *   diagonal   . x . .     (0, 1)                The first value in none of the sets is 0, so that is the mex.
 *
 * A word of 32 bits is full when it equals -1.
 *
 * For remoteness it is two numbers: the longest that the loser can stall, and the quickest win.
 */
import type { Region } from './region';
import type { Runs } from './runs';

/** Finds the values along a run from the summaries of its lines, and adds them to those summaries. */
export interface Summaries {
  /** The first `solved` values are to be found; the rest mirror them. Gives the effort spent. */
  solveRun(runs: Runs, values: Int32Array, solved: number): number;
}

/** The words in a set of values up to `largest`. One is spare, so that a scan always ends at a word that is not full. */
export const wordsFor = (largest: number): number => Math.floor(largest / 32) + 2;

/** Fills in the values after the first `solved` as their mirror image. */
function mirror(values: Int32Array, solved: number, length: number): void {
  for (let offset = solved; offset < length; offset++) values[offset] = values[length - 1 - offset];
}

/** A line keeps the set of Grundy values on it. The mex is the first bit that is in none of a position's sets. */
export class SeenValues implements Summaries {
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
    mirror(values, solved, length);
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
      while (union === -1) {
        word++;
        union = bits[atA + word] | bits[atB + word] | bits[atC + word];
      }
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
      for (; union === -1; word++) {
        scanned += lines.length;
        union = 0;
        for (let step = 0; step < lines.length; step++) union |= bits[(lines[step] + offset) * words + word];
      }
      values[offset] = 32 * (word - 1) + lowestZero(union);
    }
    return scanned;
  }

  /** Adds a run's values to the sets of its lines for one step. */
  private record(firstLine: number, values: Int32Array, length: number): void {
    const { bits, open, words } = this;
    for (
      let offset = 0, line = firstLine, set = firstLine * words;
      offset < length;
      offset++, line++, set += words
    ) {
      const value = values[offset];
      const at = set + (value >> 5);
      // A shift counts mod 32.
      const word = bits[at] | (1 << value);
      bits[at] = word;
      if (word !== -1) continue;
      while (bits[set + open[line]] === -1) open[line]++;
    }
  }
}

/** Adding 1 carries up to the lowest bit that is off, so only that bit is both off before and on after. */
const lowestZero = (word: number): number => 31 - Math.clz32(~word & (word + 1));

/** A line keeps one more than its largest remoteness, and one more than that of its losing position; 0 for none. */
export class Remoteness implements Summaries {
  private readonly longest: Int32Array;
  private readonly toLosing: Int32Array;
  /** A losing position's remoteness is even, or odd under misère play. */
  private readonly losingParity: number;

  constructor({ lineCount }: Region, misere: boolean) {
    this.longest = new Int32Array(lineCount);
    this.toLosing = new Int32Array(lineCount);
    this.losingParity = misere ? 1 : 0;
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
    mirror(values, solved, length);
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

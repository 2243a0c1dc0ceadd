/*
 * Walks a region in the order in which it is solved, and says which lines each position lies on.
 *
 * A layer is the positions with one weighted total. Every step lowers that total, so layers are walked from 0 up. A run
 * is a row of neighbours in one layer, along which only the last two heaps, x and y, change. With two heaps a layer is
 * one run; with more, it has a run for each value of the earlier heaps.
 *
 * Take the bean game, with weights (1, 1), up to layer 4. Each position below shows the number of its line for the step
 * (1, -2). Following that step once for each layer ends in layer 0, at x + layer, and that is the line's number.
 *
 *   y
 *   4 | 4                   Layer 3 is the run (0, 3), (1, 2), (2, 1), (3, 0), on the lines 3, 4, 5, 6.
 *   3 | 3 5                 The moves from (0, 4) are to (1, 2) and (2, 0): the earlier positions on line 4.
 *   2 | 2 4 6
 *   1 | 1 3 5 7
 *   0 | 0 2 4 6 8
 *     +---------- x
 *
 * Along a run, the line's number goes up by one for every step at once. So a run is described by its first position, its
 * length and its first lines, and a solver reads its summaries of lines in order.
 *
 * This is the inner loop of the largest solves, so it allocates nothing, and avoids dividing by 1.
 */
import type { Lines, Region } from './region';

/** A wall of the region, as a run meets it. */
interface RunWall {
  readonly normal: Int32Array;
  readonly bound: number;
  /** What going to the next position in a run adds to `normal . position`. */
  readonly rise: number;
}

/** Numbers the lines of one step in the current layer, by the point at which each ends: see `Lines`. */
class LineNumbers {
  private readonly fall: number;
  private readonly first: number;
  private readonly step: Int32Array;
  private readonly layerStride: number;
  private readonly heapStrides: Int32Array;
  /** The layer in which the lines end: the current one, mod `fall`. */
  private endLayer = 0;
  /** From a position in this layer to the end of its line, plus the shifts. The last heap is left out. */
  private readonly toEnd: Int32Array;

  constructor({ step, fall, first, shifts, strides }: Lines) {
    this.fall = fall;
    this.first = first;
    this.step = Int32Array.from(step);
    this.layerStride = strides[0];
    this.heapStrides = Int32Array.from(strides.slice(1));
    this.toEnd = Int32Array.from(shifts);
  }

  nextLayer(): void {
    this.endLayer++;
    if (this.endLayer < this.fall) return;
    // From this layer on, the step can be followed once more.
    this.endLayer = 0;
    const { toEnd, step } = this;
    for (let heap = 0; heap < toEnd.length; heap++) toEnd[heap] += step[heap];
  }

  /** Neighbours in a run differ by `gain` in the heap `x`, and must get neighbouring numbers. */
  lineOf(position: Int32Array, x: number, gain: number): number {
    const { toEnd, heapStrides } = this;
    let line = this.first + this.endLayer * this.layerStride;
    for (let heap = 0; heap < x; heap++) line += (position[heap] + toEnd[heap]) * heapStrides[heap];
    const endX = position[x] + toEnd[x];
    return line + (gain === 1 ? endX : Math.floor(endX / gain));
  }
}

/** A cursor that starts at the first run of a region. */
export class Runs {
  layer = 0;
  length = 0;
  /** The run's first position. */
  readonly start: Int32Array;
  /** For each step, the line of the first position. */
  readonly lines: Int32Array;
  done = false;
  /** Where the last two heaps are among all. */
  readonly x: number;
  readonly y: number;

  /** From one position of a run to the next, x gains this much, and y loses `loss`. */
  private readonly gain: number;
  private readonly loss: number;
  private readonly weights: Int32Array;
  private readonly walls: readonly RunWall[];
  private readonly lineNumbers: readonly LineNumbers[];

  constructor(private readonly region: Region) {
    const { weights, walls, along, lines } = region;
    this.y = weights.length - 1;
    this.x = this.y - 1;
    this.gain = along[0];
    this.loss = along[1];
    this.start = new Int32Array(weights.length);
    this.lines = new Int32Array(lines.length);
    this.weights = Int32Array.from(weights);
    this.walls = walls.map(({ normal, bound }) => ({
      normal: Int32Array.from(normal),
      bound,
      rise: normal[this.x] * this.gain - normal[this.y] * this.loss,
    }));
    this.lineNumbers = lines.map((each) => new LineNumbers(each));
    this.findRun();
  }

  /** Moves to the next run, which may be empty. */
  advance(): void {
    if (!this.nextEarlierHeaps()) this.nextLayer();
    this.findRun();
  }

  /** Writes the position `offset` places into the run. */
  positionAt(offset: number, heaps: Int32Array): Int32Array {
    heaps.set(this.start);
    heaps[this.x] += offset * this.gain;
    heaps[this.y] -= offset * this.loss;
    return heaps;
  }

  /** Counts through the heaps before x like an odometer; false when it comes round to 0 again. */
  private nextEarlierHeaps(): boolean {
    const { start } = this;
    for (let heap = this.x - 1; heap >= 0; heap--) {
      start[heap]++;
      if (start[heap] < this.region.sizes[heap]) return true;
      start[heap] = 0;
    }
    return false;
  }

  private nextLayer(): void {
    const { lineNumbers } = this;
    this.layer++;
    this.done = this.layer > this.region.lastLayer;
    for (let step = 0; step < lineNumbers.length; step++) lineNumbers[step].nextLayer();
  }

  /** Finds the run that has the current layer and earlier heaps. */
  private findRun(): void {
    const { start, lines, lineNumbers, x, gain } = this;
    this.length = this.startAtLeastX() ? this.clipToWalls() : 0;
    if (this.length === 0) return;
    for (let step = 0; step < lines.length; step++) lines[step] = lineNumbers[step].lineOf(start, x, gain);
  }

  /** Sets x and y to complete the layer's total, with x as small as it can be; false if none do. */
  private startAtLeastX(): boolean {
    const { start, weights, x, y, gain } = this;
    let rest = this.layer;
    for (let heap = 0; heap < x; heap++) rest -= weights[heap] * start[heap];
    let leastX = 0;
    if (weights[y] !== 1) {
      // The remainders repeat after `gain` values of x.
      for (; leastX < gain && rest % weights[y] !== 0; leastX++) rest -= weights[x];
    }
    if (rest < 0 || leastX === gain) return false;
    start[x] = leastX;
    start[y] = weights[y] === 1 ? rest : rest / weights[y];
    return true;
  }

  /** Moves the start to the first position that is inside every wall, and gives the number of such positions. */
  private clipToWalls(): number {
    const { start, walls, x, y, gain, loss } = this;
    // Offsets from the start. The last is where y runs out.
    let first = 0;
    let last = loss === 1 ? start[y] : Math.floor(start[y] / loss);
    for (let wall = 0; wall < walls.length; wall++) {
      const { normal, bound, rise } = walls[wall];
      // An offset is inside this wall when offset * rise <= room.
      let room = bound;
      for (let heap = 0; heap <= y; heap++) room -= normal[heap] * start[heap];
      if (first * rise <= room && last * rise <= room) continue;
      if (rise === 0) return 0;
      if (rise > 0) last = Math.floor(room / rise) | 0;
      else first = Math.ceil(room / rise) | 0;
      if (first > last) return 0;
    }
    start[x] += first * gain;
    start[y] -= first * loss;
    return last - first + 1;
  }
}

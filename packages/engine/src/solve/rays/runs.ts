import type { Region } from './region';

/**
 * Walks a region layer by layer. A run is a row of neighbours in one layer: only the last two heaps change along it,
 * and the number of each of its lines goes up by one. This is the inner loop of the largest solves, so it allocates nothing.
 */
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

  private readonly weights: Int32Array;
  /** Each wall's normal, then how much a neighbour adds to its total, then its bound. */
  private readonly walls: Float64Array;
  /** For each step: the layer mod its fall, and what following it down adds to each coordinate. */
  private readonly phases: Int32Array;
  private readonly falls: Int32Array;
  private readonly travelled: Int32Array;
  private readonly steps: Int32Array;
  private readonly strides: Int32Array;
  private readonly firsts: Int32Array;

  constructor(private readonly region: Region) {
    const { weights, walls, along, lines } = region;
    this.y = weights.length - 1;
    this.x = this.y - 1;
    this.start = new Int32Array(weights.length);
    this.weights = Int32Array.from(weights);
    this.walls = Float64Array.from(
      walls.flatMap(({ normal, bound }) => [
        ...normal,
        normal[this.x] * along[0] - normal[this.y] * along[1],
        bound,
      ]),
    );
    this.lines = new Int32Array(lines.length);
    this.phases = new Int32Array(lines.length);
    this.falls = Int32Array.from(lines, ({ fall }) => fall);
    this.firsts = Int32Array.from(lines, ({ first }) => first);
    this.travelled = Int32Array.from(lines.flatMap(({ shifts }) => shifts));
    this.steps = Int32Array.from(lines.flatMap(({ step }) => step.slice(0, -1)));
    this.strides = Int32Array.from(lines.flatMap(({ strides }) => strides));
    this.measure();
  }

  /** Moves to the next run, which may be empty. */
  advance(): void {
    const { start, region } = this;
    let heap = this.x - 1;
    for (; heap >= 0 && ++start[heap] >= region.sizes[heap]; heap--) start[heap] = 0;
    if (heap < 0) this.nextLayer();
    this.measure();
  }

  /** Writes the position `offset` places into the run. */
  positionAt(offset: number, heaps: Int32Array): Int32Array {
    heaps.set(this.start);
    heaps[this.x] += offset * this.region.along[0];
    heaps[this.y] -= offset * this.region.along[1];
    return heaps;
  }

  private nextLayer(): void {
    const { phases, falls, travelled, steps, y } = this;
    this.done = ++this.layer > this.region.lastLayer;
    for (let step = 0; step < phases.length; step++) {
      if (++phases[step] < falls[step]) continue;
      phases[step] = 0;
      for (let at = step * y; at < (step + 1) * y; at++) travelled[at] += steps[at];
    }
  }

  private measure(): void {
    const { start, weights, walls, x, y } = this;
    const gain = this.region.along[0];
    const loss = this.region.along[1];
    this.length = 0;
    let rest = this.layer;
    for (let heap = 0; heap < x; heap++) rest -= weights[heap] * start[heap];
    let first = 0;
    if (weights[y] !== 1) for (; first < gain && rest % weights[y] !== 0; first++) rest -= weights[x];
    if (rest < 0 || first === gain) return;
    start[x] = first;
    start[y] = weights[y] === 1 ? rest : rest / weights[y];

    let low = 0;
    let high = loss === 1 ? start[y] : Math.floor(start[y] / loss);
    for (let wall = 0; wall < walls.length; wall += y + 3) {
      let room = walls[wall + y + 2];
      for (let heap = 0; heap <= y; heap++) room -= walls[wall + heap] * start[heap];
      const rise = walls[wall + y + 1];
      if (room >= low * rise && room >= high * rise) continue;
      if (rise > 0) high = Math.floor(room / rise) | 0;
      else if (rise < 0) low = Math.ceil(room / rise) | 0;
      if (rise === 0 || low > high) return;
    }
    start[x] += low * gain;
    start[y] -= low * loss;
    this.length = high - low + 1;
    this.numberLines(gain);
  }

  private numberLines(gain: number): void {
    const { start, lines, phases, travelled, strides, firsts, x, y } = this;
    for (let step = 0; step < lines.length; step++) {
      const stride = step * (y + 1);
      let line = firsts[step] + phases[step] * strides[stride];
      for (let heap = 0; heap < x; heap++)
        line += (start[heap] + travelled[step * y + heap]) * strides[stride + heap + 1];
      const last = start[x] + travelled[step * y + x];
      lines[step] = line + (gain === 1 ? last : Math.floor(last / gain));
    }
  }
}

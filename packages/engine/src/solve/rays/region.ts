/*
 * The positions that must be solved to know a box, and a number for each line through them.
 *
 * A line is the positions p + n*d for one step d. Positions are solved in layers of rising weighted total, so the moves
 * from a position are exactly the earlier positions on its lines, one line for each step. A solver keeps one summary a
 * line, and never lists a move.
 *
 * Moves may leave the box, so it is widened to a region between walls that no step crosses. In the bean game, (4, 4) has
 * a move to (0, 6). No step raises x + y, 2x + y or x + 2y, so the region of that corner is where x + y <= 8,
 * 2x + y <= 12 and x + 2y <= 12.
 */
import { gcd, range } from '../../support/integers';
import { dot, type Vector } from '../../support/vector';
import { stridesOf, volume } from '../grid';
import type { Rays } from './shape';

/** The positions p with `normal . p <= bound`. No step leaves them. */
interface Wall {
  readonly normal: Vector;
  readonly bound: number;
}

/**
 * How one step's lines are numbered. A step lowers the layer t by `fall`, so following it floor(t / fall) times ends
 * in one of the first `fall` layers, at the same point for the whole line. Neighbours in a layer get neighbouring numbers.
 */
export interface Lines {
  readonly step: Vector;
  readonly fall: number;
  readonly first: number;
  /** Added to that point's coordinates, all but the last, so that none is negative. */
  readonly shifts: Vector;
  /** For the first layers, then for each of those coordinates. */
  readonly strides: Vector;
  readonly count: number;
}

/** A set of positions that holds a box and is closed under moves, which may leave the box. */
export interface Region extends Rays {
  readonly walls: readonly Wall[];
  /** The least box around it. */
  readonly sizes: readonly number[];
  readonly lastLayer: number;
  /** From a position to its neighbour in a layer, the last two heaps change by `+along[0]` and `-along[1]`. */
  readonly along: readonly [number, number];
  readonly lines: readonly Lines[];
  readonly lineCount: number;
}

/** `corner` is the largest position wanted. There must be at least two heaps. */
export function closedRegion({ steps, weights }: Rays, corner: Vector): Region {
  const walls = candidateNormals(steps, weights)
    .filter((normal) => steps.every((step) => dot(normal, step) <= 0))
    .map((normal) => ({ normal, bound: dot(normal, corner) }));
  const sizes = corner.map((_, heap) => largestHeap(walls, heap) + 1);
  const lastLayer = dot(weights, corner);
  const [xWeight, yWeight] = weights.slice(-2);
  const common = Number(gcd(BigInt(xWeight), BigInt(yWeight)));
  const along = [yWeight / common, xWeight / common] as const;
  const lines: Lines[] = [];
  let lineCount = 0;
  for (const step of steps) {
    const numbered = numberLines(step, lineCount, { weights, sizes, lastLayer, along });
    lines.push(numbered);
    lineCount += numbered.count;
  }
  return { steps, weights, walls, sizes, lastLayer, along, lines, lineCount };
}

/** No normal has a negative entry, so a heap is largest when the others are empty. */
function largestHeap(walls: readonly Wall[], heap: number): number {
  const limiting = walls.filter(({ normal }) => normal[heap] > 0);
  return Math.min(...limiting.map(({ normal, bound }) => Math.floor(bound / normal[heap])));
}

/** Numbers one step's lines from `first` on, as the cells of a box that holds every point at which one ends. */
function numberLines(
  step: Vector,
  first: number,
  { weights, sizes, lastLayer, along }: Pick<Region, 'weights' | 'sizes' | 'lastLayer' | 'along'>,
): Lines {
  const fall = -dot(weights, step);
  const mostRepeats = Math.floor(lastLayer / fall);
  // The layer and the other heaps settle the last heap, so it is left out.
  const travel = step.slice(0, -1).map((change) => change * mostRepeats);
  const shifts = travel.map((distance) => Math.max(-distance, 0));
  const spans = travel.map((distance, heap) => sizes[heap] + Math.abs(distance));
  // Within a run, x takes only one value in every `along[0]`.
  const x = spans.length - 1;
  spans[x] = Math.ceil(spans[x] / along[0]);
  const box = [fall, ...spans];
  return { step, fall, first, shifts, strides: stridesOf(box), count: volume(box) };
}

/** The weights, each heap alone, totals of the first or last few, and pairs that some step leaves level. */
function candidateNormals(steps: readonly Vector[], weights: Vector): Vector[] {
  const heaps = range(weights.length);
  const totalOf = (isCounted: (heap: number) => boolean): Vector =>
    heaps.map((heap) => (isCounted(heap) ? 1 : 0));
  const normals = [weights];
  for (const heap of heaps) {
    normals.push(totalOf((other) => other === heap));
    normals.push(totalOf((other) => other <= heap));
    normals.push(totalOf((other) => other >= heap));
    for (const step of steps.filter((each) => each[heap] > 0)) {
      for (const lowered of heaps.filter((other) => step[other] < 0)) {
        const level = heaps.map(() => 0);
        level[heap] = -step[lowered];
        level[lowered] = step[heap];
        normals.push(level);
      }
    }
  }
  const distinct = new Map(normals.map((normal) => [normal.join(), normal]));
  return [...distinct.values()];
}

export function contains({ walls }: Region, heaps: Vector): boolean {
  return walls.every(({ normal, bound }) => dot(normal, heaps) <= bound);
}

/** Whether no step can be taken even once. */
export function isTerminal(steps: readonly Vector[], heaps: ArrayLike<number>): boolean {
  return steps.every((step) => step.some((change, i) => heaps[i] + change < 0));
}

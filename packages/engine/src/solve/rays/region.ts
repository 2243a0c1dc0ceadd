import { gcd, range } from '../../support/integers';
import { dot, type Vector } from '../../support/vector';
import { stridesOf, volume } from '../grid';
import type { Rays } from './shape';

/*
 * Positions are solved in layers of rising weighted total, so the moves from a position are exactly the earlier
 * positions on its lines, one line for each step. A solver keeps one summary a line, and never lists a move.
 */

/** The positions p with `normal . p <= bound`. No step leaves them. */
interface Wall {
  readonly normal: Vector;
  readonly bound: number;
}

/**
 * How one step's lines are numbered. A step lowers the layer t by `fall`, so following it floor(t / fall) times ends
 * in one of the first `fall` layers, at the same point for the whole line. Neighbours in a layer get neighbouring numbers.
 */
interface Lines {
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
  const sizes = corner.map(
    (_, i) =>
      1 +
      Math.min(...walls.map(({ normal, bound }) => (normal[i] ? Math.floor(bound / normal[i]) : Infinity))),
  );
  const lastLayer = dot(weights, corner);
  const [a, b] = weights.slice(-2);
  const common = Number(gcd(BigInt(a), BigInt(b)));
  const along = [b / common, a / common] as const;
  let lineCount = 0;
  const lines = steps.map((step): Lines => {
    const fall = -dot(weights, step);
    const travel = step.slice(0, -1).map((change) => change * Math.floor(lastLayer / fall));
    const spans = [fall, ...travel.map((distance, i) => sizes[i] + Math.abs(distance))];
    spans[spans.length - 1] = Math.ceil(spans[spans.length - 1] / along[0]);
    const shifts = travel.map((distance) => Math.max(-distance, 0));
    const first = lineCount;
    lineCount += volume(spans);
    return { step, fall, first, shifts, strides: stridesOf(spans), count: volume(spans) };
  });
  return { steps, weights, walls, sizes, lastLayer, along, lines, lineCount };
}

/** The weights, each heap alone, totals of the first or last few, and pairs that some step leaves level. */
function candidateNormals(steps: readonly Vector[], weights: Vector): Vector[] {
  const heaps = range(weights.length);
  const normals = heaps.flatMap((i) => [
    heaps.map((j) => Number(j === i)),
    heaps.map((j) => Number(j <= i)),
    heaps.map((j) => Number(j >= i)),
    ...steps.flatMap((step) =>
      heaps
        .filter((j) => step[i] > 0 && step[j] < 0)
        .map((j) => heaps.map((k) => (k === i ? -step[j] : k === j ? step[i] : 0))),
    ),
  ]);
  return [...new Map([weights, ...normals].map((normal) => [normal.join(), normal])).values()];
}

export function contains({ walls }: Region, heaps: Vector): boolean {
  return walls.every(({ normal, bound }) => dot(normal, heaps) <= bound);
}

/** Whether no step can be taken even once. */
export function isTerminal(steps: readonly Vector[], heaps: ArrayLike<number>): boolean {
  return steps.every((step) => step.some((change, i) => heaps[i] + change < 0));
}

import type { Heaps } from '../../game/position';
import type { CacheKey } from '../../support/cache';
import type { Vector } from '../../support/vector';
import { isPauseDue, reserve, type Context, type Stream, type Work } from '../../support/work';
import { cellAt, gridBytes, indexOf, volume, type Goal, type Grid } from '../grid';
import type { Values } from '../lookup';
import type { Estimate } from '../method';
import { rayOutcomes, rayOutcomesBytes } from './outcomes';
import { closedRegion, contains, type Region } from './region';
import type { Rays } from './shape';
import { rayValues, rayValuesBytes } from './values';

/** Runs need two heaps, so a game of one gets another in front that is always empty. */
function regionFor({ steps, weights }: Rays, corner: Vector): Region {
  if (corner.length > 1) return closedRegion({ steps, weights }, corner);
  return closedRegion({ steps: steps.map((step) => [0, ...step]), weights: [1, ...weights] }, [0, ...corner]);
}

function bytesFor(region: Region, kept: readonly number[], goal: Goal): number {
  const bytes = goal.show === 'outcome' ? rayOutcomesBytes(region, kept) : rayValuesBytes(region, kept, goal);
  const fitsIndices = Math.max(region.lineCount, region.lastLayer) < 2 ** 31 && volume(kept) < 2 ** 53;
  return fitsIndices || bytes > 2 ** 33 ? bytes : Infinity;
}

/** Outcomes cost a few jumps for each run of a layer. Other values cost a few steps for each position too. */
function estimateSweep(region: Region, kept: readonly number[], goal: Goal): Estimate {
  const lines = region.steps.length;
  const runs = (region.lastLayer + 1) * volume(region.sizes.slice(0, -2));
  const valued = goal.show === 'outcome' ? 0 : volume(region.sizes);
  const bytes = bytesFor(region, kept, goal);
  return { steps: runs * (16 + 6 * lines) + valued * 2 * lines, bytes, sureBytes: () => bytes };
}

function sweep(region: Region, kept: readonly number[], goal: Goal): Work<Grid> {
  return goal.show === 'outcome' ? rayOutcomes(region, kept, goal.misere) : rayValues(region, kept, goal);
}

const padded = (values: Vector, first: number): Vector => (values.length > 1 ? values : [first, ...values]);
const cornerOf = (sizes: Vector): Vector => sizes.map((size) => size - 1);

export function estimateRayGrid(rays: Rays, sizes: Vector, goal: Goal): Estimate {
  return estimateSweep(regionFor(rays, cornerOf(sizes)), padded(sizes, 1), goal);
}

export function* rayGrid(rays: Rays, sizes: Vector, goal: Goal): Work<Grid> {
  return { ...(yield* sweep(regionFor(rays, cornerOf(sizes)), padded(sizes, 1), goal)), sizes };
}

export function estimateRayLookup(rays: Rays, heaps: Vector, goal: Goal): Estimate {
  const region = regionFor(rays, heaps);
  return estimateSweep(region, region.sizes, goal);
}

/** Solves all that a position can reach, or reuses a region that holds it. */
export function* rayLookup(rays: Rays, heaps: Vector, goal: Goal, context: Context): Work<Values> {
  type Solved = { corner: Vector; region: Region; grid: Grid };
  const key: CacheKey<Solved> = `rays ${goal.show} ${goal.misere} ${rays.steps.join(';')}`;
  let solved = context.cache.get(key);
  if (!solved || !contains(solved.region, padded(heaps, 0))) {
    const bytes = (corner: Vector): number => estimateRayLookup(rays, corner, goal).bytes;
    const earlier = solved?.corner ?? heaps;
    // Room to spare, so that a list of growing positions is solved a few times and not once each.
    const roomy = heaps.map((heap, i) =>
      heap > earlier[i] ? Math.max(heap, Math.ceil(1.3 * earlier[i])) : earlier[i],
    );
    const affordable = bytes(roomy) <= Math.min(context.memory, 3 * (bytes(earlier) + bytes(heaps)));
    const corner = affordable ? roomy : heaps;
    reserve(context, bytes(corner));
    const region = regionFor(rays, corner);
    const grid = yield* sweep(region, region.sizes, goal);
    solved = context.cache.set(key, { corner, region, grid }, gridBytes(grid));
  }
  const { grid } = solved;
  return (each) => cellAt(grid, indexOf(grid.sizes, padded(each, 0)));
}

/** The positions one move away that are `wanted`. */
export function* rayOptions(
  { steps }: Rays,
  heaps: Vector,
  wanted: (heaps: Vector) => boolean,
): Stream<Heaps> {
  for (const step of steps) {
    const next = [...heaps];
    for (;;) {
      for (let i = 0; i < next.length; i++) next[i] += step[i];
      if (next.some((heap) => heap < 0)) break;
      if (wanted(next)) yield next.map(BigInt);
      else if (isPauseDue(32)) yield;
    }
  }
}

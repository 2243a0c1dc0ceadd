import type { Heaps } from '../../game/position';
import type { CacheKey } from '../../support/cache';
import type { Vector } from '../../support/vector';
import { reserve, type Context, type Stream, type Work } from '../../support/work';
import { cellAt, gridBytes, indexOf, volume, type Goal, type Grid } from '../grid';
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

function sweep(region: Region, kept: readonly number[], goal: Goal): Work<Grid> {
  return goal.show === 'outcome' ? rayOutcomes(region, kept, goal.misere) : rayValues(region, kept, goal);
}

const padded = (values: Vector, first: number): Vector => (values.length > 1 ? values : [first, ...values]);
const cornerOf = (sizes: Vector): Vector => sizes.map((size) => size - 1);

export function rayGridBytes(rays: Rays, sizes: Vector, goal: Goal): number {
  return bytesFor(regionFor(rays, cornerOf(sizes)), padded(sizes, 1), goal);
}

export function* rayGrid(rays: Rays, sizes: Vector, goal: Goal): Work<Grid> {
  return { ...(yield* sweep(regionFor(rays, cornerOf(sizes)), padded(sizes, 1), goal)), sizes };
}

export function rayLookupBytes(rays: Rays, heaps: Vector, goal: Goal): number {
  const region = regionFor(rays, heaps);
  return bytesFor(region, region.sizes, goal);
}

/** Solves all that a position can reach, or reuses a region that holds it. */
export function* rayLookup(
  rays: Rays,
  heaps: Vector,
  goal: Goal,
  context: Context,
): Work<(heaps: Vector) => number> {
  type Solved = { corner: Vector; region: Region; grid: Grid };
  const key: CacheKey<Solved> = `rays ${goal.show} ${goal.misere} ${rays.steps.join(';')}`;
  let solved = context.cache.get(key);
  if (!solved || !contains(solved.region, padded(heaps, 0))) {
    const bytes = (corner: Vector): number => rayLookupBytes(rays, corner, goal);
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
    for (let count = 1; step.every((change, i) => (next[i] += change) >= 0); count++) {
      if (wanted(next)) yield next.map(BigInt);
      else if (count % 8192 === 0) yield;
    }
  }
}

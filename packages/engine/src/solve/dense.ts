import type { CacheKey } from '../base/cache';
import { SLICE, type Context, type Work } from '../base/work';
import type { Ruleset } from '../rules/ruleset';
import { denseBytes, DenseTable } from './dense-table';
import { volume, type Goal, type Grid } from './grid';

/** `undefined` when play can cycle or reaches too far, which only a search can handle. */
export function* denseGrid(
  ruleset: Ruleset,
  sizes: readonly number[],
  goal: Goal,
  context: Context,
): Work<Grid | undefined> {
  const table = new DenseTable(ruleset, sizes, goal);
  const cells = new (goal.show === 'outcome' ? Int8Array : Int32Array)(volume(sizes));
  const heaps = sizes.map(() => 0);
  let index = 0;
  /** Fills cells in order, until the slice is spent or a cell needs others first. */
  const fill = (): void => {
    for (; index < cells.length && table.effort < SLICE; index++) {
      const value = table.tryToSolve(heaps);
      if (value === undefined) return;
      cells[index] = value;
      for (let i = heaps.length - 1; i >= 0 && ++heaps[i] === sizes[i]; i--) heaps[i] = 0;
    }
  };
  for (fill(); index < cells.length; fill()) {
    const done = index / cells.length;
    if (!(yield* table.solve(heaps, context.memory - cells.byteLength, done))) return undefined;
    if (table.isPauseDue()) yield done;
  }
  return { sizes, cells };
}

/** Solves all that a position can reach, adding to the table of earlier questions. */
export function* denseLookup(
  ruleset: Ruleset,
  heaps: readonly number[],
  goal: Goal,
  context: Context,
): Work<((heaps: readonly number[]) => number) | undefined> {
  const key: CacheKey<DenseTable> = `dense ${goal.show} ${goal.misere} ${ruleset.key}`;
  const sizes = heaps.map((heap) => heap + 1);
  const earlier = context.cache.take(key);
  const merged = sizes.map((size, i) => Math.max(size, earlier?.sizes[i] ?? 0));
  const isWorthKeeping = earlier && denseBytes(merged, goal) <= Math.max(context.memory / 8, earlier.bytes);
  const table = isWorthKeeping ? earlier : new DenseTable(ruleset, sizes, goal);
  try {
    if (!(yield* table.growTo(sizes, context.memory)) || !(yield* table.solve(heaps, context.memory)))
      return undefined;
    return table.snapshot();
  } finally {
    table.dropWaiting();
    context.cache.set(key, table, table.bytes);
  }
}

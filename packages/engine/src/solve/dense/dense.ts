import type { Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { SLICE, type Context, type Work } from '../../support/work';
import { subtract, variable, type LinearTerm } from '../../terms/terms';
import { indexOf, nextInRows, volume, type Goal, type Grid } from '../grid';
import type { Values } from '../lookup';
import { denseBytes, DenseTable } from './dense-table';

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
  const advance = heapsGrow(ruleset) ? nextOnDiagonals : nextInRows;
  let filled = 0;
  /** Fills cells in order, until the slice is spent or a cell needs others first. */
  const fill = (): void => {
    for (; filled < cells.length && table.effort < SLICE; filled++, advance(heaps, sizes)) {
      const value = table.tryToSolve(heaps);
      if (value === undefined) return;
      cells[indexOf(sizes, heaps)] = value;
    }
  };
  for (fill(); filled < cells.length; fill()) {
    const done = filled / cells.length;
    if (!(yield* table.solve(heaps, context.memory - cells.byteLength, done))) return undefined;
    if (table.isPauseDue()) yield done;
  }
  return { sizes, cells };
}

// Any order gives the same values, but a good one seldom meets an unsolved cell: rows, unless beans cross between heaps.

function heapsGrow({ heaps, rules }: Ruleset): boolean {
  const grows = (result: LinearTerm, heap: number): boolean =>
    subtract(result, variable(heap)).terms.some(({ factor }) => factor > 0n);
  return heaps.length > 1 && rules.some(({ results }) => results.some(grows));
}

/** As `nextInRows`, but the last two heaps go by rising total. */
function nextOnDiagonals(heaps: number[], sizes: readonly number[]): void {
  const x = heaps.length - 2;
  const y = heaps.length - 1;
  heaps[x]++;
  if (heaps[x] < sizes[x] && heaps[y] > 0) {
    heaps[y]--;
    return;
  }
  const total = (heaps[x] + heaps[y]) % (sizes[x] + sizes[y] - 1);
  heaps[y] = Math.min(total, sizes[y] - 1);
  heaps[x] = total - heaps[y];
  if (total === 0) nextInRows(heaps, sizes, x);
}

/** Solves all that a position can reach, adding to the table of earlier questions. */
export function* denseLookup(
  ruleset: Ruleset,
  heaps: readonly number[],
  goal: Goal,
  context: Context,
): Work<Values | undefined> {
  const key: CacheKey<DenseTable> = `dense ${goal.show} ${goal.misere} ${ruleset.key}`;
  const sizes = heaps.map((heap) => heap + 1);
  const earlier = context.cache.take(key);
  const merged = sizes.map((size, i) => Math.max(size, earlier?.sizes[i] ?? 0));
  const isWorthKeeping = earlier && denseBytes(merged, goal) <= Math.max(context.memory / 8, earlier.bytes);
  const table = isWorthKeeping ? earlier : new DenseTable(ruleset, sizes, goal);
  let hasFailed = false;
  try {
    const hasRoom = yield* table.growTo(sizes, context.memory);
    hasFailed = !hasRoom || !(yield* table.solve(heaps, context.memory));
    return hasFailed ? undefined : table.snapshot();
  } finally {
    table.dropWaiting();
    // The next method needs the memory of a table that failed.
    if (!hasFailed) context.cache.set(key, table, table.bytes);
  }
}

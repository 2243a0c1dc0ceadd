import { namesOfHeaps, type Game } from '../game/game';
import type { Ruleset } from '../game/ruleset';
import { rulesFor } from '../methods/whole-game';
import { DRAW, gridBytes, NO_POSITION, volume, type Goal, type Grid, type Show } from '../solve/grid';
import { raysOf } from '../solve/rays/shape';
import { planGrid, SEARCHED_CELL_BYTES, searchedGrid, sumGrid, type Plan } from '../solve/tabulate';
import type { CacheKey } from '../support/cache';
import { BeanGameError, isLimit } from '../support/errors';
import { lastPassing, range, toCount, type Count } from '../support/integers';
import { inChunks, outOfMemory, reserve, scaled, type Context, type Work } from '../support/work';
import { gameOf, heapsOfParts, type GameRequest } from './game-request';
import { inTime, readCount, readWord, type QuestionOptions } from './options';
import { SHOWS } from './solve';

export interface TableOptions extends QuestionOptions {
  /** The table covers heaps from 0 to `size - 1`. */
  readonly size: number;
  /** How many, for a game that takes any number. */
  readonly heaps?: number;
  readonly show?: Show;
}

export interface Summary {
  readonly positions: Count;
  readonly losing: Count;
  readonly winning: Count;
  readonly draw: Count;
  /** With `show: 'grundy'`. */
  readonly maxGrundy?: Count;
  readonly sumGrundy?: Count;
}

/** What a table is of, and its totals. */
export interface TableFacts extends Goal {
  readonly game: string;
  readonly size: number;
  /** A name for each heap. */
  readonly names: readonly string[];
  /** How many of the heaps belong to each part of a sum. */
  readonly parts: readonly number[];
  readonly summary: Summary;
  /** The largest value in any cell. */
  readonly largest: number;
}

export interface TableData extends TableFacts {
  readonly grid: Grid;
}

export type TableRequest = GameRequest & TableOptions;

/** The table is shared with the cache: copy its grid before transferring it. */
export function* table(request: TableRequest, context: Context): Work<TableData> {
  const game = gameOf(request, context);
  const size = readCount('size', request.size);
  const parts = heapsOfParts(game, request.heaps);
  const goal = { show: readWord('value to show', request.show ?? 'outcome', SHOWS), misere: game.misere };
  if (goal.show === 'grundy' && goal.misere) {
    throw new BeanGameError('bad-option', 'Misère play has no Grundy values. Show outcomes or remoteness.');
  }
  const key: CacheKey<TableData> = `table ${size} ${parts} ${goal.show} ${game.text}`;
  const known = context.cache.get(key);
  if (known) return known;
  const plan = planTable(game, parts, size, goal, context);
  if (!(plan.bytes <= context.memory)) {
    const fits = (each: bigint): boolean =>
      planTable(game, parts, Number(each), goal, context).bytes <= context.memory;
    const largest = lastPassing(1n, BigInt(Math.min(size, 2 ** 40)), fits).toLocaleString('en');
    throw outOfMemory(context, plan.bytes, `The largest size that fits is ${largest}.`);
  }
  const grid = yield* inTime(
    scaled(plan.run(), (done) => 0.97 * done),
    context,
  );
  const totals = yield* scaled(summarize(grid, goal), (done) => 0.97 + 0.03 * done);
  const names = namesOfHeaps(game, grid.sizes.length);
  return context.cache.set(
    key,
    { game: game.text, size, names, parts, ...goal, ...totals, grid },
    gridBytes(grid),
  );
}

function planTable(game: Game, parts: readonly number[], size: number, goal: Goal, context: Context): Plan {
  const cube = (heaps: number): number[] => range(heaps).map(() => size);
  const rulesets = game.summands.flatMap((summand, part) =>
    summand.traits.has('heapwise')
      ? range(parts[part]).map(() => summand.rules(1))
      : summand.rules(parts[part]),
  );
  const sizes = cube(parts.reduce((a, b) => a + b));
  if (rulesets.length === 1) return planGrid(rulesets[0], sizes, goal, context);

  const [summand, other] = game.summands;
  const together =
    other || summand.traits.has('splits') ? undefined : rulesFor(summand, sizes.length, context);
  const whole = together
    ? planGrid(together, sizes, goal, context)
    : { bytes: SEARCHED_CELL_BYTES * volume(sizes), run: () => searchedGrid(rulesets, sizes, goal, context) };
  const raysFit = together && raysOf(together) && goal.show === 'outcome' && sizes.length <= 3;
  if (goal.misere || goal.show === 'remoteness' || raysFit) return whole;

  const planOf = (ruleset: Ruleset): Plan =>
    planGrid(ruleset, cube(ruleset.heaps.length), { ...goal, show: 'grundy' }, context);
  function* run(): Work<Grid> {
    const grids = new Map<Ruleset, Grid>();
    try {
      for (const ruleset of new Set(rulesets))
        grids.set(ruleset, yield* scaled(planOf(ruleset).run(), () => undefined));
    } catch (error) {
      // A part that can cycle has no Grundy values, but the sum still has outcomes.
      if (!(error instanceof BeanGameError) || isLimit(error) || goal.show === 'grundy') throw error;
      reserve(context, whole.bytes);
      return yield* whole.run();
    }
    return yield* sumGrid(
      rulesets.flatMap((ruleset) => grids.get(ruleset) ?? []),
      goal,
    );
  }
  const cellBytes = (goal.show === 'grundy' ? 4 : 1) * volume(sizes);
  return { bytes: cellBytes + Math.max(...rulesets.map((ruleset) => planOf(ruleset).bytes)), run };
}

function* summarize(grid: Grid, { show, misere }: Goal): Work<Pick<TableFacts, 'summary' | 'largest'>> {
  const cells = grid.cells ?? new Int8Array();
  // Losing cells are those equal to 0, or for remoteness those of one parity.
  const [mask, losingBits] = show === 'remoteness' ? [1, Number(misere)] : [-1, 0];
  let [losing, draw, missing, largest, total] = [grid.losing?.length ?? 0, 0, 0, 0, 0n];
  yield* inChunks(cells.length, (from, to) => {
    // A chunk's sum is exact as a number.
    let sum = 0;
    for (let index = from; index < to; index++) {
      const cell = cells[index];
      if (cell === DRAW) draw++;
      else if (cell === NO_POSITION) missing++;
      else {
        if ((cell & mask) === losingBits) losing++;
        if (cell > largest) largest = cell;
        sum += cell;
      }
    }
    total += BigInt(sum);
  });
  const positions = volume(grid.sizes) - missing;
  const grundy = show === 'grundy' ? { maxGrundy: largest, sumGrundy: toCount(total) } : {};
  return { summary: { positions, losing, winning: positions - losing - draw, draw, ...grundy }, largest };
}

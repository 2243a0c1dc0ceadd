import type { Ruleset } from '../game/ruleset';
import { BeanGameError } from '../support/errors';
import { reserve, SLICE, type Context, type Work } from '../support/work';
import { holds } from '../terms/evaluate';
import { denseGrid } from './dense/dense';
import { denseBytes } from './dense/dense-table';
import { DRAW, heapsAt, LOSING, NO_POSITION, volume, WINNING, type Goal, type Grid } from './grid';
import { recurrenceOf, sequenceGrid } from './one-heap';
import { rayGrid, rayGridBytes } from './rays/rays';
import { raysOf } from './rays/shape';
import { search, type State } from './search/search';
import { BYTES_PER_HEAP } from './sequence';
import { subtractionOf } from './subtraction/shape';
import { sieve } from './subtraction/sieve';

/** A way to fill a grid, with its memory known beforehand. */
export interface Plan {
  readonly bytes: number;
  run(): Work<Grid>;
}

/** The fastest method for the shape of the rules that fits in memory, or else the smallest. */
export function planGrid(ruleset: Ruleset, sizes: readonly number[], goal: Goal, context: Context): Plan {
  const plans: Plan[] = [];
  const rays = raysOf(ruleset);
  if (rays) plans.push({ bytes: rayGridBytes(rays, sizes, goal), run: () => rayGrid(rays, sizes, goal) });
  if (goal.show === 'outcome' && subtractionOf(ruleset)) {
    const run = function* (): Work<Grid> {
      return { sizes, cells: yield* sieve(ruleset, sizes[0], goal.misere) };
    };
    plans.push({ bytes: denseBytes(sizes, goal), run });
  }
  const recurrence = recurrenceOf(ruleset, goal);
  if (recurrence) {
    plans.push({
      bytes: BYTES_PER_HEAP * sizes[0],
      run: () => sequenceGrid(recurrence, sizes[0], goal, context),
    });
  } else {
    const cellGoal = ruleset.splits ? { ...goal, show: 'grundy' as const } : goal;
    plans.push({
      bytes: 2 * denseBytes(sizes, cellGoal),
      run: () => generalGrid(ruleset, sizes, goal, context),
    });
  }
  return (
    plans.find(({ bytes }) => bytes <= context.memory) ?? plans.reduce((a, b) => (b.bytes < a.bytes ? b : a))
  );
}

/** The values of every position in a box, by a retrograde solve. */
export function tabulate(
  ruleset: Ruleset,
  sizes: readonly number[],
  goal: Goal,
  context: Context,
): Work<Grid> {
  const plan = planGrid(ruleset, sizes, goal, context);
  reserve(context, plan.bytes);
  return plan.run();
}

function* generalGrid(ruleset: Ruleset, sizes: readonly number[], goal: Goal, context: Context): Work<Grid> {
  // The parts of a split combine only by their Grundy values.
  if (!ruleset.splits || (!goal.misere && goal.show !== 'remoteness')) {
    const grid = yield* denseGrid(
      ruleset,
      sizes,
      ruleset.splits ? { ...goal, show: 'grundy' } : goal,
      context,
    );
    if (grid?.cells && ruleset.splits && goal.show === 'outcome') {
      return { sizes, cells: Int8Array.from(grid.cells, (value) => Math.min(value, WINNING)) };
    }
    if (grid) return grid;
  }
  return yield* searchedGrid([ruleset], sizes, goal, context);
}

/** A grid by the plain search, for one game or for one-heap games side by side. */
export function* searchedGrid(
  rulesets: readonly Ruleset[],
  sizes: readonly number[],
  goal: Goal,
  context: Context,
): Work<Grid> {
  reserve(context, SEARCHED_CELL_BYTES * volume(sizes));
  const cells = new Int32Array(volume(sizes));
  const stateAt = (index: number): State | undefined => {
    const heaps = heapsAt(sizes, index).map(BigInt);
    const state = rulesets.map((ruleset) => [ruleset, heaps.splice(0, ruleset.heaps.length)] as const);
    return state.every(([{ where }, own]) => holds(where, own)) ? state : undefined;
  };
  function* roots(): Generator<State> {
    for (let index = 0; index < cells.length; index++) yield stateAt(index) ?? [];
  }
  const name = [...new Set(rulesets.map(({ key }) => key))].join(' + ');
  const valueOf = yield* search(name, roots(), goal.misere, context);
  for (let index = 0; index < cells.length; index++) {
    if (index % 1024 === 1023) yield;
    const state = stateAt(index);
    cells[index] = state ? valueOf(state, goal.show) : NO_POSITION;
    if (goal.show === 'grundy' && cells[index] === DRAW) {
      const message = `Play can cycle from ${heapsAt(sizes, index).join(' ')}, so it has no Grundy value. Show outcomes or remoteness.`;
      throw new BeanGameError('bad-option', message);
    }
  }
  return { sizes, cells };
}

/** The least that the plain search keeps for a position. */
export const SEARCHED_CELL_BYTES = 200;

/** The Sprague-Grundy theorem: the value of games side by side is the nim-sum of their values. */
export function* sumGrid(parts: readonly Grid[], { show }: Goal): Work<Grid> {
  const sizes = parts.flatMap((part) => part.sizes);
  const values = parts.map(({ cells }) => cells ?? new Int8Array());
  const counts = values.map(({ length }) => length);
  const last = values[values.length - 1];
  const cells = new (show === 'outcome' ? Int8Array : Int32Array)(volume(sizes));
  const fillRow = (row: number): void => {
    const others = heapsAt(counts, row)
      .slice(0, -1)
      .map((index, part) => values[part][index]);
    const sum = others.includes(NO_POSITION) ? NO_POSITION : others.reduce((a, b) => a ^ b, 0);
    for (let i = 0; i < last.length; i++) {
      if (sum === NO_POSITION || last[i] === NO_POSITION) cells[row + i] = NO_POSITION;
      else cells[row + i] = show === 'grundy' ? sum ^ last[i] : sum === last[i] ? LOSING : WINNING;
    }
  };
  for (let row = 0, effort = 0; row < cells.length; row += last.length) {
    fillRow(row);
    if ((effort += last.length + 60) < SLICE) continue;
    effort = 0;
    yield row / cells.length;
  }
  return { sizes, cells };
}

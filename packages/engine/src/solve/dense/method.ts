import type { Ruleset } from '../../game/ruleset';
import { inChunks, scaled } from '../../support/work';
import { leaves } from '../../terms/terms';
import { goalOfCells } from '../goal-of-cells';
import { WINNING } from '../grid';
import { lookupOfTable } from '../lookup';
import type { Method } from '../method';
import { mostMoves, onlyLowers } from '../move-bounds';
import { stepsForEveryMove } from '../moves-estimate';
import { recurrenceOf } from '../one-heap';
import { boxAround } from '../problems';
import { raysOf } from '../rays/shape';
import { isAlwaysExact } from './compile';
import { denseGrid, denseLookup } from './dense';
import { denseBytes } from './dense-table';
import { MOST_STEPS } from './listing';

/** With more heaps than this, the region that the rays need may be far larger than the box that play reaches. */
const MOST_RAY_HEAPS = 3;

/** The most that listing one move counts. A term that is not always exact in doubles may have to be worked out again in bigints. */
const STEPS_PER_MOVE = { exact: 16, other: 512 };
/** The stack of waiting cells may be half empty, and is allowed three times its size. */
const BYTES_PER_WAITING_CELL = 24;

/** Whether no cycle, move out of the box or overlong list of moves can make the table give up. */
function isSureToFinish(ruleset: Ruleset, sizes: readonly number[]): boolean {
  const terms = ruleset.rules.flatMap(({ results, legal }) => [
    ...results,
    ...leaves(legal).map(({ sum }) => sum),
  ]);
  const steps = terms.every(isAlwaysExact) ? STEPS_PER_MOVE.exact : STEPS_PER_MOVE.other;
  return onlyLowers(ruleset, sizes) && steps * mostMoves(ruleset, sizes) <= MOST_STEPS;
}

/** Each move takes a bean, and each position on the way down may put all its moves on the stack. */
function mostWaitingBytes(ruleset: Ruleset, sizes: readonly number[]): number {
  const beans = sizes.reduce((a, b) => a + b);
  const parts = ruleset.splits ? Math.max(...ruleset.rules.map(({ results }) => results.length)) : 1;
  return BYTES_PER_WAITING_CELL * beans * parts * mostMoves(ruleset, sizes);
}

/** Any rules that cannot cycle, by trying every move in a flat array. */
export const denseMethod: Method = {
  name: 'dense',
  supports: ['misere', 'splits', 'restricted', 'counters', 'coins'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const cellGoal = goalOfCells(ruleset, goal);
    if (!cellGoal || recurrenceOf(ruleset, goal)) return undefined;
    // The table that grows as moves leave the box, and the box itself.
    const bytes = 2 * denseBytes(sizes, cellGoal);
    return {
      steps: stepsForEveryMove([ruleset], sizes),
      bytes,
      sureBytes: () => (isSureToFinish(ruleset, sizes) ? bytes : Infinity),
      isRough: true,
      *run(context) {
        const grid = yield* denseGrid(ruleset, sizes, cellGoal, context);
        if (!grid?.cells || cellGoal.show === goal.show) return grid;
        const values = grid.cells;
        const cells = new Int8Array(values.length);
        const toOutcomes = inChunks(cells.length, (from, to) => {
          for (let i = from; i < to; i++) cells[i] = Math.min(values[i], WINNING);
        });
        yield* scaled(toOutcomes, () => 1);
        return { sizes, cells };
      },
    };
  },

  component({ ruleset, heaps, goal }) {
    const cellGoal = goalOfCells(ruleset, goal);
    // Where these faster methods lack the memory, this one would lack the time.
    const hasFasterMethod =
      (heaps.length <= MOST_RAY_HEAPS && raysOf(ruleset)) || recurrenceOf(ruleset, goal);
    if (!cellGoal || hasFasterMethod) return undefined;
    const sizes = boxAround(heaps);
    return {
      steps: stepsForEveryMove([ruleset], sizes),
      bytes: denseBytes(sizes, cellGoal),
      sureBytes: () =>
        isSureToFinish(ruleset, sizes)
          ? denseBytes(sizes, cellGoal) + mostWaitingBytes(ruleset, sizes)
          : Infinity,
      isRough: true,
      *run(context) {
        const values = yield* denseLookup(ruleset, heaps.map(Number), cellGoal, context);
        return values && lookupOfTable(values);
      },
    };
  },
};

import { goalOfCells } from '../goal-of-cells';
import { WINNING } from '../grid';
import { lookupOfTable } from '../lookup';
import type { Method } from '../method';
import { stepsForEveryMove } from '../moves-estimate';
import { recurrenceOf } from '../one-heap';
import { boxAround } from '../problems';
import { raysOf } from '../rays/shape';
import { denseGrid, denseLookup } from './dense';
import { denseBytes } from './dense-table';

/** With more heaps than this, the region that the rays need may be far larger than the box that play reaches. */
const MOST_RAY_HEAPS = 3;

/** Any rules that cannot cycle, by trying every move in a flat array. */
export const denseMethod: Method = {
  name: 'dense',
  supports: ['misere', 'splits', 'restricted', 'counters', 'coins'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const cellGoal = goalOfCells(ruleset, goal);
    if (!cellGoal || recurrenceOf(ruleset, goal)) return undefined;
    return {
      steps: stepsForEveryMove([ruleset], sizes),
      // The table that grows as moves leave the box, and the box itself.
      bytes: 2 * denseBytes(sizes, cellGoal),
      isRough: true,
      *run(context) {
        const grid = yield* denseGrid(ruleset, sizes, cellGoal, context);
        if (!grid?.cells || cellGoal.show === goal.show) return grid;
        return { sizes, cells: Int8Array.from(grid.cells, (value) => Math.min(value, WINNING)) };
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
      isRough: true,
      *run(context) {
        const values = yield* denseLookup(ruleset, heaps.map(Number), cellGoal, context);
        return values && lookupOfTable(values);
      },
    };
  },
};

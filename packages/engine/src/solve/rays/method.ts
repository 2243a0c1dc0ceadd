import type { Work } from '../../support/work';
import { lookupOfTable, type Lookup } from '../lookup';
import type { Method } from '../method';
import { estimateRayGrid, estimateRayLookup, rayGrid, rayLookup, rayOptions } from './rays';
import { raysOf } from './shape';

/** Rules whose every move is a multiple of a fixed step, as in the bean game, Nim and Wythoff's game. */
export const raysMethod: Method = {
  name: 'rays',
  supports: ['misere', 'counters'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const rays = raysOf(ruleset);
    return rays && { ...estimateRayGrid(rays, sizes, goal), run: () => rayGrid(rays, sizes, goal) };
  },

  component({ ruleset, heaps, goal }) {
    const rays = raysOf(ruleset);
    const corner = heaps.map(Number);
    return (
      rays && {
        ...estimateRayLookup(rays, corner, goal),
        *run(context): Work<Lookup> {
          const values = yield* rayLookup(rays, corner, goal, context);
          return {
            ...lookupOfTable(values),
            options: (from, value) => rayOptions(rays, from.map(Number), (each) => values(each) === value),
          };
        },
      }
    );
  },
};

import type { CacheKey } from '../base/cache';
import { range } from '../base/integers';
import type { Context, Work } from '../base/work';
import type { Ruleset } from '../rules/ruleset';
import { TRUE } from '../rules/terms';
import type { Goal } from '../solve/grid';
import { provedPeriod, type Period } from '../solve/sequence';
import { tabulate } from '../solve/tabulate';
import { isEmpty, ONLY_FIRST, product } from './automaton';
import { Stuck } from './effort';
import { arenaOf, testClaim } from './induction';
import { periodicAutomaton } from './periodic';
import type { Relation } from './relations';

/** A one-heap game's values, with a proved period and for each value the moves that reach it. */
export interface PeriodicValues {
  readonly values: Int32Array;
  readonly period: Period;
  readonly reaching: readonly (readonly Relation[])[];
}

const MOST_HEAPS = 2 ** 13;

/**
 * Guesses a period from a table of at most `limit` heaps, and proves it a value at a time: the heaps of Grundy value
 * g are the losing positions of the game that is left once those of smaller values are taken away.
 */
export function* periodByAutomata(
  ruleset: Ruleset,
  goal: Goal,
  limit: number,
  context: Context,
): Work<PeriodicValues> {
  const { memory, cache } = context;
  const key: CacheKey<PeriodicValues> = `periodic ${goal.misere} ${limit} ${ruleset.key}`;
  const known = cache.get(key);
  if (known) return known;
  if (ruleset.where.key !== TRUE.key) throw new Stuck('logic');
  const arena = yield* arenaOf(ruleset, goal.misere, memory);
  function* prove(values: Int32Array, period: Period): Work<PeriodicValues | undefined> {
    const reaching: Relation[][] = [];
    let { liable } = arena;
    for (const value of range(goal.misere ? 1 : Math.max(...values) + 1)) {
      const heaps = yield* periodicAutomaton(period, 1, ([heap]) => values[heap] === value, memory);
      const { failures, entering } = yield* testClaim({ ...arena, liable }, heaps, memory);
      if (!isEmpty(failures)) return undefined;
      reaching.push(entering);
      liable = yield* product(liable, ONLY_FIRST, heaps, memory);
    }
    return { values, period, reaching };
  }
  for (let size = 32; size < 2 * Math.min(limit, MOST_HEAPS); size *= 2) {
    const { cells } = yield* tabulate(ruleset, [Math.min(size, limit)], goal, context);
    const values = Int32Array.from(cells ?? []);
    const period = yield* provedPeriod(values, ({ preperiod, period }) => 2 * (preperiod + period));
    const found = period && (yield* prove(values, period));
    if (found)
      return cache.set(
        key,
        found,
        found.reaching
          .flat()
          .reduce((bytes, { pairs }) => bytes + 3 * pairs.next.byteLength, values.byteLength),
      );
  }
  throw new Stuck('size');
}

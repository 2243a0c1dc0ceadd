import { ProofAbandoned } from '../automata/abandoned';
import { isEmpty, ONLY_FIRST, product } from '../automata/automaton';
import { provedPeriod, type Period } from '../solve/sequence';
import type { CacheKey } from '../support/cache';
import { range } from '../support/integers';
import type { Context, Work } from '../support/work';
import { TRUE } from '../terms/terms';
import type { FixedArityGame } from './fixed-arity-game';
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
  game: FixedArityGame,
  limit: number,
  context: Context,
): Work<PeriodicValues> {
  const { ruleset, misere } = game;
  const { memory, cache } = context;
  const key: CacheKey<PeriodicValues> = `periodic ${misere} ${limit} ${ruleset.key}`;
  const known = cache.get(key);
  if (known) return known;
  if (ruleset.where.key !== TRUE.key) throw new ProofAbandoned('logic');
  const arena = yield* arenaOf(ruleset, misere, memory);
  function* prove(values: Int32Array, period: Period): Work<PeriodicValues | undefined> {
    const reaching: Relation[][] = [];
    let { canLose } = arena;
    for (const value of range(misere ? 1 : Math.max(...values) + 1)) {
      const heaps = yield* periodicAutomaton(period, 1, ([heap]) => values[heap] === value, memory);
      const { failures, entering } = yield* testClaim({ ...arena, canLose }, heaps, memory);
      if (!isEmpty(failures)) return undefined;
      reaching.push(entering);
      canLose = yield* product(canLose, ONLY_FIRST, heaps, memory);
    }
    return { values, period, reaching };
  }
  for (let size = 32; size < 2 * Math.min(limit, MOST_HEAPS); size *= 2) {
    const { cells } = yield* game.table([Math.min(size, limit)], misere ? 'outcome' : 'grundy', context);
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
  throw new ProofAbandoned('size');
}

/*
 * Guesses the period of a one-heap game from a table, and proves it a value at a time. The heaps of Grundy value g
 * are the losing positions of the game that is left once those of smaller values are taken away.
 *
 * Taking 1 or 2, the table suggests x mod 3. The heaps 0, 3, 6... are proved to lose. Without them, 1, 4, 7... are
 * proved to lose, and so have the value 1. Without those too, 2, 5, 8... have no move, and so have the value 2.
 */
import { ProofAbandoned } from '../automata/abandoned';
import { isEmpty } from '../automata/automaton';
import { ONLY_FIRST, product } from '../automata/operations';
import type { Trait } from '../game/traits';
import { provedPeriod, type Period } from '../solve/sequence';
import type { CacheKey } from '../support/cache';
import { range } from '../support/integers';
import type { Context, Work } from '../support/work';
import { requireSupport, type FixedArityGame } from './fixed-arity-game';
import { automataOf, testClaim, type GameAutomata } from './induction';
import { periodicAutomaton } from './periodic';
import { bytesOfAutomata, type Relation } from './relations';

/** A one-heap game's values, with a proved period and for each value the moves that reach it. */
export interface PeriodicValues {
  readonly values: Int32Array;
  readonly period: Period;
  readonly reaching: readonly (readonly Relation[])[];
}

const SUPPORTED: readonly Trait[] = ['misere', 'heapwise'];
const FEWEST_HEAPS = 32;
const MOST_HEAPS = 2 ** 13;

/** Reads a table of at most `limit` heaps. Under misère play the values are outcomes, so only 0 needs a proof. */
export function* periodByAutomata(
  game: FixedArityGame,
  limit: number,
  context: Context,
): Work<PeriodicValues> {
  requireSupport(game, SUPPORTED);
  const { ruleset, misere } = game;
  const { memory, cache } = context;
  const key: CacheKey<PeriodicValues> = `periodic ${misere} ${limit} ${ruleset.key}`;
  const known = cache.get(key);
  if (known) return known;

  const automata = yield* automataOf(game, memory);
  for (let size = FEWEST_HEAPS; size < 2 * Math.min(limit, MOST_HEAPS); size *= 2) {
    const { cells } = yield* game.table([Math.min(size, limit)], misere ? 'outcome' : 'grundy', context);
    const values = Int32Array.from(cells ?? []);
    // Any period that shows twice over is worth a try.
    const period = yield* provedPeriod(values, (guess) => 2 * (guess.preperiod + guess.period));
    if (!period) continue;
    const greatest = misere ? 0 : Math.max(...values);
    const reaching = yield* proveValues(automata, { values, period }, greatest, memory);
    if (!reaching) continue;
    const bytes = values.byteLength + bytesOfAutomata(reaching.flat().map(({ pairs }) => pairs));
    return cache.set(key, { values, period, reaching }, bytes);
  }
  throw new ProofAbandoned('size');
}

/** The moves that reach each value up to the greatest, or `undefined` if the guess is wrong. */
function* proveValues(
  automata: GameAutomata,
  { values, period }: Omit<PeriodicValues, 'reaching'>,
  greatest: number,
  memory: number,
): Work<PeriodicValues['reaching'] | undefined> {
  const reaching: (readonly Relation[])[] = [];
  let { canLose } = automata;
  for (const value of range(greatest + 1)) {
    const claimed = yield* periodicAutomaton(period, 1, ([heap]) => values[heap] === value, memory);
    const { failures, entering } = yield* testClaim({ ...automata, canLose }, claimed, memory);
    if (!isEmpty(failures)) return undefined;
    reaching.push(entering);
    canLose = yield* product(canLose, ONLY_FIRST, claimed, memory);
  }
  return reaching;
}

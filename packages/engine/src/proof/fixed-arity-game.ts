/*
 * What a claim is about. A claim names its heaps, so their number is fixed: for `x xor y xor z = 0`, Nim becomes one
 * game of three heaps, with a rule for each.
 */
import { ProofAbandoned } from '../automata/abandoned';
import type { Ruleset } from '../game/ruleset';
import type { Trait, Traits } from '../game/traits';
import type { Grid, Show } from '../solve/grid';
import type { Context, Work } from '../support/work';

export interface FixedArityGame {
  readonly ruleset: Ruleset;
  readonly misere: boolean;
  readonly traits: Traits;
  /** The rules of each heap, if the game is copies of one that splits. */
  readonly single?: Ruleset;
  /** The values of a box of positions, by whichever method the planner picks. */
  table(sizes: readonly number[], show: Show, context: Context): Work<Grid>;
}

/** The traits that the fields above account for. Of a game with any other, not even the tables can be trusted. */
const UNDERSTOOD: readonly Trait[] = [
  'misere',
  'sum',
  'heapwise',
  'variadic',
  'splits',
  'restricted',
  'counters',
  'tuples',
  'copies',
  'any',
  'coins',
];

function hasOnly({ traits }: FixedArityGame, supported: readonly Trait[]): boolean {
  return [...traits].every((trait) => supported.includes(trait));
}

export const isUnderstood = (game: FixedArityGame): boolean => hasOnly(game, UNDERSTOOD);

/** Abandons a proof unless it supports every trait of the game. */
export function requireSupport(game: FixedArityGame, supported: readonly Trait[]): void {
  if (!hasOnly(game, supported)) throw new ProofAbandoned(game.traits.has('splits') ? 'splits' : 'trait');
}

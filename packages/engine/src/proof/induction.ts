import type { Work } from '../base/work';
import type { Ruleset } from '../rules/ruleset';
import type { Vector } from '../rules/shape-rays';
import { DIFFERENT, ONLY_FIRST, product, type Automaton } from './automaton';
import { endingOrder } from './ending';
import { automatonOf } from './logic';
import { endingIn, relationsOf, sourcesOf, type Relation } from './relations';

/** A game as automata, with a proof that play ends. */
export interface Arena {
  readonly moves: readonly Relation[];
  /** The weights of each total in the order that every move lowers. */
  readonly order: readonly Vector[];
  /** The positions that lose unless a move reaches a losing one: under misère play, only those with a move. */
  readonly liable: Automaton;
}

export function* arenaOf(ruleset: Ruleset, misere: boolean, memory: number): Work<Arena> {
  const moves = yield* relationsOf(ruleset, memory);
  const order = yield* endingOrder(ruleset, moves, memory);
  return {
    moves,
    order,
    liable: yield* misere ? sourcesOf(moves, memory) : automatonOf(ruleset.where, memory),
  };
}

/**
 * The losing positions are those with no move to a losing position. Since play ends, by induction no other set has
 * that property. So a claim is right exactly when it has no `failures`. `entering` are the moves into it.
 */
export function* testClaim(
  { moves, liable }: Arena,
  claimed: Automaton,
  memory: number,
): Work<{ failures: Automaton; entering: Relation[] }> {
  const entering = yield* endingIn(moves, claimed, memory);
  const due = yield* product(liable, ONLY_FIRST, yield* sourcesOf(entering, memory), memory);
  return { failures: yield* product(claimed, DIFFERENT, due, memory), entering };
}

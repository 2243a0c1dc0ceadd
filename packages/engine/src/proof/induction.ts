import { DIFFERENT, ONLY_FIRST, product, type Automaton } from '../automata/automaton';
import { automatonOf } from '../automata/logic';
import type { Ruleset } from '../game/ruleset';
import type { Vector } from '../support/vector';
import type { Work } from '../support/work';
import { endingIn, relationsOf, sourcesOf, type Relation } from './relations';
import { terminationOrder } from './termination';

/** A game as automata, with a proof that play ends. */
export interface Arena {
  readonly moves: readonly Relation[];
  /** The weights of each total in the order that every move lowers. */
  readonly order: readonly Vector[];
  /** The positions that lose unless a move reaches a losing one: under misère play, only those with a move. */
  readonly canLose: Automaton;
}

export function* arenaOf(ruleset: Ruleset, misere: boolean, memory: number): Work<Arena> {
  const moves = yield* relationsOf(ruleset, memory);
  const order = yield* terminationOrder(ruleset, moves, memory);
  return {
    moves,
    order,
    canLose: yield* misere ? sourcesOf(moves, memory) : automatonOf(ruleset.where, memory),
  };
}

/**
 * The losing positions are those with no move to a losing position. Since play ends, by induction no other set has
 * that property. So a claim is right exactly when it has no `failures`. `entering` are the moves into it.
 */
export function* testClaim(
  { moves, canLose }: Arena,
  claimed: Automaton,
  memory: number,
): Work<{ failures: Automaton; entering: Relation[] }> {
  const entering = yield* endingIn(moves, claimed, memory);
  const due = yield* product(canLose, ONLY_FIRST, yield* sourcesOf(entering, memory), memory);
  return { failures: yield* product(claimed, DIFFERENT, due, memory), entering };
}

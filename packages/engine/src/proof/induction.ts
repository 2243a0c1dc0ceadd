/*
 * Tests a claim at every position at once. The losing positions are those with no move to a losing position, and
 * since play ends, by induction no other set has that property.
 *
 * Take 1 to 3, and claim x mod 4 = 0. The positions with a move into the claim are those with x mod 4 in {1, 2, 3}.
 * The rest are exactly the claim, so it is right.
 */
import type { Automaton } from '../automata/automaton';
import type { Base } from '../automata/digits';
import { automatonOf } from '../automata/logic';
import { DIFFERENT, ONLY_FIRST, product } from '../automata/operations';
import type { Trait } from '../game/traits';
import type { Vector } from '../support/vector';
import type { Work } from '../support/work';
import { requireSupport, type FixedArityGame } from './fixed-arity-game';
import { endingIn, relationsOf, sourcesOf, type Relation } from './relations';
import { terminationOrder } from './termination';

const SUPPORTED: readonly Trait[] = ['misere', 'sum', 'heapwise', 'variadic', 'restricted', 'counters'];

/** A game as automata, with a proof that play ends. */
export interface GameAutomata {
  readonly base: Base;
  readonly moves: readonly Relation[];
  /** The weights of each total in the order that every move lowers. */
  readonly order: readonly Vector[];
  /** The positions that lose unless a move reaches a losing one: under misère play, only those with a move. */
  readonly canLose: Automaton;
}

/** `knownOrder` saves proving again, in a second base, that play ends. */
export function* automataOf(
  game: FixedArityGame,
  memory: number,
  base: Base = 'binary',
  knownOrder?: readonly Vector[],
): Work<GameAutomata> {
  requireSupport(game, SUPPORTED);
  const { ruleset, misere } = game;
  const moves = yield* relationsOf(ruleset, memory, base);
  const order = knownOrder ?? (yield* terminationOrder(ruleset, moves, memory));
  const canLose = yield* misere ? sourcesOf(moves, memory) : automatonOf(ruleset.where, memory, base);
  return { base, moves, order, canLose };
}

export interface InductionTest {
  /** Where the claim disagrees with what it implies one move later. It is right exactly when there are none. */
  readonly failures: Automaton;
  /** The moves into the claim. */
  readonly entering: readonly Relation[];
}

export function* testClaim(
  { moves, canLose }: GameAutomata,
  claimed: Automaton,
  memory: number,
): Work<InductionTest> {
  const entering = yield* endingIn(moves, claimed, memory);
  const canEnter = yield* sourcesOf(entering, memory);
  const shouldLose = yield* product(canLose, ONLY_FIRST, canEnter, memory);
  const failures = yield* product(claimed, DIFFERENT, shouldLose, memory);
  return { failures, entering };
}

/** Whether an order is just the plain total, which is also how counterexamples are ranked. */
export function isByTotal(order: readonly Vector[]): boolean {
  return order.length === 1 && order[0].every((weight) => weight === 1);
}

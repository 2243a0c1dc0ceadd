import { isEmpty, type Automaton } from '../../automata/automaton';
import { automatonOf, restrict } from '../../automata/logic';
import { DIFFERENT, product } from '../../automata/operations';
import type { Work } from '../../support/work';
import { join, not, substitute, variable, type Condition, type LinearTerm } from '../../terms/terms';
import type { FixedArityGame } from '../fixed-arity-game';
import { automataOf, testClaim, type GameAutomata } from '../induction';
import { sourcesOf, type Relation } from '../relations';

/** A claim that induction has proved, with the automata on binary digits that each step of an argument is put to. */
export interface ProvedClaim extends GameAutomata {
  readonly game: FixedArityGame;
  readonly claim: Condition;
  readonly losing: Automaton;
  /** The moves into the claim. */
  readonly entering: readonly Relation[];
  /** The positions that have such a move. */
  readonly winning: Automaton;
  readonly memory: number;
}

/** `undefined` if the claim is wrong. */
export function* provedClaim(
  game: FixedArityGame,
  claim: Condition,
  memory: number,
): Work<ProvedClaim | undefined> {
  const automata = yield* automataOf(game, memory);
  const losing = yield* automatonOf(join('and', [game.ruleset.where, claim]), memory);
  const { failures, entering } = yield* testClaim(automata, losing, memory);
  if (!isEmpty(failures)) return undefined;
  const winning = yield* sourcesOf(entering, memory);
  return { ...automata, game, claim, losing, entering, winning, memory };
}

/** Whether a condition describes exactly the losing positions too. */
export function* isSameClaim({ game, losing, memory }: ProvedClaim, condition: Condition): Work<boolean> {
  const described = yield* automatonOf(join('and', [game.ruleset.where, condition]), memory);
  return isEmpty(yield* product(described, DIFFERENT, losing, memory));
}

/** Whether every move meets a condition, which is made from a function that gives any term's value after the move. */
export function* isTrueOfEveryMove(
  { moves, memory }: ProvedClaim,
  conditionOf: (after: (term: LinearTerm) => LinearTerm) => Condition,
): Work<boolean> {
  for (const { pairs, results } of moves) {
    const condition = conditionOf((term) => substitute(term, (heap) => variable(results[heap])));
    if (!isEmpty(yield* restrict(pairs, not(condition), memory))) return false;
  }
  return true;
}

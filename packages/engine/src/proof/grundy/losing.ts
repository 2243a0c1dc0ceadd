/*
 * A position loses exactly when its Grundy value is 0. So where heaps split and no period is known, a formula for the
 * values can still prove a claim about the losing positions: in Lasker's Nim, only the heap 0 has the value 0.
 */
import { isObstacle } from '../../automata/abandoned';
import { isEmpty } from '../../automata/automaton';
import { automatonOf } from '../../automata/logic';
import { DIFFERENT, product } from '../../automata/operations';
import { quantifiedAutomaton } from '../../automata/quantifiers';
import type { Context, Work } from '../../support/work';
import type { Quantified } from '../../terms/quantified';
import { constant, equal } from '../../terms/terms';
import type { FixedArityGame } from '../fixed-arity-game';
import { provedGrundyFormula } from './discovery';

/** The proved formula whose zeros a claim describes, if there is one. */
export function* formulaBehind(
  claim: Quantified,
  game: FixedArityGame,
  context: Context,
): Work<string | undefined> {
  const { memory } = context;
  const formula = yield* provedGrundyFormula(game, context.seekSeconds / 4, context);
  if (isObstacle(formula)) return undefined;
  const zeros = yield* automatonOf(equal(formula.value, constant(0n)), memory);
  const claimed = yield* quantifiedAutomaton(claim, game.ruleset.heaps.length, memory, 'binary');
  return isEmpty(yield* product(claimed, DIFFERENT, zeros, memory)) ? formula.text : undefined;
}

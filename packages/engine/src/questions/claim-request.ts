import { plainClaim } from '../proof/arguments/plain-claim';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import type { Context } from '../support/work';
import type { Condition } from '../terms/terms';
import { gameOfClaim, type ProveRequest } from './prove';

/** The game that a claim speaks of and, if it is a plain condition on the heaps, what it says. */
export function subjectOf(
  request: ProveRequest,
  context: Context,
): { fixedArity: FixedArityGame; condition?: Condition } {
  const { fixedArity } = gameOfClaim(request, context);
  return { fixedArity, condition: plainClaim(request.claim, fixedArity.ruleset.heaps) };
}

/*
 * The argument for a claim that is several conditions at once: each rule always breaks one of them. For a king that
 * steps towards the corner, where x and y must both be even:
 *
 *   (x - 1, y)   breaks x mod 2 = 0        (x, y - 1)   breaks y mod 2 = 0        (x - 1, y - 1)   breaks x mod 2 = 0
 */
import { isEmpty } from '../../automata/automaton';
import { restrict } from '../../automata/logic';
import { BOTH, product } from '../../automata/operations';
import type { Work } from '../../support/work';
import { conjuncts, substituteIn, variable, type Condition } from '../../terms/terms';
import type { Relation } from '../relations';
import type { ProvedClaim } from './proved-claim';

/** For each rule, a part of the claim that fails after every move of it from a claimed position. */
export function* brokenParts(proved: ProvedClaim): Work<Condition[] | undefined> {
  const parts = conjuncts(proved.claim);
  if (parts.length < 2) return undefined;
  const broken: Condition[] = [];
  for (const relation of proved.moves) {
    const part = yield* partBrokenBy(relation, parts, proved);
    if (!part) return undefined;
    broken.push(part);
  }
  return broken;
}

function* partBrokenBy(
  { pairs, results }: Relation,
  parts: readonly Condition[],
  { losing, memory }: ProvedClaim,
): Work<Condition | undefined> {
  const leaving = yield* product(pairs, BOTH, losing, memory);
  for (const part of parts) {
    const holdsAfter = substituteIn(part, (heap) => variable(results[heap]));
    if (isEmpty(yield* restrict(leaving, holdsAfter, memory))) return part;
  }
  return undefined;
}

/* "For some": the unknowns get tracks of their own, which are then erased. */
import { range } from '../support/integers';
import type { Work } from '../support/work';
import type { Quantified } from '../terms/quantified';
import { lastVariable, type Condition } from '../terms/terms';
import { EVERYTHING, NOTHING, type Automaton } from './automaton';
import { isPlaceValue } from './digit-tests';
import type { Base } from './digits';
import { withoutExponent } from './exponents';
import { automatonOf } from './logic';
import { BOTH, complement, EITHER, product, project } from './operations';

/** The values of the first `count` variables at which a condition holds for some values of the others. */
export function* forSomeValues(
  condition: Condition,
  count: number,
  memory: number,
  base: Base,
): Work<Automaton> {
  let readable = condition;
  const exponents: number[] = [];
  for (const unknown of range(lastVariable(condition) + 1).slice(count)) {
    const rewritten = withoutExponent(readable, unknown, base);
    if (!rewritten) continue;
    readable = rewritten;
    exponents.push(unknown);
  }
  let all = yield* automatonOf(readable, memory, base);
  for (const unknown of exponents) {
    all = yield* product(all, BOTH, yield* isPlaceValue(unknown, base).automaton(memory), memory);
  }
  return yield* project(all, (track) => track < count, memory);
}

/** The values of `count` variables at which a claim holds. */
export function* quantifiedAutomaton(
  claim: Quantified,
  count: number,
  memory: number,
  base: Base,
): Work<Automaton> {
  if (claim.op === 'some') return yield* forSomeValues(claim.condition, count, memory, base);
  if (claim.op === 'not')
    return yield* complement(yield* quantifiedAutomaton(claim.part, count, memory, base), memory);
  let all = claim.op === 'and' ? EVERYTHING : NOTHING;
  for (const part of claim.parts) {
    const next = yield* quantifiedAutomaton(part, count, memory, base);
    all = yield* product(all, claim.op === 'and' ? BOTH : EITHER, next, memory);
  }
  return all;
}

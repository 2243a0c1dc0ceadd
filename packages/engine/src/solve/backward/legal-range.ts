/* What is true of every legal move of a rule, as far as intervals can tell. */
import { boundingCondition, choiceBox } from '../../game/choices';
import type { Rule } from '../../game/ruleset';
import { min } from '../../support/integers';
import { narrow } from '../../terms/bounds';
import { sumRange, type Bound, type Box } from '../../terms/intervals';
import {
  add,
  alone,
  conjuncts,
  join,
  nonNegativeSums,
  subtract,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';

/** An interval for each heap and choice of the legal moves from some positions, or `undefined` if there are none. */
export function legalBox(rule: Rule, heaps: Box, given: readonly Condition[] = []): Box | undefined {
  return narrow(join('and', [boundingCondition(rule), ...given]), choiceBox(rule, heaps));
}

/**
 * An upper bound on a term over the legal moves. Intervals forget how variables are related, so each sum that is known
 * to be at least 0 is also tried added on: if `m < n`, then m - n is at most (m - n) + (n - m - 1), which is -1.
 */
export function mostOf(term: LinearTerm, rule: Rule, heaps: Box, given: readonly Condition[] = []): Bound {
  const box = legalBox(rule, heaps, given);
  if (!box) return -Infinity;
  const slacks = [...conjuncts(rule.legal).flatMap(nonNegativeSums), ...roomAboveMinima(term)];
  const relaxed = slacks.map((slack) => add([term, slack]));
  return [term, ...relaxed].map((each) => sumRange(each, box)[1]).reduce(min);
}

/** a - min(a, b) is at least 0. */
function roomAboveMinima({ terms }: LinearTerm): LinearTerm[] {
  return terms.flatMap(({ atom }) =>
    atom.op === 'min' ? atom.args.map((arg) => subtract(arg, alone(atom))) : [],
  );
}

import { conjuncts, lastVariable, variable, type LinearTerm } from '../terms/terms';
import type { Rule } from './ruleset';

/**
 * What the variable `index` must divide, if the rule says so and that is known before it is chosen. Its values can then
 * be found by factoring, and not by trying each.
 */
export function dividendOf({ legal }: Rule, index: number): LinearTerm | undefined {
  for (const condition of conjuncts(legal)) {
    if (condition.op !== 'zero' || condition.sum.constant !== 0n || condition.sum.terms.length !== 1)
      continue;
    const [{ factor, atom }] = condition.sum.terms;
    if (factor === 0n || atom.op !== 'mod') continue;
    const [dividend, divisor] = atom.args;
    if (divisor.key === variable(index).key && lastVariable(dividend) < index) return dividend;
  }
  return undefined;
}

/*
 * A solver is quick to find values, and slow to show that there are none. So "there is a choice such that ..." is
 * written without its choice wherever an equation gives that away:
 *
 *   there is an n >= 1 with x' = x - 2n     is     (x - x') / 2 >= 1  and  x' = x - 2((x - x') / 2)
 */
import { abs } from '../../support/integers';
import {
  apply,
  conjuncts,
  constant,
  factorOf,
  scale,
  substituteIn,
  subtract,
  variable,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';

const occursIn = ({ variables }: Condition | LinearTerm, index: number): boolean =>
  (variables & (1 << index)) !== 0;

/** The one value of a variable that can make a sum 0, if the variable stands only on its own there. */
function solutionOf(sum: LinearTerm, index: number): LinearTerm | undefined {
  const factor = factorOf(sum, index);
  const rest = subtract(sum, scale(variable(index), factor));
  if (factor === 0n || occursIn(rest, index)) return undefined;
  const multiple = factor > 0n ? scale(rest, -1n) : rest;
  return abs(factor) === 1n ? multiple : apply('divide', [multiple, constant(abs(factor))]);
}

/** A condition that some values of the choices that are `left` meet, exactly when some values of all meet the given one. */
export function solveChoices(
  given: Condition,
  choices: readonly number[],
): { condition: Condition; left: number[] } {
  let condition = given;
  for (const choice of choices) {
    const solutions = conjuncts(condition).map((part) =>
      part.op === 'zero' ? solutionOf(part.sum, choice) : undefined,
    );
    const value = solutions.find((solution) => solution !== undefined);
    if (value) condition = substituteIn(condition, (index) => (index === choice ? value : variable(index)));
  }
  return { condition, left: choices.filter((choice) => occursIn(condition, choice)) };
}

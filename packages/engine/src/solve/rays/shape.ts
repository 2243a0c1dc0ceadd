/*
 * Recognises rules whose moves run along rays. `(x, y) -> (x - 2n, y + n)` is the ray with the step (-2, 1). With the
 * weights (1, 1) that step lowers the total by 1, which shows that play ends and gives an order in which to solve.
 */
import type { Rule, Ruleset } from '../../game/ruleset';
import { hasOnlyTraits } from '../../game/traits';
import { memoize } from '../../support/cache';
import { abs } from '../../support/integers';
import { dot, type Vector } from '../../support/vector';
import { factorOf, scale, subtract, variable } from '../../terms/terms';

/** Rules whose every move is p + n*d, for one of a few fixed steps d and any n from 1. */
export interface Rays {
  readonly steps: readonly Vector[];
  /** Positive, and every step lowers the weighted total. */
  readonly weights: Vector;
}

const LARGEST_STEP = 1000n;
/** The search for weights gives up after adding this much to them. */
const HEAVIEST_TOTAL = 200;

export const raysOf = memoize((ruleset: Ruleset): Rays | undefined => {
  if (!hasOnlyTraits(ruleset, ['counters'])) return undefined;
  const steps = ruleset.rules.map(stepOf);
  if (!steps.every((step) => step !== undefined)) return undefined;
  const weights = fallingWeights(steps);
  return weights && { steps, weights };
});

/** The step d, if the rule is p -> p + n*d for every n from 1. */
function stepOf({ choices, results, guards }: Rule): Vector | undefined {
  if (choices.length !== 1 || choices[0].start !== 1n || guards.length > 0) return undefined;
  // The choice is numbered after the heaps.
  const choice = results.length;
  const step = results.map((result) => factorOf(result, choice));
  const isStep = results.every(
    (result, i) => subtract(result, variable(i)).key === scale(variable(choice), step[i]).key,
  );
  return isStep && step.every((change) => abs(change) <= LARGEST_STEP) ? step.map(Number) : undefined;
}

/** While some step fails to lower the total, weigh the heap that it takes most from a little more. */
function fallingWeights(steps: readonly Vector[]): Vector | undefined {
  const weights = steps[0].map(() => 1);
  for (let added = 0; added < HEAVIEST_TOTAL; added++) {
    const rising = steps.find((step) => dot(step, weights) >= 0);
    if (!rising) return weights;
    const mostTaken = rising.indexOf(Math.min(...rising));
    weights[mostTaken]++;
  }
  return undefined;
}

import {
  fits,
  sureBytesOf,
  surelyFits,
  type Answers,
  type Estimate,
  type Kind,
  type Method,
  type Offers,
  type Plan,
  type Planner,
  type Problems,
} from '../solve/method';
import { BeanGameError, messageOfError } from '../support/errors';
import { MIB } from '../support/limits';
import { attempt, SLICE, withMemory, type Context, type Work } from '../support/work';
import { REFUSALS } from './refusals';

/*
 * Chooses how a problem is solved. Every method that supports the problem's traits may offer a plan, and the plans
 * are run in this order until one answers:
 *
 *   1. a formula, at once, before the later methods are even asked;
 *   2. plans that surely fit, and cost less than a search for a proof;
 *   3. a brief try at the other plans, if their estimates are rough;
 *   4. speculative plans, such as the search for a proof;
 *   5. the other plans in full: from the quickest, with those that may not fit last.
 *
 * So the bean game's rules at 19 20 are tabulated by step 2, and at 10^18 10^18 are proved by step 4.
 */

/** A brief try has this long, or `PATIENT_STEPS` if its estimate says that that is enough. */
const BRIEF_STEPS = 30 * SLICE;
const PATIENT_STEPS = 300 * SLICE;
const BRIEF_MEMORY = 64 * MIB;

export function makePlanner(methods: readonly Method[]): Planner {
  function* offers<K extends Kind>(
    kind: K,
    problem: Problems[K],
    context: Context,
  ): Generator<Plan<Answers[K]>> {
    for (const method of methods) {
      if (!problem.traits.every((trait) => method.supports.includes(trait))) continue;
      const offer: Offers[K] = method[kind];
      const plan = offer?.(problem, context, planner);
      if (plan) yield plan;
    }
  }

  const planner: Planner = {
    plans: (kind, problem, context) => [...offers(kind, problem, context)],

    estimate(kind, problem, context) {
      const plans = planner.plans(kind, problem, context);
      const [first] = runnable(plans, context);
      const sureBytes = (): number => Math.min(...plans.map(sureBytesOf));
      if (first && fits(first, context))
        return { steps: first.steps, bytes: first.bytes, isRough: first.isRough, sureBytes };
      return { steps: least(plans, 'steps'), bytes: least(plans, 'bytes'), isRough: true, sureBytes };
    },

    *trySolve(kind, problem, context) {
      const plans = [];
      for (const plan of offers(kind, problem, context)) {
        const answer = plan.steps === 0 ? yield* plan.run(context) : undefined;
        if (answer) return answer;
        if (plan.steps > 0) plans.push(plan);
      }
      return yield* firstAnswer(inOrder(runnable(plans, context), context), context);
    },

    *solve(kind, problem, context) {
      try {
        const answer = yield* planner.trySolve(kind, problem, context);
        if (answer) return answer;
      } catch (error) {
        // A plan that fills the memory as it goes cannot say what would fit, as the refusal can.
        const hasFilledMemory = isOutOfMemory(error) && messageOfError(error)?.id === 'solve.outOfMemory';
        if (kind !== 'component' || !hasFilledMemory) throw error;
      }
      throw REFUSALS[kind](problem, context, planner);
    },
  };
  return planner;
}

function isOutOfMemory(error: unknown): error is BeanGameError {
  return error instanceof BeanGameError && error.code === 'limit-memory';
}

function least(plans: readonly Estimate[], cost: 'steps' | 'bytes'): number {
  return Math.min(...plans.map((plan) => plan[cost]));
}

/** From the quickest, with those that may not fit last. */
function runnable<Answer>(plans: readonly Plan<Answer>[], context: Context): Plan<Answer>[] {
  const quickestFirst = plans.toSorted((a, b) => (a.steps === b.steps ? 0 : a.steps - b.steps));
  return [
    ...quickestFirst.filter((plan) => fits(plan, context)),
    ...quickestFirst.filter((plan) => !fits(plan, context) && plan.isLazy),
  ];
}

/** Steps 2 to 5. */
function inOrder<Answer>(plans: readonly Plan<Answer>[], context: Context): readonly Plan<Answer>[] {
  const speculative = plans.filter((plan) => plan.isSpeculative);
  const others = plans.filter((plan) => !plan.isSpeculative);
  if (speculative.length === 0) return others;
  const [{ steps: speculativeSteps }] = speculative;
  const isSurelyCheap = (plan: Plan<Answer>): boolean =>
    fits(plan, context) && !plan.isRough && plan.steps <= speculativeSteps;
  const firstCostly = others.findIndex((plan) => !isSurelyCheap(plan));
  if (firstCostly < 0) return [...others, ...speculative];
  const costly = others.slice(firstCostly);
  const isWorthTrying =
    costly[0].isRough && (speculativeSteps > BRIEF_STEPS || costly[0].steps <= BRIEF_STEPS);
  const tries = isWorthTrying ? [briefTry(costly)] : [];
  return [...others.slice(0, firstCostly), ...tries, ...speculative, ...costly];
}

function briefTry<Answer>(plans: readonly Plan<Answer>[]): Plan<Answer> {
  const steps = plans[0].steps <= PATIENT_STEPS ? PATIENT_STEPS : BRIEF_STEPS;
  return {
    steps,
    bytes: BRIEF_MEMORY,
    run: (context) => attempt(firstAnswer(plans, withMemory(context, BRIEF_MEMORY)), steps),
  };
}

function* firstAnswer<Answer>(plans: readonly Plan<Answer>[], context: Context): Work<Answer | undefined> {
  for (const [index, plan] of plans.entries()) {
    try {
      const answer = yield* plan.run(context);
      if (answer) return answer;
    } catch (error) {
      // A plan that outgrows its estimate must not stand in the way of one that is sure to fit.
      const hasSurePlan = (): boolean => plans.slice(index + 1).some((later) => surelyFits(later, context));
      if (!isOutOfMemory(error) || !hasSurePlan()) throw error;
    }
  }
  return undefined;
}

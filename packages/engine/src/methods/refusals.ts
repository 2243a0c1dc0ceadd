import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import { largestThatFits, LEAST_WORTH_NAMING } from '../solve/largest-that-fits';
import { fits, surelyFits, type Estimate, type Kind, type Planner, type Problems } from '../solve/method';
import { reachesMostPositions } from '../solve/one-heap';
import { BeanGameError } from '../support/errors';
import { lastPassing, max, min } from '../support/integers';
import { outOfMemory, type Context } from '../support/work';

type Refusal<K extends Kind> = (problem: Problems[K], context: Context, planner: Planner) => BeanGameError;

/** No size beyond this fits in any memory. */
const LARGEST_SIZE = 2n ** 40n;

const noMethod = (): BeanGameError => new BeanGameError('bad-option', message('solve.noMethod'));

const refuseComponent: Refusal<'component'> = (problem, context, planner) => {
  // A lazy plan takes memory as it goes, so only the others say what would fit.
  const tablesFor = (heaps: Heaps): Estimate[] =>
    planner.plans('component', { ...problem, heaps }, context).filter((plan) => !plan.isLazy);
  const hasRoom = (tables: readonly Estimate[]): boolean => tables.some((table) => fits(table, context));
  const isSure = (size: bigint): boolean =>
    tablesFor(problem.heaps.map(() => size)).some((table) => surelyFits(table, context));
  const largest = largestThatFits(lastPassing(0n, LARGEST_SIZE, isSure), context);
  const cure =
    largest !== undefined && largest < problem.heaps.reduce(max)
      ? message('solve.heapsThatFit', { largest })
      : message('solve.reachesTooMany');
  // A table says what is needed only if play would reach most of it.
  const tables = tablesFor(problem.heaps);
  const isNeedKnown = !hasRoom(tables) && reachesMostPositions(problem.ruleset, problem.goal);
  return outOfMemory(context, isNeedKnown ? Math.min(...tables.map(({ bytes }) => bytes)) : undefined, cure);
};

const refuseTable: Refusal<'table'> = (problem, context, planner) => {
  const plans = planner.plans('table', problem, context);
  const tooLarge = plans.filter((plan) => !fits(plan, context));
  if (tooLarge.length === 0) return noMethod();
  const needed = Math.min(...tooLarge.map(({ bytes }) => bytes));
  // A plan that fitted has met a cycle or strayed far, and whether it would at another size is not known.
  if (tooLarge.length < plans.length) return outOfMemory(context, needed);
  const estimateAt = (side: bigint): Estimate =>
    planner.estimate('table', { ...problem, sizes: problem.sizes.map(() => Number(side)) }, context);
  const asked = min(BigInt(Math.max(...problem.sizes)), LARGEST_SIZE);
  const largest = lastPassing(1n, asked, (side) => surelyFits(estimateAt(side), context));
  const mayFitMore = fits(estimateAt(largest + 1n), context);
  if (mayFitMore && largest < LEAST_WORTH_NAMING) return outOfMemory(context, needed);
  const cure = mayFitMore
    ? message('solve.sizesThatFit', { largest })
    : message('solve.sizeThatFits', { largest });
  return outOfMemory(context, needed, cure);
};

/** What to say when no plan answers. */
export const REFUSALS: { readonly [K in Kind]: Refusal<K> } = {
  position: noMethod,
  component: refuseComponent,
  table: refuseTable,
  period: noMethod,
};

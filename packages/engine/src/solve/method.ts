/*
 * The seam between the ways of solving and the planner. A method looks at a problem, and either passes or offers a
 * plan with an estimate of its cost. It never runs another method: to solve a smaller problem, it asks the planner.
 */
import type { Message } from '@bean-game/messages';
import type { Game } from '../game/game';
import type { Heaps, Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { Trait } from '../game/traits';
import type { Count } from '../support/integers';
import { finished, type Context, type Work } from '../support/work';
import type { Evaluation } from './evaluation';
import type { Goal, Grid, Show } from './grid';
import type { Lookup } from './lookup';

interface Problem {
  /** Only methods that support all of these are asked. */
  readonly traits: readonly Trait[];
}

/** Who wins a position of a whole game. With `show`, its Grundy value or its remoteness is wanted too. */
export interface PositionProblem extends Problem {
  readonly game: Game;
  readonly position: Position;
  readonly show: Show;
}

/** The values of one component, and of all that it can reach. */
export interface ComponentProblem extends Problem {
  readonly ruleset: Ruleset;
  readonly heaps: Heaps;
  readonly goal: Goal;
}

/** The values of a box of positions. With the trait `sum` there are several sets of rules, played side by side. */
export interface TableProblem extends Problem {
  readonly rulesets: readonly Ruleset[];
  readonly sizes: readonly number[];
  readonly goal: Goal;
}

/** The period of a one-heap game, from the values of at most `limit` heaps. */
export interface PeriodProblem extends Problem {
  readonly ruleset: Ruleset;
  readonly goal: Goal;
  readonly limit: number;
}

export interface PeriodFinding {
  readonly proved?: { readonly preperiod: Count; readonly period: Count };
  /** How many heaps were solved. */
  readonly checked: number;
  readonly reason: Message;
}

export interface Problems {
  position: PositionProblem;
  component: ComponentProblem;
  table: TableProblem;
  period: PeriodProblem;
}

export interface Answers {
  position: Evaluation;
  component: Lookup;
  table: Grid;
  period: PeriodFinding;
}

export type Kind = keyof Problems;

export interface Estimate {
  /** The time, in the steps of `support/work.ts`. A formula takes 0. */
  readonly steps: number;
  readonly bytes: number;
  /** The true cost may be far higher or lower, since it is not known which positions play reaches. */
  readonly isRough?: boolean;
  /**
   * The memory with which it is sure to answer. Absent where it may meet a cycle, or stray further than is known.
   * Only a refusal needs it, so it is worked out on demand.
   */
  readonly sureBytes?: () => number;
}

export interface Plan<Answer> extends Estimate {
  /** It takes memory only as it goes, so it is worth a try even if the estimate does not fit. */
  readonly isLazy?: boolean;
  /** It may spend its steps and find nothing, as a search for a proof may. */
  readonly isSpeculative?: boolean;
  /**
   * `undefined` passes the problem on to the next plan. A refusal ends the question, unless it is for
   * memory and a later plan is sure to fit.
   */
  run(context: Context): Work<Answer | undefined>;
}

export type Offers = {
  readonly [K in Kind]?: (
    problem: Problems[K],
    context: Context,
    planner: Planner,
  ) => Plan<Answers[K]> | undefined;
};

export interface Method extends Offers {
  readonly name: string;
  readonly supports: readonly Trait[];
}

export interface Planner {
  /** Every plan that is offered, whether it fits in memory or not. */
  plans<K extends Kind>(kind: K, problem: Problems[K], context: Context): Plan<Answers[K]>[];
  /** What the problem is likely to cost. */
  estimate<K extends Kind>(kind: K, problem: Problems[K], context: Context): Estimate;
  /** `undefined` if every plan passes, or none fits. */
  trySolve<K extends Kind>(kind: K, problem: Problems[K], context: Context): Work<Answers[K] | undefined>;
  /** As `trySolve`, but with a refusal that says why in place of `undefined`. */
  solve<K extends Kind>(kind: K, problem: Problems[K], context: Context): Work<Answers[K]>;
}

export const fits = ({ bytes }: Estimate, context: Context): boolean => bytes <= context.memory;

export const sureBytesOf = ({ sureBytes }: Estimate): number => sureBytes?.() ?? Infinity;
export const surelyFits = (estimate: Estimate, context: Context): boolean =>
  sureBytesOf(estimate) <= context.memory;

/** The cost of a formula. */
export const FREE: Estimate = { steps: 0, bytes: 0, sureBytes: () => 0 };

/** The cost of doing some things one after another, and keeping only the answers. */
export function inTurn(estimates: readonly Estimate[]): Estimate {
  return {
    steps: estimates.reduce((sum, { steps }) => sum + steps, 0),
    bytes: estimates.reduce((most, { bytes }) => Math.max(most, bytes), 0),
    isRough: estimates.some(({ isRough }) => isRough),
    sureBytes: () => estimates.reduce((most, each) => Math.max(most, sureBytesOf(each)), 0),
  };
}

/** The plan of a method that has its answer already. */
export function knownPlan<Answer>(answer: Answer): Plan<Answer> {
  return { ...FREE, run: () => finished(answer) };
}

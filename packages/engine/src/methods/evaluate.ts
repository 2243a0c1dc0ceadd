import type { Component, Game } from '../game/game';
import type { Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { Evaluation, Remoteness } from '../solve/evaluation';
import type { Goal, Grid } from '../solve/grid';
import type { PeriodFinding, PeriodProblem } from '../solve/method';
import { positionProblem, tableProblem } from '../solve/problems';
import { valuate, type Valuation } from '../solve/sums/valuation';
import type { Context, Work } from '../support/work';
import { PLANNER } from './methods';

/* What the rest of the engine asks of the planner. */

/** Settles a position by the cheapest method that reaches it, or refuses. It never guesses. */
export function evaluate(game: Game, position: Position, context: Context): Work<Evaluation> {
  return PLANNER.solve('position', positionProblem(game, position, 'outcome'), context);
}

/** An evaluation that has a Grundy value; `undefined` under misère play and where play can cycle. */
export function evaluateByGrundy(
  game: Game,
  position: Position,
  context: Context,
): Work<Evaluation | undefined> {
  return PLANNER.trySolve('position', positionProblem(game, position, 'grundy'), context);
}

/** The remoteness of a position and of those one move away. It never follows from the parts of a sum. */
export function* remotenessFrom(
  game: Game,
  position: Position,
  context: Context,
): Work<Remoteness | undefined> {
  const evaluation = yield* PLANNER.solve('position', positionProblem(game, position, 'remoteness'), context);
  return evaluation.remoteness;
}

export function valuationOf(component: Component, context: Context): Work<Valuation> {
  return valuate(component, context, PLANNER);
}

/** The values of every position in a box, for one set of rules or for several side by side. */
export function tabulate(
  rules: Ruleset | Ruleset[],
  sizes: readonly number[],
  goal: Goal,
  context: Context,
): Work<Grid> {
  return PLANNER.solve('table', tableProblem([rules].flat(), sizes, goal), context);
}

/** `undefined` if no method has anything to say. */
export function findPeriod(problem: PeriodProblem, context: Context): Work<PeriodFinding | undefined> {
  return PLANNER.trySolve('period', problem, context);
}

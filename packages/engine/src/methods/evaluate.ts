import type { Component, Game } from '../game/game';
import type { Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { Evaluation, Remoteness } from '../solve/evaluation';
import type { Goal, Grid, Show } from '../solve/grid';
import { surelyFits, type PeriodFinding, type PeriodProblem } from '../solve/method';
import { positionProblem, tableProblem } from '../solve/problems';
import { valuate, type Valuation } from '../solve/sums/valuation';
import type { Context, Work } from '../support/work';
import { growthFrom, growthInBox, unlessEndless } from './endless';
import { PLANNER } from './methods';

/* What the rest of the engine asks of the planner. */

/** The context of a question about a position, in which a refusal offers only a size at which all of it would fit. */
export function askingFor(game: Game, position: Position, show: Show, context: Context): Context {
  const shows: Show[] = show === 'grundy' && game.misere ? ['outcome'] : ['outcome', show];
  const fitsWithHeaps = (size: bigint): boolean => {
    const even = position.map((heaps) => heaps.map(() => size));
    const problems = [...new Set(shows)].map((each) => positionProblem(game, even, each));
    return problems.every((problem) => surelyFits(PLANNER.estimate('position', problem, context), context));
  };
  return { ...context, fitsWithHeaps };
}

/** Settles a position by the cheapest method that reaches it, or refuses. It never guesses. */
export function evaluate(game: Game, position: Position, context: Context): Work<Evaluation> {
  const solving = PLANNER.solve('position', positionProblem(game, position, 'outcome'), context);
  return unlessEndless(solving, () => growthFrom(game, position));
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
  const rulesets = [rules].flat();
  const solving = PLANNER.solve('table', tableProblem(rulesets, sizes, goal), context);
  return unlessEndless(solving, () => growthInBox(rulesets, sizes));
}

/** `undefined` if no method has anything to say. */
export function findPeriod(problem: PeriodProblem, context: Context): Work<PeriodFinding | undefined> {
  return PLANNER.trySolve('period', problem, context);
}

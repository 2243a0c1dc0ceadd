import { components, type Component, type Game } from '../../game/game';
import { mapStream } from '../../support/work';
import { grundyOfCell, type Evaluation } from '../evaluation';
import { LOSING, outcomeOf, type Goal } from '../grid';
import { movesToValue, type Lookup } from '../lookup';
import type { Method } from '../method';
import { componentProblem, tableProblem } from '../problems';
import { copiesOf, flatten, type Flat } from './flatten';

/**
 * A position as one component, with no use of Grundy values: a few heaps of one game become one game of that many
 * heaps. Misère play, remoteness and cycles need this, and for some shapes outcomes alone are far cheaper.
 */
export const wholeGameMethod: Method = {
  name: 'whole game',
  supports: ['misere', 'sum', 'heapwise', 'variadic', 'restricted', 'counters'],

  position({ game, position, show }, context, planner) {
    if (show === 'grundy' || game.traits.has('sum')) return undefined;
    const flat = flatten(game, position, context);
    if (!flat) return undefined;
    const problem = componentProblem(flat.ruleset, flat.heaps, { show, misere: game.misere });
    const estimate = planner.estimate('component', problem, context);
    // The values of independent heaps explain more than an outcome does, so they come first at any price.
    const isFallback = show === 'outcome' && !game.misere && components(game, position).length > 1;
    return {
      ...estimate,
      ...(isFallback && { steps: Infinity, bytes: Infinity }),
      isLazy: true,
      *run(within) {
        const lookup = yield* planner.solve('component', problem, within);
        return evaluationOf(game, flat, problem.goal, lookup);
      },
    };
  },

  table({ rulesets, sizes, goal }, context, planner) {
    const [ruleset] = rulesets;
    const areCopies = rulesets.length > 1 && rulesets.every((each) => each === ruleset);
    if (!areCopies) return undefined;
    const problem = tableProblem([copiesOf(ruleset, rulesets.length, context)], sizes, goal);
    return {
      ...planner.estimate('table', problem, context),
      run: (within) => planner.solve('table', problem, within),
    };
  },
};

function evaluationOf(
  game: Game,
  { ruleset, heaps, positionOf }: Flat,
  goal: Goal,
  lookup: Lookup,
): Evaluation {
  const whole: Component = { summand: { ...game.summands[0], rules: () => ruleset }, part: 0, at: 0, heaps };
  const value = lookup.value([heaps]);
  const outcome = outcomeOf(value, goal);
  // A quickest win leads to the remoteness one less; where outcomes were asked for, every win is listed.
  const wanted = goal.show === 'remoteness' ? value - 1 : LOSING;
  const remoteness = goal.show === 'remoteness' ? lookup.value : lookup.remoteness;
  return {
    outcome,
    basis: lookup.basis,
    reason: { tag: 'moves' },
    *winningMoves() {
      if (outcome !== 'winning') return;
      yield* mapStream(movesToValue(whole, lookup, wanted), ({ results }) => positionOf(results));
    },
    grundy: lookup.grundy && grundyOfCell(lookup.grundy([heaps])),
    remoteness: remoteness && ((each) => remoteness([each.flat()])),
  };
}

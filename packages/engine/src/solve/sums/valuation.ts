import { rulesOf, type Component } from '../../game/game';
import { makeMove, type Move } from '../../game/moves';
import type { Heaps } from '../../game/position';
import { mapStream, type Context, type Work } from '../../support/work';
import { grundyOfCell, type Basis } from '../evaluation';
import type { Goal } from '../grid';
import { movesToValue } from '../lookup';
import { FREE, type ComponentProblem, type Estimate, type Planner } from '../method';
import { componentProblem } from '../problems';
import { theoremOf } from '../theorem';

export const GRUNDY: Goal = { show: 'grundy', misere: false };

/** The Grundy values of a component and of what it can reach. */
export interface Valuation {
  readonly basis: Basis;
  /** It serves every smaller heap too, reached or not. */
  readonly coversSmaller: boolean;
  /** `null` where play can cycle. */
  value(heaps: Heaps): bigint | null;
  movesTo(component: Component, value: bigint): Iterable<Move | undefined>;
}

const problemOf = (component: Component): ComponentProblem =>
  componentProblem(rulesOf(component), component.heaps, GRUNDY);

export function estimateValuation(component: Component, context: Context, planner: Planner): Estimate {
  if (theoremOf(component.summand)?.grundy) return FREE;
  return planner.estimate('component', problemOf(component), context);
}

/** From a formula if the game has one, and otherwise from the planner. */
export function* valuate(of: Component, context: Context, planner: Planner): Work<Valuation> {
  const formula = theoremOf(of.summand)?.grundy;
  if (formula) {
    return {
      basis: 'theorem',
      coversSmaller: true,
      value: formula.value,
      movesTo: (component, value) =>
        mapStream(formula.movesTo(component.heaps, value), (results) =>
          makeMove(component, results, results.length > component.heaps.length),
        ),
    };
  }
  yield;
  const lookup = yield* planner.solve('component', problemOf(of), context);
  return {
    basis: lookup.basis,
    coversSmaller: lookup.coversSmaller ?? false,
    value: (heaps) => grundyOfCell(lookup.value([heaps])),
    movesTo: (component, value) => movesToValue(component, lookup, Number(value)),
  };
}

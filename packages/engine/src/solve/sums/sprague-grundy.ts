import { components, rulesOf, type Component, type Summand } from '../../game/game';
import { positionsAfter } from '../../game/moves';
import type { Position } from '../../game/position';
import type { Ruleset } from '../../game/ruleset';
import { BeanGameError, isLimit } from '../../support/errors';
import { max, nimSum } from '../../support/integers';
import { isPauseDue, scaled, type Stream, type Work } from '../../support/work';
import type { Basis, Evaluation } from '../evaluation';
import { volume, type Grid } from '../grid';
import { inTurn, sureBytesOf, type Method, type TableProblem } from '../method';
import { tableProblem } from '../problems';
import { theoremOf } from '../theorem';
import { sumGrid } from './sum-grid';
import { estimateValuation, GRUNDY, valuate, type Valuation } from './valuation';

/*
 * The Sprague-Grundy theorem: in normal play that must end, a sum loses exactly when its components' Grundy values
 * have nim-sum 0. A winning move takes one component, up or down, to the nim-sum of the others.
 *
 * Kayles at 3 5 has the values 3 and 4. Their nim-sum is 7, so it wins: by taking the 5 to the value 3.
 */

/** An answer is only as direct as the least direct of its parts. */
const LEAST_DIRECT_FIRST: readonly Basis[] = ['table', 'period', 'theorem'];
const STEPS_PER_COMPONENT = 32;
const STEPS_PER_SEARCH_FOR_MOVES = 4096;

export const spragueGrundyMethod: Method = {
  name: 'Sprague-Grundy',
  supports: [
    'sum',
    'heapwise',
    'variadic',
    'splits',
    'restricted',
    'counters',
    'tuples',
    'copies',
    'any',
    'coins',
  ],

  position({ game, position, show }, context, planner) {
    if (show === 'remoteness') return undefined;
    const all = components(game, position);
    const largest = largestHeaps(all);
    const hardest = [...largest, ...cornersOf(all)];
    return {
      ...inTurn(hardest.map((component) => estimateValuation(component, context, planner))),
      isLazy: true,
      *run(within) {
        const shared = new Map<Summand, Valuation>();
        for (const component of largest) {
          const valuation = yield* valuate(component, within, planner);
          if (valuation.coversSmaller || all.length === 1) shared.set(component.summand, valuation);
        }
        const valuations: Valuation[] = [];
        for (const component of all) {
          if (isPauseDue(STEPS_PER_COMPONENT)) yield;
          const valuation = shared.get(component.summand) ?? (yield* valuate(component, within, planner));
          valuations.push(valuation);
        }
        return yield* evaluateSum(position, all, (index) => valuations[index]);
      },
    };
  },

  table({ rulesets, sizes, goal }, context, planner) {
    if (rulesets.length === 1 || goal.show === 'remoteness') return undefined;
    const distinct = [...new Set(rulesets)];
    const problemOf = (ruleset: Ruleset): TableProblem =>
      tableProblem([ruleset], sizes.slice(0, ruleset.heaps.length), GRUNDY);
    const parts = inTurn(distinct.map((ruleset) => planner.estimate('table', problemOf(ruleset), context)));
    const cells = volume(sizes);
    const ownBytes = (goal.show === 'grundy' ? 4 : 1) * cells;
    return {
      steps: parts.steps + cells,
      bytes: parts.bytes + ownBytes,
      sureBytes: () => sureBytesOf(parts) + ownBytes,
      *run(within) {
        const grids: Grid[] = [];
        try {
          for (const ruleset of distinct) {
            const solving = planner.solve('table', problemOf(ruleset), within);
            grids.push(yield* scaled(solving, () => undefined));
          }
        } catch (error) {
          // A part that can cycle has no Grundy values, but the sum still has outcomes.
          const isCycle = error instanceof BeanGameError && !isLimit(error);
          if (isCycle && goal.show === 'outcome') return undefined;
          throw error;
        }
        return yield* sumGrid(
          rulesets.map((ruleset) => grids[distinct.indexOf(ruleset)]),
          goal,
        );
      },
    };
  },
};

/** The largest heap of each game that is played heap by heap. Solving it often solves the others. */
function largestHeaps(all: readonly Component[]): Component[] {
  const largest = new Map<Summand, Component>();
  for (const component of all) {
    const { summand, heaps } = component;
    const soFar = largest.get(summand)?.heaps[0] ?? -1n;
    if (summand.traits.has('heapwise') && heaps[0] > soFar) largest.set(summand, component);
  }
  return [...largest.values()];
}

/** For each set of rules that sees several heaps and has no formula, the corner of the least box that holds all its components. */
function cornersOf(all: readonly Component[]): Component[] {
  const corners = new Map<Ruleset, Component>();
  for (const component of all) {
    const { summand, heaps } = component;
    if (summand.traits.has('heapwise') || theoremOf(summand)?.grundy) continue;
    const key = rulesOf(component);
    const soFar = corners.get(key)?.heaps ?? heaps;
    corners.set(key, { ...component, heaps: heaps.map((heap, i) => max(heap, soFar[i])) });
  }
  return [...corners.values()];
}

/** `valuationAt` gives the valuation of each of the components `all`. The answer is `undefined` where play can cycle. */
export function* evaluateSum(
  position: Position,
  all: readonly Component[],
  valuationAt: (index: number) => Valuation,
): Work<Evaluation | undefined> {
  const values: bigint[] = [];
  const bases = new Set<Basis>();
  for (const [index, { heaps }] of all.entries()) {
    if (isPauseDue(STEPS_PER_COMPONENT)) yield;
    const value = valuationAt(index).value(heaps);
    if (value === null) return undefined;
    values.push(value);
    bases.add(valuationAt(index).basis);
  }
  const grundy = nimSum(values);
  function* winningMoves(): Stream<Position> {
    if (grundy === 0n) return;
    for (const [index, component] of all.entries()) {
      if (isPauseDue(STEPS_PER_SEARCH_FOR_MOVES)) yield;
      const moves = valuationAt(index).movesTo(component, values[index] ^ grundy);
      yield* positionsAfter(position, moves);
    }
  }
  return {
    outcome: grundy === 0n ? 'losing' : 'winning',
    basis: LEAST_DIRECT_FIRST.find((basis) => bases.has(basis)) ?? 'theorem',
    reason: { tag: 'grundy', values },
    winningMoves,
    grundy,
  };
}

import type { Game } from '../game/game';
import type { Heaps, Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import { traitsOfRules, traitsWhere, type Trait } from '../game/traits';
import { range } from '../support/integers';
import type { Goal, Show } from './grid';
import type { ComponentProblem, PeriodProblem, PositionProblem, TableProblem } from './method';

/* Problems, with the traits that decide which methods may see them. */

function traitsOfProblem(rulesets: readonly Ruleset[], { misere }: Goal): Trait[] {
  return [...traitsWhere({ misere, sum: rulesets.length > 1 }), ...rulesets.flatMap(traitsOfRules)];
}

export function positionProblem(game: Game, position: Position, show: Show): PositionProblem {
  return { traits: [...game.traits], game, position, show };
}

export function componentProblem(ruleset: Ruleset, heaps: Heaps, goal: Goal): ComponentProblem {
  return { traits: traitsOfProblem([ruleset], goal), ruleset, heaps, goal };
}

export function tableProblem(
  rulesets: readonly Ruleset[],
  sizes: readonly number[],
  goal: Goal,
): TableProblem {
  return { traits: traitsOfProblem(rulesets, goal), rulesets, sizes, goal };
}

/** Misère play has no Grundy values, so there the period is that of the outcomes. */
export function periodProblem(ruleset: Ruleset, misere: boolean, limit: number): PeriodProblem {
  const goal: Goal = { show: misere ? 'outcome' : 'grundy', misere };
  return { traits: traitsOfProblem([ruleset], goal), ruleset, goal, limit };
}

/** The sizes of the least box that holds a position. */
export const boxAround = (heaps: Heaps): number[] => heaps.map((heap) => Number(heap) + 1);

/** The rules of each independent component. `parts` says how many heaps each summand has. */
export function rulesetsOf({ summands }: Game, parts: readonly number[]): Ruleset[] {
  return summands.flatMap((summand, part) =>
    summand.traits.has('heapwise')
      ? range(parts[part]).map(() => summand.rules(1))
      : summand.rules(parts[part]),
  );
}

import type { Ruleset } from '../game/ruleset';
import { traitsOfRules, traitsWhere } from '../game/traits';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import type { Planner } from '../solve/method';
import { tableProblem } from '../solve/problems';

/** One set of rules as a proof sees them, with its tables from the planner. */
export function gameOfRules(ruleset: Ruleset, misere: boolean, planner: Planner): FixedArityGame {
  return {
    ruleset,
    misere,
    traits: new Set([...traitsWhere({ misere }), ...traitsOfRules(ruleset)]),
    table: (sizes, show, context) =>
      planner.solve('table', tableProblem([ruleset], sizes, { show, misere }), context),
  };
}

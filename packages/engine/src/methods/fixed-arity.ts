import type { Game } from '../game/game';
import { sideBySide } from '../game/ruleset';
import { traitsOfRules } from '../game/traits';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import { rulesetsOf } from '../solve/problems';
import { rulesFor } from '../solve/sums/flatten';
import type { Context } from '../support/work';
import { tabulate } from './evaluate';
import { gameOfRules } from './game-of-rules';
import { PLANNER } from './methods';

/** A game with so many heaps in each part, as one set of rules. */
export function fixedArityGame(game: Game, parts: readonly number[], context: Context): FixedArityGame {
  const { summands, misere } = game;
  const rulesets = summands.map((summand, part) => rulesFor(summand, parts[part], context));
  const ruleset = sideBySide(rulesets);
  const traits = new Set([...game.traits, ...traitsOfRules(ruleset)]);
  if (!traits.has('splits') && !traits.has('any'))
    return { ...gameOfRules(ruleset, misere, PLANNER), traits };
  return {
    ruleset,
    misere,
    traits,
    // Such rules cannot be played side by side as one, so the table is of their sum.
    table: (sizes, show, within) => tabulate(rulesetsOf(game, parts), sizes, { show, misere }, within),
    single: summands.length === 1 ? summands[0].rules(1) : undefined,
  };
}

import type { Game } from '../game/game';
import { sideBySide, type Ruleset } from '../game/ruleset';
import { traitsOfRules, traitsWhere } from '../game/traits';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import { table } from '../questions/table';
import type { Grid, Show } from '../solve/grid';
import { rulesFor } from '../solve/sums/flatten';
import type { Context, Work } from '../support/work';
import { tabulate } from './evaluate';

/** A game with so many heaps in each part, as one set of rules. */
export function fixedArityGame(game: Game, parts: readonly number[], context: Context): FixedArityGame {
  const { summands, misere } = game;
  const rulesets = summands.map((summand, part) => rulesFor(summand, parts[part], context));
  const ruleset = sideBySide(rulesets);
  const traits = new Set([...game.traits, ...traitsOfRules(ruleset)]);
  if (!ruleset.splits) return { ...gameOfRules(ruleset, misere), traits };
  function* sumTable([size, ...others]: readonly number[], show: Show, within: Context): Work<Grid> {
    return (yield* table({ game: game.text, size, heaps: others.length + 1, show }, within)).grid;
  }
  return {
    ruleset,
    misere,
    traits,
    table: sumTable,
    single: summands.length === 1 ? summands[0].rules(1) : undefined,
  };
}

export function gameOfRules(ruleset: Ruleset, misere: boolean): FixedArityGame {
  return {
    ruleset,
    misere,
    traits: new Set([...traitsWhere({ misere }), ...traitsOfRules(ruleset)]),
    table: (sizes, show, context) => tabulate(ruleset, sizes, { show, misere }, context),
  };
}

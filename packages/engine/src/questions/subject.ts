import type { Context, Work } from '../base/work';
import { plainSubject, type Subject } from '../proof/subject';
import type { Game } from '../rules/game';
import { sideBySide } from '../rules/ruleset';
import type { Grid } from '../solve/grid';
import { table } from './table';
import { rulesFor } from './whole-game';

/** A game with so many heaps in each part, as one set of rules. */
export function subjectOf(game: Game, parts: readonly number[], context: Context): Subject {
  const { families, misere } = game;
  const rulesets = families.map((family, part) => rulesFor(family, parts[part], context));
  const ruleset = sideBySide(rulesets);
  if (!ruleset.splits) return plainSubject(ruleset, misere);
  function* outcomes([size, ...others]: readonly number[], within: Context): Work<Grid> {
    return (yield* table({ game: game.text, size, heaps: others.length + 1 }, within)).grid;
  }
  return { ruleset, misere, outcomes, single: families.length === 1 ? families[0].rules(1) : undefined };
}

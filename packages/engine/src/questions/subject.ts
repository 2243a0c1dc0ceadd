import { range } from '../base/integers';
import type { Context, Work } from '../base/work';
import type { Heaps, Position } from '../notation/position';
import { plainSubject, type Subject } from '../proof/subject';
import type { Game } from '../rules/game';
import { heapNames, makeRule, type Ruleset } from '../rules/ruleset';
import { join, substitute, substituteIn, variable, type Sum } from '../rules/terms';
import type { Grid } from '../solve/grid';
import { table } from './table';
import { rulesFor } from './whole-game';

/** A game with so many heaps in each part, as one set of rules. */
export function subjectOf(game: Game, parts: readonly number[], context: Context): Subject {
  const { families, misere } = game;
  const rulesets = families.map((family, part) => rulesFor(family, parts[part], context));
  const ruleset = rulesets.length === 1 ? rulesets[0] : together(rulesets);
  if (!ruleset.splits) return plainSubject(ruleset, misere);
  function* outcomes([size, ...others]: readonly number[], within: Context): Work<Grid> {
    return (yield* table({ game: game.text, size, heaps: others.length + 1 }, within)).grid;
  }
  return { ruleset, misere, outcomes, single: families.length === 1 ? families[0].rules(1) : undefined };
}

/** The position, in the game's own parts, that has these heaps. */
export function inParts(heaps: Heaps, parts: readonly number[]): Position {
  const rest = [...heaps];
  return parts.map((count) => rest.splice(0, count));
}

/** Different games side by side. */
function together(rulesets: readonly Ruleset[]): Ruleset {
  const count = rulesets.flatMap(({ heaps }) => heaps).length;
  let start = 0;
  const placed = rulesets.map(({ heaps: { length }, rules, where }) => {
    const first = (start += length) - length;
    const moved = (index: number): Sum => variable(index < length ? first + index : count + index - length);
    return {
      where: substituteIn(where, moved),
      rules: rules.map((rule) => {
        const own = rule.results.slice(0, length).map((result) => substitute(result, moved));
        const results = range(count).map((heap) => own[heap - first] ?? variable(heap));
        return makeRule(
          count,
          { ...rule, results },
          rule.guards.map((guard) => substituteIn(guard, moved)),
        );
      }),
    };
  });
  return {
    ...rulesets[0],
    heaps: heapNames(count),
    rules: placed.flatMap(({ rules }) => rules),
    where: join(
      'and',
      placed.map(({ where }) => where),
    ),
    splits: rulesets.some(({ splits }) => splits),
    key: rulesets.map(({ key }) => `[${key}]`).join(' + '),
  };
}

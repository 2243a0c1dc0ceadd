import { nonEmpty } from '../../game/any-effects';
import { turned } from '../../game/coins';
import { effectsOf, type Effect } from '../../game/effects';
import { summandOf, type Game } from '../../game/game';
import { allEffectsOf } from '../../game/moves';
import type { Heaps, Position } from '../../game/position';
import type { Ruleset } from '../../game/ruleset';
import { hasOnlyTraits } from '../../game/traits';
import { ascending } from '../../support/integers';
import { attempt, collect, drain, SLICE, type Stream } from '../../support/work';

/** Independent games played side by side, each as its rules and the heaps that they see. */
export type State = readonly (readonly [Ruleset, Heaps])[];

/**
 * Some components of one part of a position, as a state. Heaps whose order does not matter are sorted. Heads in one
 * row of coins can cancel, which matters to misère play and to remoteness, so the whole row is one game.
 */
export function stateOf(ruleset: Ruleset, components: readonly Heaps[]): State {
  if (ruleset.coins) return [[ruleset, turned([], components.flat())]];
  if (ruleset.pickings.length > 0)
    return components.map((heaps) => [ruleset, nonEmpty(heaps).toSorted(ascending)]);
  return components.map((heaps) => [ruleset, heaps]);
}

export function stateOfPosition(game: Game, position: Position): State {
  return position.flatMap((heaps, part) => {
    const summand = summandOf(game, part);
    if (!summand.traits.has('heapwise')) return stateOf(summand.rules(heaps.length), [heaps]);
    return stateOf(
      summand.rules(1),
      heaps.map((heap) => [heap]),
    );
  });
}

/** The effects of the moves in one game of a state. */
export function* effectsInState(ruleset: Ruleset, heaps: Heaps): Stream<Effect> {
  if (!ruleset.coins) return yield* allEffectsOf(ruleset, heaps);
  for (const head of heaps) {
    const others = heaps.filter((other) => other !== head);
    for (const effect of effectsOf(ruleset, [head]))
      yield effect && { ...effect, left: [others, ...effect.left] };
  }
}

/** Whether a part of a split plainly has no move. Leaving such parts out makes far fewer states. */
export function isDead(ruleset: Ruleset, heaps: Heaps): boolean {
  if (!ruleset.splits) return false;
  if (hasOnlyTraits(ruleset, ['splits', 'restricted'])) return heaps[0] === 0n;
  const first = drain(attempt(collect(effectsInState(ruleset, heaps), 1), SLICE));
  return first?.length === 0;
}

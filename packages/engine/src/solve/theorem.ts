import type { Summand } from '../game/game';
import type { Heaps, Position } from '../game/position';
import type { Theorem } from '../game/theorem';
import { memoize } from '../support/cache';
import { range } from '../support/integers';
import { mapStream } from '../support/work';
import { isFinite } from '../terms/interval-arithmetic';
import type { Evaluation } from './evaluation';
import { knownPlan, type Method } from './method';
import { raceTheorem } from './race-theorem';
import { intervalTheorem } from './subtraction/interval-theorem';
import { subtractionOf } from './subtraction/shape';

/** What is known about a game at any size: from the catalogue, or from the shape of its rules. */
export const theoremOf = memoize((summand: Summand): Theorem | undefined => {
  if (summand.race) return raceTheorem(summand.race);
  if (summand.theorem || !summand.traits.has('heapwise')) return summand.theorem;
  const interval = subtractionOf(summand.rules(1))?.interval;
  if (!interval) return undefined;
  const [least, most] = interval;
  return intervalTheorem(least, isFinite(most) ? most : undefined);
});

function inTuples(heaps: Heaps, width: number): Position {
  return range(heaps.length / width).map((part) => heaps.slice(part * width, (part + 1) * width));
}

/** What the catalogue knows of a named game, or what the shape of its rules gives, at any size. */
export const theoremMethod: Method = {
  name: 'theorem',
  supports: ['misere', 'heapwise', 'variadic', 'splits', 'restricted', 'counters', 'tuples', 'any'],

  position({ game, position, show }) {
    const hasTuples = game.traits.has('tuples');
    if (show !== 'outcome' || (position.length > 1 && !hasTuples)) return undefined;
    const result = theoremOf(game.summands[0])?.evaluate?.(position.flat(), game.misere);
    if (!result) return undefined;
    const positionOf = (heaps: Heaps): Position =>
      hasTuples ? inTuples(heaps, position[0].length) : [heaps];
    return knownPlan<Evaluation>({
      outcome: result.losing ? 'losing' : 'winning',
      basis: 'theorem',
      reason: result.reason,
      grundy: result.grundy,
      winningMoves: () => mapStream(result.winningMoves, positionOf),
    });
  },
};

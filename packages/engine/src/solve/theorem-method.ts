import { mapStream } from '../support/work';
import type { Evaluation } from './evaluation';
import { knownPlan, type Method } from './method';
import { theoremOf } from './subtraction/interval-theorem';

/** What the catalogue knows of a named game, or what the shape of its rules gives, at any size. */
export const theoremMethod: Method = {
  name: 'theorem',
  supports: ['misere', 'heapwise', 'variadic'],

  position({ game, position, show }) {
    if (position.length > 1 || show !== 'outcome') return undefined;
    const result = theoremOf(game.summands[0])?.evaluate?.(position[0], game.misere);
    if (!result) return undefined;
    return knownPlan<Evaluation>({
      outcome: result.losing ? 'losing' : 'winning',
      basis: 'theorem',
      reason: result.reason,
      grundy: result.grundy,
      winningMoves: () => mapStream(result.winningMoves, (heaps) => [heaps]),
    });
  },
};

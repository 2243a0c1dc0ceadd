/*
 * Which move decided a match. Best play keeps the outcome: from a winning position it leaves a losing one, from a
 * drawn one a drawn one, and from a losing one every move leaves a winning one. Any other move is a slip, and the last
 * slip is the one that stood.
 *
 *   Nim       (1, 2)   ->   (1, 0)   ->   (0, 0)
 *   outcome   winning       winning       losing         The first move is the slip: it should have left (1, 1).
 */
import type { Match, Turn } from '../play/match';
import type { Outcome } from '../solve/grid';

export interface Review {
  /** For the player to move, at the start and after each turn. `null` where it is not known. */
  readonly outcomes: readonly (Outcome | null)[];
  /** The last turn that is known to have changed the result, with its index among the turns. */
  readonly slip?: { readonly index: number; readonly turn: Turn };
}

const LEFT_BY_BEST_PLAY = { winning: 'losing', losing: 'winning', draw: 'draw' } as const;

export function reviewMatch({ turns }: Match, outcomes: Review['outcomes']): Review {
  const isSlip = (index: number): boolean => {
    const before = outcomes[index];
    const after = outcomes[index + 1];
    return before !== null && after !== null && after !== LEFT_BY_BEST_PLAY[before];
  };
  const index = turns.findLastIndex((_, each) => isSlip(each));
  return index < 0 ? { outcomes } : { outcomes, slip: { index, turn: turns[index] } };
}

import type { Move } from '@bean-game/engine/game';
import type { Proposal } from '@bean-game/engine/play';
import { BeanGameError } from '@bean-game/engine/support';
import { resultOrRefusal } from './main-thread';
import type { Gesture } from './views/board-view';

/** The move that a reader is putting together, as an immutable value. */
export interface Draft extends Proposal<unknown> {
  /** The previewed move, which the main button makes. */
  readonly move?: Move;
  readonly typing?: Typing;
  /** Why the last thing tried is not a move. */
  readonly refusal?: BeanGameError;
}

interface Typing {
  readonly field: string;
  readonly text: string;
  /** Half-typed text is no mistake yet, so its refusal waits here until the reader confirms. */
  readonly refusal?: BeanGameError;
}

export const NO_DRAFT: Draft = { moves: [] };

export const isBegun = ({ choice, move, typing }: Draft): boolean => Boolean(choice ?? move ?? typing?.text);

/** A refused gesture leaves the earlier choice standing. */
export function afterGesture(earlier: Draft, gesture: Gesture<unknown>): Draft {
  const proposal = resultOrRefusal(() => gesture(earlier.choice));
  if (proposal instanceof BeanGameError) return { ...earlier, typing: undefined, refusal: proposal };
  return { ...proposal, move: proposal.moves[0] };
}

export function afterTyping(earlier: Draft, field: string, text: string, gesture: Gesture<unknown>): Draft {
  const { refusal, ...draft } = afterGesture(earlier, gesture);
  if (refusal) return { choice: earlier.choice, moves: [], typing: { field, text, refusal } };
  return { ...draft, typing: { field, text } };
}

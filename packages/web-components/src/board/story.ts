import type { Position } from '@bean-game/engine/game';
import type { MatchController } from '@bean-game/engine/play';
import type { BeanGameError } from '@bean-game/engine/support';
import type { Coaching } from './coach';
import type { Draft } from './draft';
import type { BoardView, Scene, Setting } from './views/board-view';

export const CONTROLS = ['undo', 'restart', 'first', 'review'] as const;

/** The move of a finished match that a review shows on the board: the one that was made, or the better one. */
export interface ReviewStep {
  readonly index: number;
  readonly isBetter: boolean;
}

/** All that one update of the board draws. */
export interface Story {
  readonly controller: MatchController;
  readonly view: BoardView;
  readonly scene: Scene;
  readonly draft: Draft;
  readonly coaching: Coaching;
  readonly controls: readonly (typeof CONTROLS)[number][];
  readonly hasHints: boolean;
  readonly isReviewing: boolean;
  readonly step?: ReviewStep;
  /** Why the computer cannot move. */
  readonly failure?: BeanGameError;
  /** For putting a move from any position of the match into words. */
  settingAt(position: Position): Setting;
}

/** What colours the felt and its marks. Between two people, any result but a draw is a win. */
export function moodOf({ controller, step, coaching }: Story): string {
  const { result, awaited } = controller;
  if (step) return step.index === coaching.review?.slip?.index && !step.isBetter ? 'slip' : 'review';
  if (!result) return awaited === 'computer' ? 'waiting' : 'open';
  if (result.winner === null) return 'drawn';
  return controller.moverOf(result.winner) === 'human' ? 'won' : 'lost';
}

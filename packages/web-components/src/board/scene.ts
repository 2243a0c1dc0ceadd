/* Turns a match, and what the reader is doing in it, into the scene that a view draws. */
import type { Game, Move, Position } from '@bean-game/engine/game';
import { MoveFinder } from '@bean-game/engine/play';
import { memoize } from '@bean-game/engine/support';
import { runOnMainThread } from './main-thread';
import type { Story } from './story';
import type { Scene, Setting } from './views/board-view';

/** One finder for each position, so that a view may remember its answers by it. */
const finderOf = memoize((game: Game) =>
  memoize((position: Position) => new MoveFinder(game, position, runOnMainThread)),
);

export function settingOf(given: Omit<Setting, 'moves'>): Setting {
  return { ...given, moves: finderOf(given.game)(given.position) };
}

/** A position as a small picture, perhaps with a move shown on it. */
export function stillScene(game: Game, position: Position, preview?: Move): Scene {
  const setting = settingOf({ game, start: position, position, labels: [] });
  return { ...setting, isOpen: false, isStill: true, preview, hinted: [] };
}

interface Moment extends Pick<Story, 'controller' | 'draft' | 'coaching' | 'step' | 'settingAt'> {
  readonly computersMove?: Move;
  readonly hovered?: Move;
}

export function sceneOf({
  controller,
  draft,
  coaching,
  step,
  settingAt,
  computersMove,
  hovered,
}: Moment): Scene {
  const { turns } = controller.match;
  if (step) {
    const { from, move } = turns[step.index];
    const preview = step.isBetter ? coaching.review?.better : move;
    return { ...settingAt(from), isOpen: false, isStill: false, preview, hinted: [] };
  }
  return {
    ...settingAt(controller.position),
    isOpen: controller.awaited === 'human',
    isStill: false,
    choice: draft.choice,
    typing: draft.typing,
    preview: computersMove ?? draft.move,
    hovered,
    last: turns.at(-1),
    hinted: coaching.hint?.moves ?? [],
  };
}

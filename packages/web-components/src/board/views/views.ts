import type { Game, Position } from '@bean-game/engine/game';
import { readWord } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import type { BoardView } from './board-view';
import { heapsView } from './heaps/heaps-view';

/** The views, by the names that the `view` attribute takes. */
const VIEWS: Readonly<Record<string, BoardView>> = { heaps: heapsView };

export const viewStyles = Object.values(VIEWS).map(({ styles }) => styles);

/** The view that an author names or, with none, the one that suits the game. */
export function viewFor(given: string | undefined, game: Game, start: Position): BoardView {
  const names = Object.keys(VIEWS);
  const fitting = names.filter((name) => VIEWS[name].fits(game, start));
  if (!given?.trim()) return VIEWS[fitting.find((name) => name === usualView(game)) ?? 'heaps'];
  const view = readWord('view', given, names);
  if (!fitting.includes(view))
    throw new BeanGameError('bad-option', message('board.unfitView', { view, fitting }));
  return VIEWS[view];
}

/** What the game's entry in the catalogue calls for, or else its traits. */
function usualView({ summands: [first], traits }: Game): string {
  if (traits.has('sum')) return 'heaps';
  if (first.view) return first.view;
  if (traits.has('coins')) return 'coins';
  return traits.has('tuples') ? 'bar' : 'heaps';
}

import type { Game, Position } from '@bean-game/engine/game';
import { readWord } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import { barView } from './bar/bar-view';
import type { BoardView } from './board-view';
import { coinsView } from './coins/coins-view';
import { gridView } from './grid/grid-view';
import { heapsView } from './heaps/heaps-view';
import { spotStyles } from './tapping/styles';
import { trackView } from './track/track-view';

/** The views, by the names that the `view` attribute takes. */
const VIEWS: Readonly<Record<string, BoardView>> = {
  heaps: heapsView,
  grid: gridView,
  track: trackView,
  bar: barView,
  coins: coinsView,
};

export const viewStyles = [spotStyles, ...Object.values(VIEWS).map(({ styles }) => styles)];

/** The view that an author names or, with none, the one that suits the game. */
export function viewFor(given: string | undefined, game: Game, start: Position): BoardView {
  const names = Object.keys(VIEWS);
  const fits = (name: string): boolean => VIEWS[name].fits(game, start);
  const named = given?.trim();
  const view = named ? readWord('view', named, names) : usualView(game);
  if (fits(view)) return VIEWS[view];
  if (!named) return heapsView;
  throw new BeanGameError('bad-option', message('board.unfitView', { view, fitting: names.filter(fits) }));
}

/** What the game's entry in the catalogue calls for, or else its traits. */
function usualView({ summands: [first], traits }: Game): string {
  if (traits.has('sum')) return 'heaps';
  if (first.view) return first.view;
  if (traits.has('coins')) return 'coins';
  return traits.has('tuples') ? 'bar' : 'heaps';
}

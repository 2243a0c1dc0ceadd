import { max } from '@bean-game/engine/base/integers';
import { memoize } from '@bean-game/engine/base/cache';
import type { Position } from '@bean-game/engine/notation/position';
import { nextLegalSize } from '@bean-game/engine/play/legal-sizes';
import { currentPosition, type Match } from '@bean-game/engine/play/match';
import { components, familyOf, splits, type Game, type Piece } from '@bean-game/engine/rules/game';
import { html, type TemplateResult } from 'lit';
import { words } from '../words';
import { briefly, quietly } from './briefly';
import { heapView, MOST_DRAWN, type Picking } from './heap-view';

const MOST_HEAPS_SHOWN = 60;

/** The most that a heap of each part holds at the start or after one move. In most games none ever holds more. */
const roomsAtStart = memoize((game: Game) =>
  memoize((start: Position): bigint[] =>
    start.map((heaps, part) => {
      const largest = heaps.reduce(max);
      const family = familyOf(game, part);
      const component = { family, part, at: 0, heaps };
      const grown = (slot: number): bigint =>
        quietly(() => briefly(nextLegalSize(component, [], slot, 3n * largest + 9n, -1n))) ?? 0n;
      const room =
        family.span === 1 || heaps.length > 4 || largest > 10n ** 30n
          ? largest
          : heaps.map((_, slot) => grown(slot)).reduce(max, largest);
      return largest <= MOST_DRAWN && room > MOST_DRAWN ? MOST_DRAWN : room;
    }),
  ),
);

/** Two heaps stand side by side as stacks; heaps that split run on in a row; any others get a line each. */
export function heapsView(
  match: Match,
  labels: readonly string[],
  piece: Piece | undefined,
  picking: Picking,
): TemplateResult {
  const { game } = match;
  const position = currentPosition(match);
  const rooms = roomsAtStart(game)(match.start);
  const hidden = position.reduce((all, heaps) => all + Math.max(heaps.length - MOST_HEAPS_SHOWN, 0), 0);
  let count = 0;
  const partView = (part: number): TemplateResult => {
    const family = familyOf(game, part);
    const layout = splits(family) ? 'rows' : family.span === 2 ? 'stacks' : 'lines';
    const room = layout === 'rows' && rooms[part] <= MOST_DRAWN ? 0n : rooms[part];
    const heaps = family.span === 1 ? position[part].slice(0, MOST_HEAPS_SHOWN) : position[part];
    const slots = components({ ...game, families: [family] }, [heaps]).flatMap((each) => {
      const component = { ...each, part };
      return each.heaps.slice(0, MOST_HEAPS_SHOWN).map((_, slot) => ({ component, slot }));
    });
    return html`${position.length > 1 ? html`<p class="small quiet">${family.title ?? words.board.part(part + 1)}</p>` : ''}
      <div
        class="heaps ${layout} ${piece ?? family.piece} ${room > 40n ? 'tens' : ''} ${picking.isOpen ? 'open' : ''}"
      >
        ${slots.map((at) => {
          const label = labels[count++];
          return heapView(at, label || words.board.heap(count), Boolean(label), room, picking);
        })}
      </div>`;
  };
  return html`<div class="table" part="heaps">
    ${position.slice(0, MOST_HEAPS_SHOWN).map((_, part) => partView(part))}
    ${hidden > 0 ? html`<p class="quiet">${words.board.moreHeaps(hidden)}</p>` : ''}
  </div>`;
}

import { components, summandOf, type Game, type Piece, type Position } from '@bean-game/engine/game';
import { currentPosition, nextLegalSize, type Match } from '@bean-game/engine/play';
import { max, memoize } from '@bean-game/engine/support';
import { render } from '@bean-game/messages';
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
      const summand = summandOf(game, part);
      const component = { summand, part, at: 0, heaps };
      const grown = (slot: number): bigint =>
        quietly(() => briefly(nextLegalSize(component, [], slot, 3n * largest + 9n, -1n))) ?? 0n;
      const room =
        summand.traits.has('heapwise') || heaps.length > 4 || largest > 10n ** 30n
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
    const summand = summandOf(game, part);
    const layout = summand.traits.has('splits') ? 'rows' : summand.arity === 2 ? 'stacks' : 'lines';
    const room = layout === 'rows' && rooms[part] <= MOST_DRAWN ? 0n : rooms[part];
    const heaps = summand.traits.has('heapwise') ? position[part].slice(0, MOST_HEAPS_SHOWN) : position[part];
    const slots = components({ ...game, summands: [summand] }, [heaps]).flatMap((each) => {
      const component = { ...each, part };
      return each.heaps.slice(0, MOST_HEAPS_SHOWN).map((_, slot) => ({ component, slot }));
    });
    return html`${position.length > 1 ? html`<p class="small quiet">${summand.title ? render(summand.title) : words.board.part(part + 1)}</p>` : ''}
      <div
        class="heaps ${layout} ${piece ?? summand.piece} ${room > 40n ? 'tens' : ''} ${picking.isOpen ? 'open' : ''}"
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

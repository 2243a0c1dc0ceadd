import { max, min } from '@bean-game/engine/support';
import { render, say } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import type { BoardView, Scene, Send } from '../board-view';
import { flyPieces } from './flight';
import { heapView, MOST_DRAWN } from './heap-view';
import { pieceStyles } from './piece-styles';
import { heapStyles } from './styles';

/** This many parts are drawn, and this many heaps of each. */
const MOST_SHOWN = 60;
/** With room for more than this, pieces are smaller, and a stack is ten wide. */
const MOST_IN_FIVES = 40n;
/** Heaps that split run on in a row; a pair stands side by side as stacks; any others get a line each. */
const LAYOUTS = { splitting: 'rows', pair: 'stacks', plain: 'lines' };

/** Pieces in stacks or rows, each heap with its number. It fits any game. */
export const heapsView: BoardView = {
  styles: [heapStyles, pieceStyles],

  render(scene, send) {
    const { position } = scene;
    const hidden = position.reduce((count, heaps) => count + Math.max(heaps.length - MOST_SHOWN, 0), 0);
    return html`<div class="table" part="heaps">
      ${position.slice(0, MOST_SHOWN).map((_, part) => partView(part, scene, send))}
      ${hidden > 0 ? html`<p class="quiet">${say('board.moreHeaps', { count: hidden })}</p>` : ''}
    </div>`;
  },

  rendered(root, scene, before) {
    if (scene.preview !== before?.preview) flyPieces(root);
    // Within a match the heaps never give back room, so the article below does not jump.
    const table = root.querySelector<HTMLElement>('.table');
    if (scene.start !== before?.start) table?.style.removeProperty('min-height');
    else if (scene.preview) table?.style.setProperty('min-height', `${table.offsetHeight}px`);
  },
};

function partView(part: number, scene: Scene, send: Send): TemplateResult {
  const { position, labels, isOpen } = scene;
  const { title, piece, kind } = scene.parts[part];
  const room = roomKept(part, scene);
  const shownBefore = position
    .slice(0, part)
    .reduce((count, heaps) => count + Math.min(heaps.length, MOST_SHOWN), 0);
  const heaps = position[part].slice(0, MOST_SHOWN).map((_, heap) => {
    const index = shownBefore + heap;
    return heapView({ place: { part, heap }, number: index + 1, label: labels[index], room }, scene, send);
  });
  return html`${position.length > 1 ? html`<p class="small quiet">${render(title)}</p>` : ''}
    <div
      class="heaps ${LAYOUTS[kind]} ${piece} ${room > MOST_IN_FIVES ? 'tens' : ''} ${isOpen ? 'open' : ''}"
    >
      ${heaps}
    </div>`;
}

/** A part that starts as bars keeps its room as their scale. Pieces get no more places than are drawn, and rows none. */
function roomKept(part: number, { start, parts }: Scene): bigint {
  const { kind, room } = parts[part];
  const startsAsBars = start[part].reduce(max) > MOST_DRAWN;
  if (startsAsBars) return room;
  return kind === 'splitting' ? 0n : min(room, MOST_DRAWN);
}

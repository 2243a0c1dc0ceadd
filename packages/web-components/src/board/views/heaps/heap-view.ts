import type { Piece } from '@bean-game/engine/game';
import { keepsPlaces, setSize, snapSize, touchGap, type HeapsChoice } from '@bean-game/engine/play';
import { max, min, range } from '@bean-game/engine/support';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styled } from '../../../shared/styled';
import type { Actions } from '../board-view';
import { placesKept, type ShownNumber, type ShownPart } from './layout';
import { marksOf, type HeapMarks, type HeapsScene } from './marks';
import { PIECE_PICTURES } from './pieces';
import { beginSweep, hover, tap } from './pointer';
import { sizeField } from './size-field';

/** A touch on a bar is placed to one part in this many. */
const BAR_STEPS = 10_000;
/** However large its neighbours, a heap that is not empty fills this percentage of its bar. */
const LEAST_FILLED = 2;

interface Heap {
  readonly at: ShownNumber;
  readonly part: ShownPart;
  readonly marks: HeapMarks;
  readonly scene: HeapsScene;
  readonly actions: Actions<HeapsChoice>;
}

export function heapView(
  at: ShownNumber,
  part: ShownPart,
  scene: HeapsScene,
  actions: Actions<HeapsChoice>,
): TemplateResult {
  const marks = marksOf(at, scene);
  const heap = { at, part, marks, scene, actions };
  const isBar = max(marks.size, marks.after ?? 0n) > part.mostDrawn;
  return html`<div
    class=${classMap({ heap: true, huge: isBar, picked: marks.isPicked, empty: marks.size === 0n })}
    part="heap"
    ${styled({ '--length': isBar ? undefined : String(max(marks.size, 1n)) })}
  >
    ${isBar ? barView(heap) : piecesView(heap)}
    <div class="legend">${sizeField(at, marks, isBar, scene, actions)} ${labelView(at, scene)}</div>
  </div>`;
}

/** An author's label is in the page's language, and one that the board supplies is not. */
export function labelView({ label, number }: ShownNumber, { labels, language }: HeapsScene): unknown {
  if (!label) return nothing;
  const ownLanguage = labels[number - 1] ? language : undefined;
  return html`<bdi class="label" lang=${ownLanguage ?? nothing}>${label}</bdi>`;
}

/** The pieces that the last move took out of a row, where they stood. */
export function fallenView(count: number, piece: Piece): TemplateResult {
  const pieces = range(count).map(() => html`<i data-fate="gone">${PIECE_PICTURES[piece]}</i>`);
  return html`<div class="fallen" aria-hidden="true" ${styled({ '--length': String(count) })}>
    <div class="pieces">${pieces}</div>
  </div>`;
}

function piecesView(heap: Heap): TemplateResult {
  const { size, after = 0n, before = 0n, open } = heap.marks;
  const wanted = [size, after, before, ...open].filter((each) => each <= heap.part.mostDrawn).reduce(max);
  const places = Math.max(Number(keepsPlaces(heap.at.component) ? wanted : size), placesKept(heap.part));
  const views = range(places).map((place) =>
    place < size ? pieceView(place, heap) : emptyPlaceView(place, heap),
  );
  const gaps = range(Number(size)).map((before) => gapView(before, heap));
  return html`<div class="pieces" aria-hidden="true">${views}${gaps}</div>`;
}

function pieceView(piece: number, heap: Heap): TemplateResult {
  const { at, part, marks, scene, actions } = heap;
  const pieceAt = { ...at, piece };
  const ifOpen = <Listener>(listener: Listener): Listener | typeof nothing =>
    scene.isOpen ? listener : nothing;
  return html`<i
    part="piece"
    data-fate=${fateOfPiece(piece, marks) ?? nothing}
    .pieceAt=${pieceAt}
    @click=${ifOpen(() => tap(pieceAt, scene, actions))}
    @pointerdown=${ifOpen((event: PointerEvent) => beginSweep(event, pieceAt, scene, actions))}
    @pointerenter=${ifOpen((event: PointerEvent) => hover(event, pieceAt, scene, actions))}
    @pointerleave=${ifOpen(() => actions.hover(undefined))}
    >${PIECE_PICTURES[part.piece]}</i
  >`;
}

function fateOfPiece(piece: number, { leaving, hinted, before }: HeapMarks): string | undefined {
  if (leaving.includes(piece)) return 'leaving';
  if (hinted.includes(piece)) return 'hinted';
  return before !== undefined && piece >= before ? 'came' : undefined;
}

/**
 * The gap before a piece, where a row may be cut. It is no child of that piece: a phone gives a tap to any child within
 * a finger's width, so the piece itself could not be tapped.
 */
function gapView(before: number, { at, marks, scene, actions }: Heap): unknown {
  const isCut = marks.cuts.includes(before);
  if (before === 0 || !(isCut || marks.isCuttable)) return nothing;
  const cut = (): void => actions.choose((choice) => touchGap(scene.moves, choice, at, before));
  const place = styled({ '--before': String(before) });
  return html`<span class="gap" data-gap=${isCut ? 'cut' : 'whole'} ${place} @click=${cut}></span>`;
}

/** A place with no piece: one may be about to arrive, may be put there, or may just have gone. */
function emptyPlaceView(place: number, { at, part, marks, scene, actions }: Heap): TemplateResult {
  const size = BigInt(place + 1);
  const fate = fateOfPlace(size, marks);
  if (!fate) return html`<i></i>`;
  // A tap fills the heap at least as far as this place. A second tap there releases it.
  const filled = marks.open.find((each) => each >= size);
  const put = (to: bigint): void =>
    actions.choose((choice) =>
      setSize(scene.moves, choice, at, choice?.sizes[at.slot] === to ? marks.size : to),
    );
  return html`<i data-fate=${fate} @click=${filled === undefined ? nothing : () => put(filled)}
    >${PIECE_PICTURES[part.piece]}</i
  >`;
}

function fateOfPlace(
  size: bigint,
  { after = 0n, hovered = 0n, before = 0n, open }: HeapMarks,
): string | undefined {
  if (size <= after) return 'arriving';
  if (size <= hovered || open.some((each) => each >= size)) return 'open';
  return size <= before ? 'gone' : undefined;
}

function barView({ at, part, marks, scene, actions }: Heap): TemplateResult {
  const { size, after = size } = marks;
  const full = [size, after, part.room].reduce(max);
  const percent = (value: bigint): string => {
    const filled = Number((value * 1000n) / full) / 10;
    return `${value > 0n ? Math.max(filled, LEAST_FILLED) : 0}%`;
  };
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    // Measured on screen, so that a scaled slide makes no difference.
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const fraction = Math.max((clientX - left) / width, 0);
    const wanted = (full * BigInt(Math.round(fraction * BAR_STEPS))) / BigInt(BAR_STEPS);
    actions.choose((choice) => snapSize(scene.moves, choice, at, min(wanted, size - 1n)));
  };
  return html`<svg class="gauge" aria-hidden="true" @click=${scene.isOpen ? onClick : nothing}>
    <rect class="whole" rx="7" height="100%" width="100%"></rect>
    <rect class="changing" rx="7" height="100%" width=${percent(max(size, after))}></rect>
    <rect rx="7" height="100%" width=${percent(min(size, after))}></rect>
  </svg>`;
}

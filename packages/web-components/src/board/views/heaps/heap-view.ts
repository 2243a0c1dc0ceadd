import { max, min, range, total } from '@bean-game/engine/support';
import { say } from '@bean-game/messages';
import { html, nothing, type TemplateResult } from 'lit';
import type { Place, Scene, Send } from '../board-view';
import { sizeField } from '../size-field';
import { heapChange, type HeapChange } from './heap-change';

/** Past this a heap is a bar and a number. */
export const MOST_DRAWN = 100n;
const GROUP = 5;
/** A touch on a bar is placed to one part in this many. */
const BAR_STEPS = 10_000;

interface ShownHeap {
  readonly place: Place;
  /** Counted from 1, through all the parts. */
  readonly number: number;
  readonly label?: string;
  /** How many pieces to keep places for. */
  readonly room: bigint;
}

type Touch = (before: bigint) => void;
type Fate = 'leaving' | 'crossing' | 'arriving';

export function heapView(
  { place, number, label, room }: ShownHeap,
  scene: Scene,
  send: Send,
): TemplateResult {
  const change = heapChange(place, scene);
  const { size, rows } = change;
  const touch: Touch = (before) => send({ kind: 'touch', place, before });
  const isBar = max(size, total(rows)) > MOST_DRAWN;
  const field = {
    place,
    label: label || say('board.heap', { number }),
    size: scene.parts[place.part].kind === 'splitting' ? size : rows[0],
  };
  return html`<div class="heap ${isBar ? 'huge' : ''}" part="heap">
    ${isBar ? barView(change, room, touch) : piecesView(change, room, touch)}
    <div class="count">
      ${sizeField(field, scene, send)}
      <span class="caption small">${label} <b>${change.caption}</b></span>
    </div>
  </div>`;
}

function piecesView(change: HeapChange, room: bigint, touch: Touch): TemplateResult {
  const needed = max(change.size, total(change.rows));
  const places = Number(room > MOST_DRAWN ? needed : max(needed, room));
  const groups = range(Math.ceil(places / GROUP)).map((group) => {
    const first = group * GROUP;
    const indices = range(Math.min(GROUP, places - first)).map((offset) => BigInt(first + offset));
    return html`<span class="group">${indices.map((index) => pieceView(index, change, touch))}</span>`;
  });
  return html`<div class="pieces" aria-hidden="true">${groups}</div>`;
}

/** A place in a heap, which holds a piece, awaits one, or is empty. */
function pieceView(index: bigint, change: HeapChange, touch: Touch): TemplateResult {
  const isPresent = index < change.size;
  const fate = fateOf(index, change);
  const classes = [
    isPresent || fate ? 'piece' : '',
    isPresent && isCutBefore(index, change) ? 'cut' : '',
    isPresent && change.hinted.includes(index) ? 'hinted' : '',
  ];
  return html`<i
    class=${classes.join(' ')}
    part=${isPresent ? 'piece' : nothing}
    data-fate=${fate ?? nothing}
    @click=${isPresent ? () => touch(index) : nothing}
  ></i>`;
}

function fateOf(index: bigint, { size, rows, crossing }: HeapChange): Fate | undefined {
  const after = total(rows);
  if (index >= size) return index < after ? 'arriving' : undefined;
  const kept = rows[0];
  const taken = size - after;
  if (index < kept || index >= kept + taken) return undefined;
  return index < kept + crossing ? 'crossing' : 'leaving';
}

/** A split that takes nothing leaves no gap to show it, so a line is drawn where each later row starts. */
function isCutBefore(index: bigint, { size, rows }: HeapChange): boolean {
  if (total(rows) < size) return false;
  return rows.some((_, row) => row > 0 && total(rows.slice(0, row)) === index);
}

function barView({ size, rows }: HeapChange, room: bigint, touch: Touch): TemplateResult {
  const kept = rows[0];
  const full = [size, kept, room].reduce(max);
  const percent = (value: bigint): string => `${Number((value * 1000n) / full) / 10}%`;
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    // Measured on screen, so that a scaled slide makes no difference.
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const fraction = Math.max((clientX - left) / width, 0);
    const before = (full * BigInt(Math.round(fraction * BAR_STEPS))) / BigInt(BAR_STEPS);
    touch(min(before, size - 1n));
  };
  return html`<svg class="bar" aria-hidden="true" @click=${onClick}>
    <rect class="was" rx="5" height="100%" width=${percent(size)}></rect>
    <rect rx="5" height="100%" width=${percent(kept)}></rect>
  </svg>`;
}

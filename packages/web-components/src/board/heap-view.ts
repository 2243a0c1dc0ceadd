import type { Move } from '@bean-game/engine/game';
import { isSameComponent, type Slot } from '@bean-game/engine/play';
import { max, range, total } from '@bean-game/engine/support';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { words } from '../words';
import { fieldKey, stepped, touched, typedSize, type Draft } from './draft';

/** Past this a heap is a bar and a number. */
export const MOST_DRAWN = 100n;
const GROUP = 5;

/** What a heap's view is handed. It knows no rules. */
export interface Picking {
  readonly draft: Draft;
  /** The reader's or the computer's move, shown before it is made. */
  readonly preview?: Move;
  readonly lastMove?: Move;
  readonly winningMoves: readonly Move[];
  readonly isOpen: boolean;
  change(draft: Draft): void;
}

/** `room` is the most pieces that this heap is expected to hold, so that the board need not grow. */
export function heapView(
  at: Slot,
  label: string,
  showLabel: boolean,
  room: bigint,
  picking: Picking,
): TemplateResult {
  const { component, slot } = at;
  const size = component.heaps[slot];
  const own = (move?: Move): move is Move => move !== undefined && isSameComponent(move.component, component);
  const { preview, draft } = picking;
  const pinned =
    draft.selection && isSameComponent(draft.selection.component, component)
      ? draft.selection.pins[slot]
      : undefined;
  // What stays in the heap's place, piece by piece: its new size, or the parts of a split.
  const parts = own(preview)
    ? component.heaps.length > 1
      ? [preview.results[slot]]
      : preview.results
    : [pinned ?? size];
  const gain = total(parts) - size;
  const pick = (before: bigint): void => picking.change(touched(draft, at, before));
  const crossing =
    own(preview) && component.heaps.length > 1
      ? total(preview.results.map((heap, i) => max(heap - component.heaps[i], 0n)))
      : 0n;
  const hinted = picking.winningMoves.filter(own).map(({ results }) => results[slot]);
  // The last move stays marked until the next is begun.
  const { lastMove } = picking;
  const isSplitting = component.summand.traits.has('splits');
  const shift = !preview && !isSplitting && own(lastMove) ? size - lastMove.component.heaps[slot] : gain;
  const signed = shift ? `${shift > 0n ? '+' : '−'}${max(shift, -shift)}` : '';
  const change = isSplitting && own(preview) ? `→ ${parts.filter(Boolean).join(', ') || 0}` : signed;
  const isBar = max(size, size + gain) > MOST_DRAWN;
  return html`<div class="heap ${isBar ? 'huge' : ''}" part="heap">
    ${isBar ? barView(size, parts[0], room, pick) : piecesView(size, parts, crossing, room, hinted, pick)}
    <div class="count">
      ${sizeField(at, label, isSplitting ? size : parts[0], picking)}
      <span class="caption small">${showLabel ? label : ''} <b>${change}</b></span>
    </div>
  </div>`;
}

function piecesView(
  size: bigint,
  parts: readonly bigint[],
  crossing: bigint,
  room: bigint,
  hinted: readonly bigint[],
  pick: (before: bigint) => void,
): TemplateResult {
  const [kept, after] = [parts[0], total(parts)];
  const taken = max(size - after, 0n);
  const cuts = parts.slice(1).map((_, i) => total(parts.slice(0, i + 1)) + taken);
  const stateOf = (index: bigint): string => {
    if (index >= size) return index < after ? 'piece arriving' : '';
    const leaves = index >= kept && index < kept + taken;
    const fate = leaves ? (index < kept + crossing ? 'crossing' : 'leaving') : '';
    return `piece ${fate} ${!taken && cuts.includes(index) ? 'cut' : ''} ${hinted.includes(index) ? 'hinted' : ''}`;
  };
  const places = Number(max(max(size, after), room > MOST_DRAWN ? 0n : room));
  const group = (first: number): TemplateResult =>
    html`<span class="group"
      >${range(Math.min(GROUP, places - first)).map((i) => {
        const index = BigInt(first + i);
        return html`<i
          class=${stateOf(index)}
          part=${index < size ? 'piece' : nothing}
          @click=${() => index < size && pick(index)}
        ></i>`;
      })}</span
    >`;
  return html`<div class="pieces" aria-hidden="true">
    ${range(Math.ceil(places / GROUP)).map((i) => group(i * GROUP))}
  </div>`;
}

function barView(size: bigint, after: bigint, room: bigint, pick: (before: bigint) => void): TemplateResult {
  const full = max(max(size, after), room);
  const percent = (value: bigint): string => `${Number((value * 1000n) / full) / 10}%`;
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    // Measured on screen, so that a scaled slide makes no difference.
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const before = (full * BigInt(Math.round(Math.max((clientX - left) / width, 0) * 1e4))) / 10_000n;
    pick(before < size ? before : size - 1n);
  };
  return html`<svg class="bar" aria-hidden="true" @click=${onClick}>
    <rect class="was" rx="5" height="100%" width=${percent(size)}></rect>
    <rect rx="5" height="100%" width=${percent(after)}></rect>
  </svg>`;
}

/** A number that is also a text field, with steppers to the next legal size. */
export function sizeField(
  at: Slot,
  label: string,
  size: bigint | undefined,
  { draft, isOpen, change }: Picking,
): TemplateResult {
  const text = draft.typing?.field === fieldKey(at) ? draft.typing.text : String(size ?? '');
  const stepBy = (direction: 1n | -1n): void => change(stepped(draft, at, direction));
  const stepper = (up: boolean): TemplateResult =>
    html`<button
      tabindex="-1"
      aria-label=${words.board.step(label, up)}
      aria-disabled=${!isOpen}
      @click=${() => stepBy(up ? 1n : -1n)}
    >
      ${up ? '+' : '−'}
    </button>`;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    stepBy(event.key === 'ArrowUp' ? 1n : -1n);
  };
  return html`<span class="field"
    >${stepper(false)}<input
      inputmode="numeric"
      autocomplete="off"
      aria-label=${label}
      ?readonly=${!isOpen}
      .value=${live(text)}
      @keydown=${onKey}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @input=${({ target }: Event) => change(typedSize(draft, at, (target as HTMLInputElement).value))}
    />${stepper(true)}</span
  >`;
}

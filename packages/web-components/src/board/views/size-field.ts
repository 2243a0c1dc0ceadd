import type { Direction } from '@bean-game/engine/play';
import { say } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isSamePlace, type Place, type Scene, type Send } from './board-view';

interface Field {
  readonly place: Place;
  readonly label: string;
  readonly size?: bigint;
}

/** A number that is also a text field, with steppers to the next legal size. */
export function sizeField(
  { place, label, size }: Field,
  { typing, isOpen }: Scene,
  send: Send,
): TemplateResult {
  const text = typing && isSamePlace(typing.place, place) ? typing.text : String(size ?? '');
  const step = (direction: Direction): void => send({ kind: 'step', place, direction });
  const stepper = (direction: Direction, sign: string, name: string): TemplateResult =>
    html`<button tabindex="-1" aria-label=${name} aria-disabled=${!isOpen} @click=${() => step(direction)}>
      ${sign}
    </button>`;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1n : -1n);
  };
  const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  return html`<span class="field"
    >${stepper(-1n, '−', say('board.fewer', { label }))}<input
      inputmode="numeric"
      autocomplete="off"
      aria-label=${label}
      ?readonly=${!isOpen}
      .value=${live(text)}
      @keydown=${onKey}
      @focus=${(event: Event) => inputOf(event).select()}
      @input=${(event: Event) => send({ kind: 'typeSize', place, text: inputOf(event).value })}
    />${stepper(1n, '+', say('board.more', { label }))}</span
  >`;
}

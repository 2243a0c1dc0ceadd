import type { Outcome } from '@bean-game/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from '../words';

export type Letters = Readonly<Record<Outcome, string>>;

export function outcomeLetter(outcome: Outcome | null, letters: Letters): TemplateResult {
  return html`<span class="letter ${outcome ?? ''}" role="img" aria-label=${words.common.outcome(outcome)}
    >${outcome ? letters[outcome] : '?'}</span
  >`;
}

/** A position as people write it: `(19, 20)`, or `21` for one heap. It reads back as the same position. */
export function shownPosition(canonical: string): string {
  const part = (heaps: string): string => (heaps.includes(' ') ? `(${heaps.replaceAll(' ', ', ')})` : heaps);
  const shown = canonical.slice(0, 300).split(' + ').map(part).join(' + ');
  return shown.length > 160 ? `${shown.slice(0, 157)}…` : shown;
}

/** A bar for work under way; `null` is a fraction that is not known. */
export function progressRow(fraction: number | null, onCancel?: () => void): TemplateResult {
  return html`<div class="row">
    <progress aria-label=${words.common.solving} value=${fraction ?? nothing}></progress>
    ${onCancel && html`<button part="button" @click=${onCancel}>${words.common.cancel}</button>`}
  </div>`;
}

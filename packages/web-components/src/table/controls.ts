import { html, nothing, type TemplateResult } from 'lit';

/** The rows and columns by which each arrow key moves. */
export const ARROWS: Partial<Record<string, readonly number[]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A button that is off stays focusable, so that a reader at the keyboard keeps their place. */
export const button = (
  content: unknown,
  act: (event: Event) => unknown,
  isOff = false,
  label?: string,
  look = '',
): TemplateResult =>
  html`<button
    part="button"
    class=${look}
    aria-disabled=${isOff}
    aria-label=${label ?? nothing}
    @click=${isOff ? nothing : act}
  >
    ${content}
  </button>`;

export const mainButton = (label: string, act: () => void): TemplateResult =>
  button(label, act, false, undefined, 'primary');

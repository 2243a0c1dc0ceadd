import { html, nothing, type TemplateResult } from 'lit';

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

export const mainButton = (label: string, act: () => void, isOff = false): TemplateResult =>
  button(label, act, isOff, undefined, 'primary');

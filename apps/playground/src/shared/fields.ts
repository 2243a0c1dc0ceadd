/** Labelled form controls, for the workbench and the builder. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  readonly label: string;
  /** `notation` is one line of it, and `rules` may be many. Plain `text` by default. */
  readonly kind?: 'text' | 'notation' | 'rules' | 'prose' | 'flag';
  /** Values and their names. The empty value is the default. */
  readonly options?: Readonly<Record<string, string>>;
  readonly placeholder?: string;
  readonly wide?: boolean;
}

/** A flag's value is `true` or empty. */
export function fieldView(
  id: string,
  field: Field,
  value: string,
  set: (value: string) => void,
): TemplateResult {
  if (field.kind === 'flag') {
    const toggle = (event: Event): void => set((event.target as HTMLInputElement).checked ? 'true' : '');
    return html`<label class="check ${field.wide ? 'whole' : ''}">
      <input id=${id} type="checkbox" .checked=${live(value !== '')} @change=${toggle} />${field.label}
    </label>`;
  }
  return html`<div class="field ${field.wide ? 'whole' : ''}">
    <label for=${id}>${field.label}</label>
    ${control(id, field, value, (event) => set((event.target as HTMLInputElement).value))}
  </div>`;
}

function control(id: string, field: Field, value: string, onInput: (event: Event) => void): TemplateResult {
  const { kind = 'text', options, placeholder = nothing } = field;
  if (options) {
    // A link may hold a value that the menu does not offer.
    const all = Object.entries(Object.hasOwn(options, value) ? options : { ...options, [value]: value });
    return html`<select id=${id} @change=${onInput}>
      ${all.map(([each, name]) => html`<option value=${each} .selected=${live(each === value)}>${name}</option>`)}
    </select>`;
  }
  const isProse = kind === 'prose';
  if (isProse || kind === 'rules') {
    return html`<textarea
      id=${id}
      class=${kind}
      rows=${isProse ? 3 : Math.min(8, value.split('\n').length)}
      placeholder=${placeholder}
      spellcheck=${isProse}
      autocapitalize=${isProse ? 'sentences' : 'off'}
      .value=${live(value)}
      @input=${onInput}
    ></textarea>`;
  }
  return html`<input
    id=${id}
    class=${kind}
    placeholder=${placeholder}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${live(value)}
    @input=${onInput}
  />`;
}

export function warningView(message: string | undefined): TemplateResult | typeof nothing {
  return message ? html`<p class="warning" role="alert">${message}</p>` : nothing;
}

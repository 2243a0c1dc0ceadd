import { html, nothing, type TemplateResult } from 'lit';
import type { SolverTask } from '../shared/solver-task';
import { outcomeLetter, progressRow, type Letters } from '../shared/views';
import type { Block } from './blocks';

/** Keeps each position on one line. */
export const unbroken = (text: string): string =>
  text.replace(/\(.{0,24}?\)/g, (each) => each.replaceAll(' ', '\u00a0'));

/** A bar, once the work has taken long enough to notice. */
export const progressOf = (
  { progress }: Pick<SolverTask<never>, 'progress'>,
  onCancel?: () => void,
): unknown => (progress === undefined ? '' : progressRow(progress, onCancel));

export function blockView(block: Block, letters: Letters): TemplateResult {
  if (typeof block === 'string') return html`<p>${unbroken(block)}</p>`;
  if ('text' in block)
    return html`<p class="lettered">${outcomeLetter(block.outcome, letters)} ${unbroken(block.text)}</p>`;
  const { rows, marked } = block;
  return html`<table
    part="table"
    tabindex=${rows[0].length > 6 ? 0 : nothing}
    class="scroller ${marked === undefined ? '' : 'sum'}"
  >
    ${rows.map(
      (row, line) =>
        html`<tr>
          ${row.map((cell, column) =>
            line && column
              ? html`<td class=${column === marked ? 'marked' : ''}>${cell}</td>`
              : html`<th>${cell}</th>`,
          )}
        </tr>`,
    )}
  </table>`;
}

/** Stands in for a form, which a sandboxed frame may not submit. */
export const onEnter =
  (action: () => void) =>
  ({ key }: KeyboardEvent): unknown =>
    key === 'Enter' && action();

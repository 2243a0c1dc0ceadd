import { range } from '@bean-game/engine/base/integers';
import { cellCount, extentOf, placeOf, positionIn, type Plane } from '@bean-game/engine/play/plane';
import { html, nothing, type TemplateResult } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { ARROWS } from './controls';
import { chip, nameOf, type Look } from './look';
import type { Overlay } from './paint';

/** Each is a class of a cell, and a word that is spoken with it and stands in the legend. */
export type Mark = 'move' | 'claimed' | 'wrong' | 'path';

export interface Grid extends Overlay {
  readonly plane: Plane;
  readonly look: Look;
  exists(cell: number): boolean;
  /** `undefined` while the cell is blank. */
  shown(cell: number): number | undefined;
  marks(cell: number): Mark[];
  choose(cell: number): void;
}

/** A small table, as a real one with one stop for the Tab key. */
export function gridView(grid: Grid, label: string): TemplateResult {
  const { plane, look, chosen, path } = grid;
  const { columns, isStrip } = plane;
  const extent = extentOf(plane);
  const exists = (cell: number): boolean => cell < cellCount(plane) && grid.exists(cell);
  const stop = chosen < 0 ? range(cellCount(plane)).find(exists) : chosen;

  const cellView = (cell: number): TemplateResult => {
    if (!exists(cell)) return html`<td></td>`;
    const [value, marks] = [grid.shown(cell), grid.marks(cell)];
    const said = [
      value === undefined ? words.table.blank : nameOf(look, value),
      ...marks.map((mark) => words.table[mark]),
    ];
    return html`<td
      part="cell"
      class=${marks.join(' ')}
      data-cell=${cell}
      data-turn=${path.includes(cell) ? path.lastIndexOf(cell) : nothing}
      tabindex=${cell === stop ? 0 : -1}
      aria-selected=${cell === chosen}
      aria-label="${shownPosition(positionIn(plane, cell))}: ${said.join(', ')}"
    >
      ${chip(look, value)}
    </td>`;
  };

  const onInput = (event: Event): void => {
    const { key, target, currentTarget } = event as KeyboardEvent;
    let cell = Number((target as Element).closest('td')?.dataset.cell);
    const arrow = ARROWS[key];
    if (!(cell >= 0) || (key && !arrow && key !== ' ' && key !== 'Enter')) return;
    event.preventDefault();
    // An arrow passes over positions that do not exist. Along a strip it runs on into the next row.
    for (let next = cell; arrow;) {
      const column = placeOf(plane, next)[1] + arrow[1];
      next += arrow[0] * columns + arrow[1];
      if (next < 0 || next >= cellCount(plane) || (!isStrip && (column < 0 || column >= columns))) break;
      if (!exists(next)) continue;
      cell = next;
      break;
    }
    (currentTarget as Element).querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    grid.choose(cell);
  };

  const hasRows = !isStrip || extent[0] > 1;
  return html`<div class="scroller">
    <table part="table" role="grid" aria-label=${label} @click=${onInput} @keydown=${onInput}>
      <tr>
        ${hasRows ? html`<td></td>` : ''}
        ${range(columns).map((column) => html`<th scope="col">${isStrip && hasRows ? '+' : ''}${column}</th>`)}
      </tr>
      ${range(extent[0]).map(
        (row) =>
          html`<tr>
            ${hasRows ? html`<th scope="row">${isStrip ? row * columns : row}</th>` : ''}
            ${range(columns).map((column) => cellView(row * columns + column))}
          </tr>`,
      )}
    </table>
  </div>`;
}

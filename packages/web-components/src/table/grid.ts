import { NO_POSITION, outcomeOf } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import { cellCount, cellOf, CLAIMED, extentOf, placeOf, positionIn } from '@bean-game/engine/tables';
import { html, nothing, type TemplateResult } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { ARROWS } from './arrows';
import { isBlank, type Figure } from './figure';
import { chip, nameOf } from './look';

/** Each is a class of a cell, and a word that is spoken with it and stands in the legend. */
type Mark = 'move' | 'claimed' | 'wrong' | 'path';

export const marksThatApply = (tests: Record<Mark, unknown>): Mark[] =>
  (Object.keys(tests) as Mark[]).filter((mark) => tests[mark]);

/** A small table, as a real one with one stop for the Tab key. */
export function gridView(figure: Figure): TemplateResult {
  const { request: plane, look, tile, chosen, path } = figure;
  const { columns, isStrip } = plane;
  const extent = extentOf(plane);
  const exists = (cell: number): boolean => cell < cellCount(plane) && tile?.values[cell] !== NO_POSITION;
  const stop = chosen < 0 ? range(cellCount(plane)).find(exists) : chosen;
  const moves = figure.inspection?.moves.map(({ position }) => cellOf(plane, position));

  const cellView = (cell: number): TemplateResult => {
    if (!exists(cell)) return html`<td></td>`;
    const value = isBlank(figure, cell) ? undefined : tile?.values[cell];
    const claimed = ((tile?.marks[cell] ?? 0) & CLAIMED) > 0;
    const marks = marksThatApply({
      move: moves?.includes(cell),
      claimed,
      wrong: figure.marksDisagreements
        ? plane.claim && value !== undefined && claimed !== (outcomeOf(value, look) === 'losing')
        : figure.exercise?.filled.get(cell) === false,
      path: path.includes(cell),
    });
    const said = [
      value === undefined ? words.table.blank : nameOf(look, value),
      ...marks.map((mark) => words.table.marks[mark]),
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
    figure.choose(cell);
  };

  const hasRows = !isStrip || extent[0] > 1;
  return html`<div class="scroller">
    <table
      part="table"
      role="grid"
      aria-label=${words.table.titles[look.show]}
      @click=${onInput}
      @keydown=${onInput}
    >
      <tr>
        ${hasRows ? html`<td class="side"></td>` : ''}
        ${range(columns).map((column) => html`<th scope="col">${isStrip && hasRows ? '+' : ''}${column}</th>`)}
      </tr>
      ${range(extent[0]).map(
        (row) =>
          html`<tr>
            ${hasRows ? html`<th class="side" scope="row">${isStrip ? row * columns : row}</th>` : ''}
            ${range(columns).map((column) => cellView(row * columns + column))}
          </tr>`,
      )}
    </table>
  </div>`;
}

/** Scrolls a wide table sideways until a cell is in view, and clear of the fading edge. `scrollIntoView` would move the page too. */
export function revealCell(cell: HTMLElement): void {
  const scroller = cell.closest('div') as HTMLElement;
  const { offsetLeft, offsetWidth } = cell;
  scroller.scrollLeft = Math.max(
    offsetLeft + 3 * offsetWidth - scroller.clientWidth,
    Math.min(scroller.scrollLeft, offsetLeft - offsetWidth),
  );
}

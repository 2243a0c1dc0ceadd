import { DRAW, outcomeOf } from '@bean-game/engine/questions';
import { cellOf } from '@bean-game/engine/tables';
import { html, type TemplateResult } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { isBlank, type Figure } from './figure';
import { marksThatApply } from './grid';
import { chip } from './look';

const captionRow = (items: readonly unknown[]): TemplateResult =>
  html`<p class="caption row small">${items.map((item) => html`<span>${item}</span> `)}</p>`;

/** What is shown, and which heap runs which way. */
export function headingView({ request: { show, isStrip, slice }, tile, isSmall }: Figure): TemplateResult {
  const say = words.table;
  const heaps = isStrip ? [] : (tile?.names ?? []);
  return captionRow([
    html`<b>${say.titles[show]}</b>`,
    ...heaps.map((name, heap) => `${name} ${'↓→'[heap] ?? `= ${slice[heap - 2]}`}`),
    ...(tile && !isSmall ? [say.totals(tile.summary.losing, tile.summary.positions)] : []),
  ]);
}

export function legendView({
  look,
  tile,
  request,
  mode,
  position,
  path,
  marksDisagreements,
}: Figure): TemplateResult {
  // A few winning values, spread evenly over the scale.
  const scale = [0, 1, 2, 3, 4]
    .map((part) => Math.max(1, Math.round((part * look.largest) / 4)))
    .map((value) => value - Number(outcomeOf(value, look) === 'losing'));
  const groups = [[Number(look.show === 'remoteness' && look.misere)], [...new Set(scale)]];
  if (tile?.summary.draw) groups.push([DRAW]);
  const marks = marksThatApply({
    move: position ?? mode !== 'explore',
    claimed: request.claim,
    wrong: marksDisagreements ? request.claim : mode === 'quiz',
    path: path.length,
  });
  return captionRow([
    ...groups.map((values) => [
      values.map((value) => chip(look, value)),
      words.common.outcome(outcomeOf(values[0], look)),
    ]),
    ...marks.map((mark) => [html`<span class="key ${mark}"></span>`, words.table.marks[mark]]),
  ]);
}

/** The chosen position's moves as text, since some leave the table. A blank cell's value is not given away. */
export function movesView(figure: Figure): TemplateResult {
  const say = words.table;
  const { look, request, inspection, chosen } = figure;
  const moves = [...(inspection?.moves ?? [])];
  // Winning moves come first, which would be a hint.
  if (isBlank(figure, chosen))
    moves.sort((a, b) => a.position.localeCompare(b.position, 'en', { numeric: true }));
  return html`<ul class="list row small" tabindex="0" aria-label=${say.moves}>
    ${moves.map(({ position, value }) => {
      const cell = cellOf(request, position);
      return html`<li>
        ${say.to} ${shownPosition(position)} ${chip(look, isBlank(figure, cell) ? undefined : value)}
        <i class="quiet"
          >${cell < 0 && !(request.isStrip && position.includes(' ')) ? say.outsideBriefly : ''}</i
        >
      </li>`;
    })}
    ${inspection?.more ? html`<li>${say.more}</li>` : ''}
  </ul>`;
}

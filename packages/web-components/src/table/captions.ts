import { cellOf } from '@bean-game/engine/play/plane';
import type { Inspection, Tile } from '@bean-game/engine/play/tile';
import { DRAW, outcomeOf } from '@bean-game/engine/solve/grid';
import { html, type TemplateResult } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import type { Grid, Mark } from './grid';
import { chip, type Look } from './look';

/** A few winning values, spread evenly over the scale. */
function scaleOf(look: Look): number[] {
  const values = [0, 1, 2, 3, 4].map((part) => Math.max(1, Math.round((part * look.largest) / 4)));
  return [...new Set(values.map((value) => (outcomeOf(value, look) === 'losing' ? value - 1 : value)))];
}

export function legendView({ look }: Grid, tile: Tile | undefined, marks: readonly Mark[]): TemplateResult {
  const groups = [
    [Number(look.show === 'remoteness' && look.misere)],
    scaleOf(look),
    ...(tile?.summary.draw ? [[DRAW]] : []),
  ];
  return html`<p class="legend row small">
    ${groups.map(
      (values) =>
        html`<span
          >${values.map((value) => chip(look, value))}
          ${words.common.outcome(outcomeOf(values[0], look))}</span
        >`,
    )}
    ${marks.map((mark) => html`<span><span class="key ${mark}" data-turn="1"></span>${words.table[mark]}</span>`)}
  </p>`;
}

/** The chosen position's moves as text, since some leave the table. A blank cell's value is not given away. */
export function movesView(
  { look, plane }: Grid,
  inspection: Inspection | undefined,
  isBlank: (position: string) => boolean,
): TemplateResult {
  const say = words.table;
  // Winning moves are listed first, which would be a hint.
  const moves = inspection?.moves.toSorted((a, b) =>
    isBlank(inspection.position) ? a.position.localeCompare(b.position, 'en', { numeric: true }) : 0,
  );
  return html`<ul class="list row small" tabindex="0" aria-label=${say.moves}>
    ${moves?.map(
      ({ position, value }) =>
        html`<li>
          ${chip(look, isBlank(position) ? undefined : value)} ${shownPosition(position)}
          ${cellOf(plane, position) < 0 && position.split(' ').length === (inspection?.position ?? '').split(' ').length ? html`<i class="quiet">${say.outside}</i>` : ''}
        </li>`,
    )}
    ${inspection?.more ? html`<li>${say.more}</li>` : ''}
  </ul>`;
}

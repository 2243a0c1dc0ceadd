/* Small pictures of a usual start, for games whose positions make no table worth seeing. */
import { range } from '@bean-game/engine/support';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

/** Squares and coins are wrapped into rows of this many. */
const ROW = 4;

const square = (x: number, y: number): SVGTemplateResult =>
  svg`<rect class="winning" x=${x + 0.05} y=${y + 0.05} width="0.9" height="0.9" rx="0.1" />`;

const disc = (kind: 'winning' | 'losing', x: number, y: number, radius: number): SVGTemplateResult =>
  svg`<circle class=${kind} cx=${x + 0.5} cy=${y + 0.5} r=${radius} />`;

/** Centres some shapes in a square picture. */
function framed(width: number, height: number, shapes: readonly SVGTemplateResult[]): TemplateResult {
  const side = Math.max(width, height);
  const box = [(width - side) / 2, (height - side) / 2, side, side].join(' ');
  return html`<svg viewBox=${box} aria-hidden="true">${shapes}</svg>`;
}

/** Rows from the bottom up, with the poison in the corner and a bite out of the top. */
export function bittenBar(rows: readonly number[]): TemplateResult {
  const top = rows.length - 1;
  const bitten = rows.map((length, row) => (row < top - 1 ? length : length - 2 - (row - top + 1)));
  const squares = bitten.flatMap((length, row) => range(length).map((column) => square(column, top - row)));
  return framed(rows[0], rows.length, [...squares, disc('losing', 0, top, 0.3)]);
}

/** A bar with its last column broken off. */
export function brokenBar([height, width]: readonly number[]): TemplateResult {
  const gap = 0.45;
  const squares = range(height).flatMap((row) =>
    range(width).map((column) => square(column < width - 1 ? column : column + gap, row)),
  );
  return framed(width + gap, height, squares);
}

/** A strip of squares from 0, with coins on some. */
export function track(coins: readonly number[]): TemplateResult {
  const rows = Math.ceil((Math.max(...coins) + 1) / ROW);
  const at = (index: number): [number, number] => [index % ROW, 1.3 * Math.floor(index / ROW)];
  const squares = range(rows * ROW).map((index) => square(...at(index)));
  return framed(ROW, 1.3 * rows - 0.3, [
    ...squares,
    ...coins.map((coin) => disc('losing', ...at(coin), 0.32)),
  ]);
}

/** A row of coins from place 1, with the heads dark. */
export function coinRow(heads: readonly number[]): TemplateResult {
  const rows = Math.ceil(Math.max(...heads) / ROW);
  const coins = range(rows * ROW).map((index) =>
    disc(heads.includes(index + 1) ? 'losing' : 'winning', index % ROW, 1.2 * Math.floor(index / ROW), 0.44),
  );
  return framed(ROW, 1.2 * rows - 0.2, coins);
}

import { DRAW, outcomeOf, type Goal } from '@bean-game/engine/questions';
import { html, nothing, type TemplateResult } from 'lit';
import type { Letters } from '../shared/views';
import { words } from '../words';

/** All that decides how a value is shown. */
export interface Look extends Goal {
  readonly letters: Letters;
  readonly largest: number;
}

const HEAT_LEVELS = 64;

const isNumber = ({ show }: Goal, value: number): boolean => show !== 'outcome' && value !== DRAW;

export const labelOf = (look: Look, value: number): string =>
  isNumber(look, value) ? `${value}` : look.letters[outcomeOf(value, look)];

export const nameOf = (look: Look, value?: number): string =>
  value !== undefined && isNumber(look, value)
    ? `${value}`
    : words.common.outcome(value === undefined ? null : outcomeOf(value, look));

/** A winning position's place on the scale of values; `undefined` for those that have the colour of their outcome. */
export const heatOf = (look: Look, value: number): number | undefined =>
  isNumber(look, value) && outcomeOf(value, look) === 'winning'
    ? Math.round(HEAT_LEVELS * Math.min(1, value / (look.largest || 1)))
    : undefined;

/** From pale yellow through red to purple. It darkens steadily, and keeps clear of the blue of losing. */
export function heatColour(heat: number): string {
  const t = heat / HEAT_LEVELS;
  return `rgb(${255 + t * (50 - 205 * t)} ${240 + t * (110 * t - 320)} ${175 + t * (210 * t - 265)})`;
}

export const heatInk = (heat: number): string => (heat > 0.66 * HEAT_LEVELS ? '#fff' : '#000');

/** A value as it appears in a cell, in the legend and in a list of moves. */
export const chip = (look: Look, value?: number): TemplateResult =>
  value === undefined
    ? html`<span class="chip"></span>`
    : html`<span class="chip ${outcomeOf(value, look)}" data-heat=${heatOf(look, value) ?? nothing}
        >${labelOf(look, value)}</span
      >`;

/** A strict content security policy forbids style attributes, so chips are coloured once they are rendered. */
export function colourChips(root: ParentNode): void {
  for (const { style, dataset } of root.querySelectorAll<HTMLElement>('[data-heat]')) {
    style.setProperty('--heat', heatColour(Number(dataset.heat)));
    style.setProperty('--ink', heatInk(Number(dataset.heat)));
  }
}

/* How a cell's value is written and coloured. */
import { DRAW, outcomeOf, type Goal } from '@bean-game/engine/questions';
import type { Outcome } from '@bean-game/engine';
import { interpolateMagma } from 'd3-scale-chromatic';
import { html, nothing, type TemplateResult } from 'lit';
import type { Letters } from '../shared/views';

/** All that decides how a value is shown. */
export interface ValueStyle extends Goal {
  readonly letters: Letters;
  readonly largest: number;
}

/** A winning position's value is coloured by its heat, a whole number from 0 to this. */
const HOTTEST = 64;
/** The stretch of the magma scale from pale yellow to purple. It darkens steadily, and keeps clear of losing's blue. */
const MAGMA = { coolest: 0.97, hottest: 0.3 };
/** Above this heat, white has more contrast than black. */
const HOTTEST_FOR_BLACK = 38;

const isNumber = ({ show }: Goal, value: number): boolean => show !== 'outcome' && value !== DRAW;

/** What stands in a cell: a number or a letter. */
export const labelOf = (style: ValueStyle, value: number): string =>
  isNumber(style, value) ? `${value}` : style.letters[outcomeOf(value, style)];

/** What a value means, for a sentence: a number or an outcome. */
export const meaningOf = (goal: Goal, value: number): number | Outcome =>
  isNumber(goal, value) ? value : outcomeOf(value, goal);

/** `undefined` for a value that has the colour of its outcome. */
export function heatOf(style: ValueStyle, value: number): number | undefined {
  if (!isNumber(style, value) || outcomeOf(value, style) !== 'winning') return undefined;
  const fraction = Math.min(1, value / Math.max(style.largest, 1));
  return Math.round(HOTTEST * fraction);
}

export const heatColour = (heat: number): string =>
  interpolateMagma(MAGMA.coolest + ((MAGMA.hottest - MAGMA.coolest) * heat) / HOTTEST);

export const heatInk = (heat: number): string => (heat > HOTTEST_FOR_BLACK ? '#fff' : '#000');

/** A value as it appears in a cell, in the legend and in a list of moves. */
export function chip(style: ValueStyle, value?: number): TemplateResult {
  if (value === undefined) return html`<span class="chip"></span>`;
  return html`<span class="chip ${outcomeOf(value, style)}" data-heat=${heatOf(style, value) ?? nothing}
    >${labelOf(style, value)}</span
  >`;
}

/** Gives each rendered chip the colours of its heat. */
export function colourChips(root: ParentNode): void {
  for (const { style, dataset } of root.querySelectorAll<HTMLElement>('[data-heat]')) {
    const heat = Number(dataset.heat);
    style.setProperty('--heat', heatColour(heat));
    style.setProperty('--ink', heatInk(heat));
  }
}

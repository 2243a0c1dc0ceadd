import type { Discovery, Periodicity } from '@bean-game/engine';
import { html, render, type TemplateResult } from 'lit';
import { createSolver, formatCount, messageOf } from '../shared/solver';
import type { Reading } from './bench';

const PATTERN_SECONDS = 10;
const PERIOD_SECONDS = 5;

/** How many heaps the start has, for a game that takes any number. */
export const heapsOf = ({ game, start }: Reading): number | undefined =>
  game.families.length === 1 && (game.families[0].span ?? 1) === 1 ? start.flat().length : undefined;

/** The pattern of the losing positions and, for a game of one heap, the period. */
export class Findings {
  private readonly solver = createSolver();
  private controller?: AbortController;
  private key?: string;

  constructor(
    private readonly pattern: HTMLElement,
    private readonly period: HTMLElement,
  ) {}

  /** Another game cancels the search for the last one's. */
  show(reading: Reading): void {
    const { text, families, misere } = reading.game;
    const heaps = heapsOf(reading);
    const key = `${heaps} ${text}`;
    if (key === this.key) return;
    this.key = key;
    this.controller?.abort();
    const { signal } = (this.controller = new AbortController());
    const fill = async (container: HTMLElement, view: Promise<TemplateResult>): Promise<void> => {
      render(html`<p class="quiet">Looking…</p>`, container);
      const found = await view.catch((error) => html`<p class="quiet">${messageOf(error)}</p>`);
      if (!signal.aborted) render(found, container);
    };
    const discovery = this.solver.discover(text, { heaps, signal, timeout: PATTERN_SECONDS });
    void fill(
      this.pattern,
      discovery.then((found) => patternView(found, heaps)),
    );
    const hasPeriod = families.length === 1 && families[0].span === 1;
    this.period.closest('section')?.toggleAttribute('hidden', !hasPeriod);
    if (hasPeriod) {
      const periodicity = this.solver.period(text, { signal, timeout: PERIOD_SECONDS });
      void fill(
        this.period,
        periodicity.then((found) => periodView(found, misere)),
      );
    }
  }
}

const BADGES = { proved: 'Proved', conjectured: 'Not proved', unknown: 'Not found' };
const badge = (status: keyof typeof BADGES): TemplateResult =>
  html`<span class="badge ${status}">${BADGES[status]}</span>`;

function patternView({ status, losing, reason }: Discovery, heaps: number | undefined): TemplateResult {
  const subject =
    heaps === undefined ? 'A position' : heaps === 1 ? 'One heap' : `A position of ${heaps} heaps`;
  const verb = status === 'proved' ? 'is losing' : 'seems to be losing';
  return html`<p>
      ${badge(status)} ${losing && html`${subject} ${verb} exactly when <code>${losing}</code>`}
    </p>
    <p class="quiet">${reason}</p>`;
}

function periodView({ status, period, preperiod, reason }: Periodicity, misere: boolean): TemplateResult {
  const finding =
    period !== null &&
    preperiod !== null &&
    html`The ${misere ? 'outcomes' : 'Grundy values'} of one heap repeat with
      <strong>period ${formatCount(period)}</strong>, from heap ${formatCount(preperiod)} on.`;
  return html`<p>${badge(status)} ${finding || ''}</p>
    <p class="quiet">${reason}</p>`;
}

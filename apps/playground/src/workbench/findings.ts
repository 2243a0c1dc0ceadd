import type { Discovery, Periodicity } from '@bean-game/engine';
import { takesAnyNumberOfHeaps } from '@bean-game/engine/game';
import { html, render, type TemplateResult } from 'lit';
import { createSolver, formatCount, messageOf } from '../shared/solver';
import type { Reading } from './bench';

const PATTERN_SECONDS = 10;
const PERIOD_SECONDS = 5;
/** The corner of the table that is searched for draws. */
const SAMPLE_SIDE = 100;
const SAMPLE_CELLS = 2000;

/** How many heaps the start has, for a game that takes any number. */
export const heapsOf = ({ game, start }: Reading): number | undefined =>
  takesAnyNumberOfHeaps(game) ? start.flat().length : undefined;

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
    const { text, traits, misere } = reading.game;
    const heaps = heapsOf(reading);
    const key = `${heaps} ${text}`;
    if (key === this.key) return;
    this.key = key;
    this.controller?.abort();
    const { signal } = (this.controller = new AbortController());
    render(html`<p class="quiet">Looking…</p>`, this.pattern);
    this.showPeriod();
    const options = { heaps, signal, timeout: PATTERN_SECONDS };
    const discovery = this.solver.discover(text, options);
    const size = Math.min(
      SAMPLE_SIDE,
      Math.max(2, Math.floor(SAMPLE_CELLS ** (1 / reading.start.flat().length))),
    );
    const hasDraws = this.solver.table(text, { ...options, size }).then(
      ({ summary }) => Number(summary.draw) > 0,
      () => false,
    );
    void Promise.all([discovery, hasDraws])
      .then(([found, draws]) => patternView(found, heaps, draws))
      .catch((error) => html`<p class="quiet">${messageOf(error)}</p>`)
      .then((view) => signal.aborted || render(view, this.pattern));

    if (traits.has('sum') || !traits.has('heapwise')) return;
    void this.solver.period(text, { signal, timeout: PERIOD_SECONDS }).then(
      (found) => signal.aborted || this.showPeriod(periodView(found, misere)),
      // The pattern reports whatever stops this game from being solved.
      () => undefined,
    );
  }

  /** The panel is there only when there is a period to tell. */
  private showPeriod(view?: TemplateResult): void {
    this.period.closest('section')?.toggleAttribute('hidden', !view);
    render(view, this.period);
  }
}

const BADGES = { proved: 'Proved', conjectured: 'Not proved', unknown: 'Not found' };
const badge = (status: keyof typeof BADGES): TemplateResult =>
  html`<span class="badge ${status}">${BADGES[status]}</span>`;

function patternView(
  { status, losing, reason }: Discovery,
  heaps: number | undefined,
  hasDraws: boolean,
): TemplateResult {
  const noun = heaps === undefined ? 'position' : heaps === 1 ? 'single heap' : `position of ${heaps} heaps`;
  const verb = status === 'proved' ? 'is losing' : 'seems to be losing';
  const finding =
    losing === 'true' || losing === 'false'
      ? `${losing === 'true' ? 'Every' : 'No'} ${noun} ${verb}.`
      : losing && html`A ${noun} ${verb} exactly when <code>${losing}</code>`;
  return html`<p>${badge(status)} ${finding}</p>
    ${hasDraws ? html`<p>The table has draws: from those positions, best play goes on for ever.</p>` : ''}
    <p class="quiet">${reason}</p>`;
}

function periodView({ status, period, preperiod }: Periodicity, misere: boolean): TemplateResult | undefined {
  if (period === null || preperiod === null) return undefined;
  const value = misere ? 'outcome' : 'Grundy value';
  const heap = Number(preperiod) > 0 ? `a heap of ${formatCount(preperiod)} or more` : 'a heap';
  return html`<p>
      ${badge(status)} The ${value}s repeat with <strong>period ${formatCount(period)}</strong>, from heap
      ${formatCount(preperiod)} on.
    </p>
    <p class="quiet">Adding ${formatCount(period)} to ${heap} never changes its ${value}.</p>`;
}

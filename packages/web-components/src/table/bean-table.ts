import { formatPosition, readPosition } from '@bean-game/engine/game';
import { readWord, SHOWS } from '@bean-game/engine/questions';
import { cellOf, extentOf, positionIn } from '@bean-game/engine/tables';
import { html, type PropertyValues } from 'lit';
import { scrollStyles } from '../explain/scroll-styles';
import { button } from '../shared/button';
import { emit } from '../shared/events';
import { FollowerElement } from '../shared/follower-element';
import { numeric, positionText, setting, text } from '../shared/setting';
import { SolverTask } from '../shared/solver-task';
import { baseStyles } from '../shared/styles';
import { progressRow } from '../shared/views';
import { words } from '../words';
import { headingView, legendView, movesView } from './captions';
import { Exercise } from './exercise';
import { exerciseView } from './exercise-view';
import type { Figure, Guess } from './figure';
import { gridView, revealCell } from './grid';
import { layOut, readOptional, smallSize } from './layout';
import { colourChips } from './look';
import { Plot } from './plot';
import { statusOf } from './reason';
import { tableStyles } from './styles';
import { Viewport } from './viewport';

const CONTROLS = ['zoom', 'goto', 'list', 'png', 'csv', 'restart'];
/** Pixels a side in the picture of a whole large table. */
const COARSE = 128;

/**
 * Wins and losses, Grundy values or remoteness: a strip for one heap, a grid for two, a slice for more.
 *
 * @tag bean-table
 * @fires bean-score - After each answer in quiz mode: `{score, total}`.
 * @fires bean-error - A mistake in an attribute, or a size past the limits: `{code, message}`.
 * @csspart frame - The box around everything.
 * @csspart table - A small table.
 * @csspart cell - A cell of a small table.
 * @csspart canvas - A large table.
 * @csspart button - Every button.
 * @csspart error - A mistake, shown in place of the table.
 * @cssprop --bean-losing - The colour of losing positions, on which white must be legible.
 * @cssprop --bean-winning - The colour of winning positions.
 * @cssprop --bean-accent - The colour of the chosen cell's ring, and of a followed game's path.
 */
export class BeanTableElement extends FollowerElement {
  static override styles = [baseStyles, scrollStyles, tableStyles];
  static override properties = { state: {} };

  /** The table covers heaps from 0 to one less than this. */
  @setting(numeric) size?: number | string;
  /** `outcome`, `grundy` or `remoteness`. */
  @setting(text, 'outcome') show!: string;
  /** `explore`; `steps` fills the table in with reasons; `quiz` has the reader fill it in. */
  @setting(text, 'explore') mode!: string;
  /** How many heaps, for a game that takes any number. */
  @setting(numeric) heaps?: number | string;
  /** The chosen cell, whose moves are marked and listed. */
  @setting(positionText) position?: string;
  /** Shows only the cells whose remoteness is at most this. */
  @setting(numeric) reveal?: number | string;
  /** A claim, outlined over the table with no verdict. */
  @setting(text) highlight?: string;
  /** The width at which a strip wraps. */
  @setting(numeric) wrap?: number | string;
  /** The sizes of the heaps after the second. */
  @setting(positionText) slice?: string;
  /**
   * Marks the cells of a small table that `highlight` gets wrong. Set it before the first update.
   * @internal
   */
  marksDisagreements = false;

  private readonly reach = new SolverTask(this, 'movesWithOutcomes');
  private readonly whole = new SolverTask(this, 'tile');
  private readonly inspection = new SolverTask(this, 'movesWithValues');
  private readonly plot = new Plot(this);
  private observers: (IntersectionObserver | ResizeObserver)[] = [];
  private isSeen = false;
  private isCancelled = false;
  private figure?: Figure;
  private exercise?: Exercise;
  /** What the reader's choice and the exercise belong to, so that each is dropped when that changes. */
  private choiceKey?: string;
  private exerciseKey?: string;
  private picked?: string;
  private guess?: Guess;
  private pendingState?: string;
  /** The chosen cell is scrolled to once, and then the reader may scroll away. */
  private revealed?: HTMLElement | null;

  /** The answers so far in quiz mode, as short text from which to resume. */
  get state(): string {
    return this.pendingState ?? (this.figure?.mode === 'quiz' ? this.exercise?.state : '') ?? '';
  }

  set state(state: string | undefined) {
    if (state !== this.state) this.pendingState = String(state ?? '');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observers = [
      new ResizeObserver(() => this.figure?.isSmall || requestAnimationFrame(() => this.requestUpdate())),
      new IntersectionObserver((entries) => {
        this.isSeen = entries[entries.length - 1].isIntersecting;
        this.requestUpdate();
      }),
    ];
    for (const observer of this.observers) observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.observers) observer.disconnect();
    this.plot.stop();
    this.isSeen = false;
  }

  protected prepare(changed: PropertyValues): void {
    if (changed.size > 0) this.isCancelled = false;
    this.figure = undefined;
    const game = this.readShownGame();
    if (!game) return;
    const { isSeen, reach, whole, inspection } = this;
    const canonical = (position: string): string => formatPosition(readPosition(game, position));
    const mode = readWord('mode', this.mode, ['explore', 'steps', 'quiz']);
    const show = readWord('value to show', this.show, SHOWS);
    const controls = this.readControls(CONTROLS);
    const reveal = readOptional('reveal', this.reveal, 0);
    const path = this.readBoard()?.path ?? [];
    const own = this.position?.trim() ? [canonical(this.position)] : [];
    const given = own[0] ?? path.at(-1);
    const subject = [game.text, mode, show, reveal, this.size, this.heaps, this.slice];
    if (this.choiceKey !== (this.choiceKey = `${[subject, given]}`)) this.picked = this.guess = undefined;

    // Heaps may grow, so the first moves of a followed game show how large its table should be.
    reach.ask(
      path[0] && !this.size
        ? { game: game.text, position: readPosition(game, path[0]), most: 100 }
        : undefined,
      { mayStart: isSeen },
    );
    const reached = reach.answer?.moves.map(({ position }) => formatPosition(position)) ?? [];
    const isExercise = mode !== 'explore';
    const plane = layOut(game, this, [...own, ...path, ...reached], this.picked ?? given, isExercise);
    // A Grundy value rests on every move, and a split leaves the table, so those are filled in by their totals.
    const isRanked = isExercise && show !== 'grundy' && !game.traits.has('splits');
    const request = { ...plane, game: game.text, show, reveal, isRanked, claim: this.highlight?.trim() };
    const isSmall = plane.size <= smallSize(plane.isStrip);
    const area = new Viewport(extentOf(plane)).area(isSmall ? plane.size : COARSE);
    whole.ask(this.isCancelled || reach.isPending ? undefined : { ...request, area }, { mayStart: isSeen });
    const tile = whole.answer;

    if (this.exerciseKey !== (this.exerciseKey = `${[subject, plane.size, plane.slice]}`))
      this.exercise = undefined;
    if (tile && isExercise) this.exercise ??= new Exercise(game, request, tile, mode === 'steps');
    const { exercise, pendingState } = this;
    if (exercise && mode === 'quiz' && pendingState !== undefined) {
      exercise.state = pendingState;
      this.pendingState = this.picked = this.guess = undefined;
    }
    const next = mode === 'quiz' ? exercise?.next : undefined;
    const position = this.picked ?? given ?? (next === undefined ? next : positionIn(plane, next));
    inspection.ask(tile && position ? { ...request, position, most: isSmall ? 400 : 40 } : undefined, {
      mayStart: isSeen,
    });

    this.figure = {
      mode,
      request,
      controls,
      isSmall,
      tile,
      exercise,
      position,
      look: { show, misere: game.misere, letters: this.readLetters(), largest: tile?.largest ?? 0 },
      chosen: cellOf(plane, position),
      path: path.map((each) => cellOf(plane, each)),
      inspection: inspection.answer,
      guess: this.guess,
      marksDisagreements: this.marksDisagreements,
      choose: (choice, guess) => {
        this.picked =
          typeof choice === 'number'
            ? positionIn(plane, choice)
            : choice === undefined
              ? choice
              : canonical(choice);
        this.guess = guess;
        this.requestUpdate();
        if (guess && exercise)
          emit(this, 'bean-score', { score: exercise.score, total: exercise.order.length });
      },
    };
    this.plot.prepare(this.figure);
    if (whole.error) throw whole.error;
  }

  protected content(): unknown {
    const { figure, plot, isCancelled } = this;
    if (!figure) return '';
    const { isSmall, tile, exercise } = figure;
    const { progress } = this.whole;
    const toggle = (): void => {
      this.isCancelled = !isCancelled;
      this.requestUpdate();
    };
    // A followed board announces its own moves, so only what the reader does here is spoken.
    return html`<div class="stack" aria-busy=${!tile && !isCancelled}>
      ${[
        headingView(figure),
        isSmall ? gridView(figure) : plot.picture(),
        progress === undefined
          ? isCancelled
            ? button(words.table.solve, toggle)
            : ''
          : progressRow(progress, toggle),
        legendView(figure),
        isSmall ? '' : tile && plot.tools(),
        exercise && tile && exerciseView(figure, exercise, tile),
      ]}
      <p class=${figure.mode} role="status" aria-live=${this.picked || exercise ? 'polite' : 'off'}>
        ${this.inspection.error?.message ?? statusOf(figure)}
      </p>
      ${(figure.position ?? exercise) && movesView(figure)}
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    colourChips(this.renderRoot);
    this.renderRoot.querySelector('table')?.style.setProperty('--columns', `${this.figure?.request.columns}`);
    const cell = this.figure?.tile && this.renderRoot.querySelector<HTMLElement>('[aria-selected=true]');
    if (cell && cell !== this.revealed) revealCell(cell);
    this.revealed = cell;
    this.plot.draw();
  }
}

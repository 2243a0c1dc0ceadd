import { range } from '@bean-game/engine/base/integers';
import { formatPosition } from '@bean-game/engine/notation/position';
import { cellOf, extentOf, positionIn } from '@bean-game/engine/play/plane';
import { CLAIMED, HIDDEN, type SheetRequest, type Tile } from '@bean-game/engine/play/tile';
import { readWord } from '@bean-game/engine/questions/options';
import { SHOWS } from '@bean-game/engine/questions/solve';
import { readPosition, splits, type Game } from '@bean-game/engine/rules/game';
import { isSymmetric } from '@bean-game/engine/rules/ruleset';
import { DRAW, NO_POSITION, outcomeOf } from '@bean-game/engine/solve/grid';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { emit } from '../shared/events';
import { FollowerElement } from '../shared/follower-element';
import { numeric, positionText, setting, text } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { progressRow, shownPosition } from '../shared/views';
import { words } from '../words';
import { button } from './controls';
import { Exercise } from './exercise';
import { gridView, type Grid, type Mark } from './grid';
import { layOut, readOptional, smallSize } from './layout';
import { LazyInquiry } from './lazy-inquiry';
import { legendView, movesView } from './captions';
import { chip, colourChips, nameOf, type Look } from './look';
import { Plot } from './plot';
import { reasonFor } from './reason';
import { tableStyles } from './styles';
import { Viewport } from './viewport';

const MODES = ['explore', 'steps', 'quiz'] as const;
const CONTROLS = ['zoom', 'goto', 'list', 'png', 'csv', 'restart'];

/** What the attributes come to. */
interface Plan {
  readonly game: Game;
  readonly mode: (typeof MODES)[number];
  readonly request: SheetRequest;
  readonly isSmall: boolean;
  readonly controls: readonly string[];
}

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
 * @cssprop --bean-accent - The colour of a followed game's path.
 */
export class BeanTable extends FollowerElement {
  static override styles = [baseStyles, tableStyles];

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
   * Marks the cells of a small table that `highlight` gets wrong.
   * @internal
   */
  @property({ attribute: false }) marksDisagreements = false;

  private readonly reach = new LazyInquiry(this, 'survey');
  private readonly whole = new LazyInquiry(this, 'tile');
  private readonly inspection = new LazyInquiry(this, 'inspect');
  private readonly plot = new Plot(this, (position) => this.choose(position));
  private observers: (IntersectionObserver | ResizeObserver)[] = [];
  private isSeen = false;
  private isCancelled = false;
  private plan?: Plan;
  private grid!: Grid;
  private exercise?: Exercise;
  /** What the exercise and the reader's choice belong to, so that they are dropped when it changes. */
  private subject?: string;
  private given?: string;
  private picked?: string;
  /** The reader's last answer, and whether it was right. */
  private guess?: { readonly value: number; readonly isRight: boolean };
  private pendingState?: string;
  private centred?: number;

  /** The answers so far in quiz mode, as short text from which to resume. */
  @property()
  get state(): string {
    return this.pendingState ?? (this.plan?.mode === 'quiz' ? this.exercise?.state : '') ?? '';
  }

  set state(state: string | undefined) {
    if (state !== this.state) this.pendingState = String(state ?? '');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observers = [
      new ResizeObserver(() => this.plan?.isSmall || requestAnimationFrame(() => this.requestUpdate())),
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
    const game = this.readShownGame();
    if (game) return this.prepareTable(game);
    this.plan = undefined;
    this.whole.ask(undefined);
  }

  private prepareTable(game: Game): void {
    const mode = readWord('mode', this.mode, MODES);
    const show = readWord('value to show', this.show, SHOWS);
    const path = this.readBoard()?.path ?? [];
    const own = this.position?.trim() ? [formatPosition(readPosition(game, this.position))] : [];
    const given = own[0] ?? path.at(-1);
    const subject = JSON.stringify([
      game.text,
      mode,
      show,
      this.size,
      this.heaps,
      this.slice,
      this.reveal,
      this.wrap,
    ]);
    if (given !== this.given || subject !== this.subject) this.picked = this.guess = undefined;

    // Heaps may grow, so the first moves of a followed game show how large its table should be.
    const start = this.size === undefined ? path[0] : undefined;
    this.reach.askIf(this.isSeen, start ? { game: game.text, position: start, most: 100 } : undefined);
    const reached = this.reach.answer?.moves.map(({ position }) => position) ?? [];
    const isExercise = mode !== 'explore';
    const plane = layOut(game, this, [...own, ...path, ...reached], this.picked ?? given, isExercise);
    const request = {
      ...plane,
      game: game.text,
      show,
      claim: this.highlight?.trim(),
      reveal: readOptional('reveal', this.reveal, 0),
      // A Grundy value rests on every move, and a split leaves the table, so those are filled by their totals instead.
      isRanked: isExercise && show !== 'grundy' && !game.families.some(splits),
    };
    const isSmall = plane.size <= smallSize(plane.isStrip);
    if (
      subject !== this.subject ||
      `${[plane.size, plane.slice]}` !== `${[this.plan?.request.size, this.plan?.request.slice]}`
    )
      this.exercise = undefined;
    Object.assign(this, { given, subject });
    this.plan = { game, mode, request, isSmall, controls: this.readControls(CONTROLS) };

    const area = new Viewport(extentOf(plane)).area(isSmall ? 400 : 128);
    this.whole.askIf(
      this.isSeen,
      this.isCancelled || this.reach.isPending ? undefined : { ...request, area },
    );
    const { answer, error } = this.whole;
    if (answer && isExercise) this.prepareExercise(this.plan, answer);
    const position = this.chosen;
    this.inspection.askIf(
      this.isSeen,
      answer && position ? { ...request, position, most: isSmall ? 400 : 40 } : undefined,
    );
    this.grid = this.gridOf(this.plan, isSmall ? answer : undefined, path);
    this.plot.prepare(request, isSmall ? undefined : answer, this.grid.look, this.grid);
    if (error) throw error;
  }

  private prepareExercise({ game, mode, request }: Plan, tile: Tile): void {
    const [family, other] = game.families;
    const hasTwins =
      mode === 'steps' &&
      !other &&
      !request.isStrip &&
      (family.span === 1 || isSymmetric(family.rules(request.parts[0])));
    this.exercise ??= new Exercise(request, tile, hasTwins);
    if (mode === 'quiz' && this.pendingState !== undefined) {
      this.exercise.state = this.pendingState;
      this.pendingState = this.picked = this.guess = undefined;
    }
  }

  /** The position in question: the reader's choice, or the author's, or in a quiz the next to fill. */
  private get chosen(): string | undefined {
    const next = this.plan?.mode === 'quiz' ? this.exercise?.next : undefined;
    return (
      this.picked ??
      this.given ??
      (this.plan && next !== undefined ? positionIn(this.plan.request, next) : undefined)
    );
  }

  private gridOf({ game, mode, request }: Plan, tile: Tile | undefined, played: readonly string[]): Grid {
    const { exercise } = this;
    const largest = this.whole.answer?.largest ?? 0;
    const look: Look = { show: request.show, misere: game.misere, letters: this.readLetters(), largest };
    const moves = this.inspection.answer?.moves.map(({ position }) => cellOf(request, position)) ?? [];
    const path = played.map((position) => cellOf(request, position));
    const has = (cell: number, mark: number): boolean => !!tile && (tile.marks[cell] & mark) > 0;
    const disagrees = (cell: number): boolean =>
      !!tile && !!request.claim && has(cell, CLAIMED) !== (outcomeOf(tile.values[cell], look) === 'losing');
    return {
      plane: request,
      look,
      moves,
      path,
      chosen: cellOf(request, this.chosen),
      exists: (cell) => tile?.values[cell] !== NO_POSITION,
      shown: (cell) =>
        (mode === 'explore' ? has(cell, HIDDEN) : exercise?.isBlank(cell)) ? undefined : tile?.values[cell],
      marks: (cell) =>
        [
          moves.includes(cell) && 'move',
          has(cell, CLAIMED) && 'claimed',
          (this.marksDisagreements ? disagrees(cell) : exercise?.filled.get(cell) === false) && 'wrong',
          path.includes(cell) && 'path',
        ].filter(Boolean) as Mark[],
      choose: (cell) => this.choose(positionIn(request, cell)),
    };
  }

  private choose(position: string): string {
    this.picked = formatPosition(readPosition((this.plan as Plan).game, position));
    this.guess = undefined;
    this.requestUpdate();
    return this.picked;
  }

  protected content(): unknown {
    const { plan, grid, exercise, whole } = this;
    if (!plan) return '';
    const say = words.table;
    const { request, isSmall, mode, controls } = plan;
    const tile = whole.answer;
    const title = say.titles[request.show];
    const axes = tile?.names.map((name, heap) =>
      heap > 1 ? `${name} = ${request.slice[heap - 2]}` : request.isStrip ? name : `${name} ${'↓→'[heap]}`,
    );
    const totals = !isSmall && tile ? say.totals(tile.summary.losing, tile.summary.positions) : [];
    const cancel = (isCancelled: boolean) => (): void => {
      this.isCancelled = isCancelled;
      this.requestUpdate();
    };
    return html`<div class="stack" aria-busy=${!tile && !this.isCancelled}>
      <p class="legend row small">
        <b>${title}</b>${axes?.concat(totals).map((each) => html`<span>${each}</span>`)}
      </p>
      ${whole.progress !== undefined ? progressRow(whole.progress, cancel(true)) : this.isCancelled ? button(say.solve, cancel(false)) : ''}
      ${isSmall ? gridView(grid, title) : tile && this.plot.picture(title)}
      ${legendView(grid, tile, this.marksInUse(plan))} ${isSmall || !tile ? '' : this.plot.tools(controls)}
      ${exercise && tile && html`<div class="row">${this.exerciseButtons(plan, exercise, tile)}</div>`}
      <p role="status" class=${mode === 'explore' ? '' : 'tall'}>${this.status(plan)}</p>
      ${this.chosen || exercise ? movesView(grid, this.inspection.answer, (position) => this.isBlank(position)) : ''}
    </div>`;
  }

  private marksInUse({ request, mode }: Plan): Mark[] {
    return [
      (this.chosen || mode !== 'explore') && 'move',
      request.claim && 'claimed',
      (this.marksDisagreements ? request.claim : mode === 'quiz') && 'wrong',
      this.grid.path.length > 0 && 'path',
    ].filter(Boolean) as Mark[];
  }

  private isBlank(position: string): boolean {
    const cell = cellOf(this.grid.plane, position);
    return !!this.plan?.isSmall && cell >= 0 && this.grid.shown(cell) === undefined;
  }

  private status({ mode, request }: Plan): string {
    const say = words.table;
    const { chosen, exercise, guess, grid } = this;
    const { answer } = this.inspection;
    const { look } = grid;
    const praise = guess ? (guess.isRight ? say.right : say.no) : '';
    if (!chosen) return mode === 'steps' ? say.start : praise + say.choose;
    const shown = shownPosition(chosen);
    if (this.isBlank(chosen)) return mode === 'quiz' ? praise + say.ask(shown) : `${shown}: ${say.blank}.`;
    if (!answer) return `${shown} …`;
    const reason = reasonFor(
      look,
      answer,
      answer.moves.filter(({ position }) => !this.isBlank(position)),
      ({ position }) => cellOf(request, position) < 0,
      guess?.value,
    );
    const twin = exercise?.twinOf(grid.chosen) ?? grid.chosen;
    return `${praise}${say.is(grid.chosen < 0 ? `${shown}, ${say.outside},` : shown, look.show, nameOf(look, answer.value))}${reason ? `: ${reason}` : ''}.${
      grid.chosen < 0 || twin === grid.chosen ? '' : say.twin(shownPosition(positionIn(request, twin)))
    }`;
  }

  private exerciseButtons({ mode, controls }: Plan, exercise: Exercise, tile: Tile): unknown[] {
    const say = words.table;
    const { grid } = this;
    const { order, filled, next } = exercise;
    const goTo = (cell: number | undefined): void => {
      this.picked = this.guess = undefined;
      if (cell !== undefined) grid.choose(cell);
      this.requestUpdate();
    };
    const fill = (count: number) => (): void => {
      exercise.state = 'r'.repeat(count).padEnd(order.length, '-');
      goTo(order[count - 1]);
    };
    const restart = controls.includes('restart') ? button(say.restart, fill(0), !filled.size) : '';
    if (mode === 'steps') {
      return [
        button(say.back, fill(filled.size - 1), !filled.size),
        button(html`<b>${say.next}</b>`, fill(filled.size + 1), next === undefined),
        button(say.finish, fill(order.length), next === undefined),
        restart,
      ];
    }
    const isAsked = exercise.isBlank(grid.chosen);
    const answer = (value: number): TemplateResult =>
      button(
        [chip(grid.look, value), grid.look.show === 'outcome' ? ` ${nameOf(grid.look, value)}` : ''],
        () => {
          const isRight = value === tile.values[grid.chosen];
          filled.set(grid.chosen, isRight);
          // A wrong answer stays in question, so that the move that shows it can be seen.
          goTo((isRight ? exercise.next : undefined) ?? grid.chosen);
          this.guess = { value, isRight };
          emit(this, 'bean-score', { score: exercise.score, total: order.length });
        },
        !isAsked,
      );
    return [
      range(Math.max(tile.largest, 1) + 1)
        .concat(tile.summary.draw ? DRAW : [])
        .map(answer),
      button(say.next, () => goTo(next), isAsked || next === undefined),
      restart,
      html`<span class="quiet small">${say.score(exercise.score, order.length)}</span>`,
    ];
  }

  protected override updated(): void {
    super.updated();
    colourChips(this.renderRoot);
    this.plot.draw();
    // A table wider than its frame is slid sideways, never the page, to keep the chosen cell in sight.
    const cell = this.renderRoot.querySelector<HTMLElement>('[aria-selected="true"]');
    const scroller = cell?.closest('.scroller');
    if (!cell || !scroller || this.centred === this.grid.chosen) return;
    this.centred = this.grid.chosen;
    const { offsetLeft, offsetWidth } = cell;
    scroller.scrollLeft = Math.min(
      offsetLeft - offsetWidth,
      Math.max(scroller.scrollLeft, offsetLeft + 2 * offsetWidth - scroller.clientWidth),
    );
  }
}

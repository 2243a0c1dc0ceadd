import type { Outcome } from '@bean-game/engine';
import type { Game } from '@bean-game/engine/game';
import { readCount } from '@bean-game/engine/questions';
import type { Puzzle } from '@bean-game/engine/teach';
import { render } from '@bean-game/messages';
import { html, type PropertyValues } from 'lit';
import { onEnter, progressOf } from '../explain/views';
import { button, mainButton } from '../shared/button';
import { emit } from '../shared/events';
import { FollowerElement } from '../shared/follower-element';
import { SolverTask } from '../shared/solver-task';
import { numeric, setting, text } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { quizStyles } from './styles';

const say = words.quiz;
const newLuck = (): string => Math.random().toString(36).slice(2, 8);

/**
 * Asks who wins some positions, and for a winning move. It accepts every right move, and explains each answer.
 *
 * @tag bean-quiz
 * @fires bean-score - After each answer: `{score, total}`, with a point for each question.
 * @fires bean-error - A mistake in the attributes, or a position past a limit.
 * @csspart frame - The box around everything.
 * @csspart button - Each button.
 * @csspart error - A mistake, shown in place.
 * @cssprop --bean-accent - The colour of the main button.
 */
export class BeanQuizElement extends FollowerElement {
  static override styles = [baseStyles, quizStyles];
  static override properties = { state: {} };

  /** The positions to ask about, separated by `|`. Without them, `count` are drawn, about half of them losing. */
  @setting(text) positions?: string;
  /** How many positions to draw, up to 100. */
  @setting(numeric, 5) count!: number | string;
  /** The largest heap to draw. */
  @setting(numeric, 15) max!: number | string;
  /** How many heaps to draw, for a game that takes any number. */
  @setting(numeric) heaps?: number | string;
  /** Makes the drawn positions repeatable. */
  @setting(text) seed?: string;

  private readonly puzzles = new SolverTask(this, 'puzzles');
  private readonly attempt = new SolverTask(this, 'evaluateMove');
  private shownGame?: Game;
  /** The settings that `marks` were earned under. */
  private key?: string;
  /** Stands in for a missing seed. */
  private luck = newLuck();
  /** A 1 for each right answer, and a 0 for each wrong one. */
  private marks = '';
  /** Present once the reader has rightly said that the position wins; the move, once one is submitted. */
  private move?: string;
  /** Present from an answer until the reader goes on. */
  private feedback?: string;

  /** The reader's progress as short text, to save and to set again later. */
  get state(): string {
    return this.marks && `${this.luck}:${this.marks}`;
  }

  set state(state: string) {
    const [fits, luck = this.luck, marks = ''] = /^(?:(\w+):([01]+))?$/.exec(state ?? '') ?? [];
    if (
      fits === undefined ||
      state === this.state ||
      marks.length > (this.puzzles.answer?.length ?? Infinity)
    )
      return;
    this.luck = luck;
    this.key = undefined;
    this.show(marks);
  }

  private get score(): number {
    return this.marks.replaceAll('0', '').length;
  }

  protected override prepare(): void {
    const { puzzles, attempt, heaps, seed } = this;
    const game = (this.shownGame = this.readShownGame());
    this.readControls(['restart']);
    if (!game) return;
    const request = {
      game: game.text,
      positions: this.positions?.match(/[^|\s][^|]*/g) ?? undefined,
      count: readCount('count', this.count),
      max: readCount('max', this.max),
      heaps,
      seed,
    };
    const key = JSON.stringify(request);
    if (key !== (this.key ?? key) || this.marks.length > (request.positions?.length ?? request.count))
      this.show('');
    this.key = key;
    puzzles.ask({ ...request, seed: seed ?? this.luck });
    if (puzzles.error) throw puzzles.error;
    const puzzle = puzzles.answer?.[this.marks.length];
    attempt.ask(
      puzzle && this.move ? { game: game.text, position: puzzle.position, to: this.move } : undefined,
    );
    if (!attempt.answer) return;
    const wins = attempt.answer.outcome === 'losing';
    this.mark(wins, say.judged(shownPosition(attempt.answer.position), wins));
  }

  private show(marks: string, feedback?: string, move?: string): void {
    Object.assign(this, { marks, feedback, move });
    this.requestUpdate();
  }

  private mark(isRight: boolean, remark = ''): void {
    this.show(this.marks + +isRight, `${isRight ? say.right : say.wrong} ${remark}`);
    emit(this, 'bean-score', { score: this.score, total: this.puzzles.answer?.length ?? 0 });
  }

  protected override update(changed: PropertyValues): void {
    // The control just used may go, and a keyboard would lose its place.
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused?.isConnected === false)
      this.renderRoot.querySelector<HTMLElement>('input, .stack:not(:has(input))')?.focus();
  }

  protected override content(): unknown {
    const { shownGame, feedback, puzzles } = this;
    const all = shownGame && puzzles.answer;
    const index = this.marks.length - (feedback ? 1 : 0);
    const puzzle = all?.[index];
    const restart = (): void => {
      this.luck = newLuck();
      this.show('');
    };
    const rules = shownGame?.summands
      .map((summand) => (summand.description ? render(summand.description) : `${summand.text}.`))
      .join(' ');
    return html`<div class="stack" tabindex="-1" aria-live="polite">
      ${
        !all
          ? progressOf(puzzles)
          : puzzle
            ? html`<p class="quiet small">
                  <b>${say.question(index + 1, all.length)}.</b> ${rules}
                  ${words.board.goal(shownGame.misere)}
                </p>
                <p class="position">${shownPosition(puzzle.position)}</p>
                ${feedback ? this.feedbackView(puzzle) : this.move === undefined ? this.choicesView(puzzle, all) : this.moveView()}`
            : html`<p class="position">${say.score(this.score, all.length)}</p>
                <p>${this.readControls(['restart']).map(() => button(say.restart, restart))}</p>`
      }
    </div>`;
  }

  private choicesView({ outcome, isOver }: Puzzle, all: readonly Puzzle[]): unknown {
    const choices = new Set<Outcome>(['winning', 'losing', ...all.map((each) => each.outcome)]);
    const choose = (choice: Outcome): void => {
      if (choice === outcome && outcome === 'winning' && !isOver) this.show(this.marks, '', '');
      else this.mark(choice === outcome);
    };
    return html`<p>${say.ask}</p>
      <p class="row">${[...choices].map((choice) => button(say.choices[choice], () => choose(choice)))}</p>`;
  }

  private moveView(): unknown {
    const { error } = this.attempt;
    const submit = (): void => this.show(this.marks, '', this.renderRoot.querySelector('input')?.value);
    return html`<label for="move">${say.askMove}</label>
      <p class="row">
        <input id="move" size="12" autocomplete="off" @keydown=${onEnter(submit)} />
        ${mainButton(say.check, submit)}
      </p>
      ${error ? html`<p class="mistake">${error.code === 'illegal-move' ? say.illegal : error.message}</p>` : progressOf(this.attempt)}`;
  }

  private feedbackView({ position }: Puzzle): unknown {
    return html`<p><b>${this.feedback}</b></p>
      <bean-explain
        .game=${this.shownGame?.text}
        .position=${position}
        .letters=${this.letters}
      ></bean-explain>
      <p>${mainButton(say.next, () => this.show(this.marks))}</p>`;
  }
}

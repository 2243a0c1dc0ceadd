import type { Move, Piece } from '@bean-game/engine/game';
import { currentPosition, type Match, type Player } from '@bean-game/engine/play';
import { readWord } from '@bean-game/engine/questions';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, mainButton } from '../shared/button';
import { setting, text } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { words } from '../words';
import { choicesView } from './choices-view';
import { Coach } from './coach';
import { MOVE_BOX, typedPosition, type Draft } from './draft';
import { flyPieces } from './flight';
import type { Picking } from './heap-view';
import { heapsView } from './heaps-view';
import { MatchElement } from './match-element';
import { pieceStyles } from './piece-styles';
import { descriptionView, historyView, statusView, type Story } from './status-view';
import { boardStyles } from './styles';

const CONTROLS = ['undo', 'restart', 'first', 'review'] as const;
const listed = (list = ''): string[] => list.split(',').map((item) => item.trim());

/**
 * A board on which a reader plays any heap game, against the computer or a friend.
 *
 * @tag bean-game
 * @fires {CustomEvent<BeanMove>} bean-move - A move was made.
 * @fires {CustomEvent<{position: string}>} bean-change - The position changed, by a move, an undo or a reset.
 * @fires {CustomEvent<{winner: 1 | 2 | null, by: 'human' | 'computer' | null}>} bean-end - The game ended.
 * @fires {CustomEvent<{score: number, total: number}>} bean-score - A game against the computer ended; 1 once the reader has won one.
 * @fires {CustomEvent<{code: string, message: string}>} bean-error - An attribute has a mistake, or a move was refused.
 * @csspart frame - The box around everything.
 * @csspart description - The rules in words.
 * @csspart heaps - The area that holds the heaps.
 * @csspart heap - One heap, with its number.
 * @csspart piece - One bean, coin or pin.
 * @csspart status - Whose turn it is, and what just happened.
 * @csspart button - Each button.
 * @csspart history - The moves so far.
 * @csspart error - A mistake in an attribute.
 * @cssprop --bean-pace - Multiplies the time for which the computer pauses and previews its move: 1 by default, 0 for at once.
 * @cssprop --bean-piece - The colour of the pieces.
 */
export class BeanGameElement extends MatchElement {
  static override styles = [baseStyles, boardStyles, pieceStyles];

  /** The two players, separated by a comma. Against the computer, the reader comes first. */
  @setting(text) names?: string;
  /** The heaps' names, separated by commas. */
  @setting(text) labels?: string;
  /** `bean`, `coin` or `pin`; each named game has a default. */
  @setting(text) piece?: string;
  /** The rules in the author's words. */
  @setting(text) description?: string;
  /** `ask` for a button, or `always` to mark moves as winning or losing. */
  @setting(text) hints?: string;

  private readonly coach = new Coach(this);
  /** The match for which the reader asked for a hint or a review. */
  private coached?: Match;
  private look!: { match: Match; controls: readonly string[]; hints: string; piece?: Piece };
  private drawn: { match?: Match; preview?: Move } = {};
  private hadKeyboard = false;

  protected override prepare(): void {
    let isSound = false;
    try {
      const match = this.readMatch();
      const hints = /^(none|false)$/i.test(this.hints ?? 'none')
        ? ''
        : readWord('hints', this.hints?.replace(/^(true)?$/, 'ask'), ['ask', 'always']);
      const piece = this.piece
        ? readWord('piece', this.piece.replace(/s$/i, ''), ['bean', 'coin', 'pin'])
        : undefined;
      this.look = { match, controls: this.readControls(CONTROLS), hints, piece };
      this.prompt(match);
      if (this.ending && this.coached === match) this.coach.review(match, (player) => this.nameOf(player));
      else if (this.isHumanTurn(match) && (hints === 'always' || (hints && this.coached === match)))
        this.coach.advise(match, this.draft.move);
      else this.coach.rest();
      this.hadKeyboard = Boolean(this.shadowRoot?.activeElement?.matches(':focus-visible'));
      isSound = true;
    } finally {
      if (!isSound) this.computer.stop();
    }
  }

  protected override content(): TemplateResult {
    const { match, piece } = this.look;
    const isOpen = this.isHumanTurn(match);
    const picking: Picking = {
      draft: this.draft,
      preview: this.preview,
      lastMove: match.turns.at(-1)?.move,
      winningMoves: this.coach.winningMoves,
      isOpen,
      change: (draft) => this.changeDraft(draft),
    };
    const [usualPiece, otherPiece] = new Set(match.game.summands.map((summand) => summand.piece));
    const story: Story = {
      match,
      ending: this.ending,
      note: this.note,
      coach: this.coach,
      piece: piece ?? (otherPiece ? words.board.anyPiece : usualPiece),
      nameOf: (player) => this.nameOf(player),
    };
    const { typing, move, selection, refusal } = this.draft;
    return html`<div class="stack" @keydown=${this.onKey}>
      <p class="quiet" part="description">${this.description ?? descriptionView(match.game)}</p>
      ${heapsView(match, listed(this.labels), piece, picking)}
      <div class="turn ${this.ending ? 'over' : isOpen ? 'open' : ''}">
        <div class="talk">
          <p part="status" role="status">${statusView(story, picking)}</p>
          <div class="row choices">${choicesView(picking)}</div>
        </div>
        <div class="row">
          ${move || selection ? button(words.common.cancel, () => this.changeDraft({})) : ''}
          ${mainButton(words.board.confirm, () => this.confirm(), !move && (!typing || Boolean(refusal)))}
        </div>
      </div>
      <div class="row small tools">
        <input
          class="move"
          autocomplete="off"
          aria-label=${words.board.typeMove}
          placeholder=${words.board.typeHere}
          ?readonly=${!isOpen}
          .value=${live(typing?.field === MOVE_BOX ? typing.text : '')}
          @input=${({ target }: Event) => this.changeDraft(typedPosition(match.game, currentPosition(match), (target as HTMLInputElement).value))}
        />
        ${this.tools(match)}
      </div>
      <ol class="history small" part="history" tabindex="0" aria-label=${words.board.history}>
        ${historyView(story)}
      </ol>
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    const root = this.renderRoot as ShadowRoot;
    const history = root.querySelector('ol');
    if (!history) return;
    const { match, preview } = this;
    if (preview !== this.drawn.preview) flyPieces(root);
    const marked = history.querySelector<HTMLElement>('.slip');
    if (match !== this.drawn.match || marked)
      history.scrollLeft = marked ? marked.offsetLeft - history.clientWidth / 2 : history.scrollWidth;
    // Within a match the heaps never give back room, so the article below does not jump.
    const table = root.querySelector<HTMLElement>('.table');
    if (match?.start !== this.drawn.match?.start) table?.style.removeProperty('min-height');
    else if (preview) table?.style.setProperty('min-height', `${table.offsetHeight}px`);
    // What had the focus may just have gone, as a button does once it has done its job.
    if (this.hadKeyboard && !root.activeElement) root.querySelector('input')?.focus({ preventScroll: true });
    this.drawn = { match, preview };
  }

  private get preview(): Move | undefined {
    return this.computer.preview ?? this.draft.move;
  }

  private nameOf(player: Player): string {
    const isDuel = this.by(1) === this.by(2);
    const seat = isDuel ? player - 1 : Number(this.by(player) === 'computer');
    return (
      listed(this.names)[seat] ||
      (isDuel ? words.board.player(player) : [words.board.you, words.board.computer][seat])
    );
  }

  private changeDraft(draft: Draft): void {
    if (this.isHumanTurn(this.look.match))
      this.draft = draft.typing?.field === MOVE_BOX && !draft.typing.text ? {} : draft;
    this.requestUpdate();
  }

  private confirm(): void {
    const { move, typing } = this.draft;
    if (move) this.makeMove(move);
    else if (typing?.refusal) this.refuse(typing.refusal);
  }

  // Not a form, since a sandboxed frame may forbid submitting one.
  private onKey({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && target instanceof HTMLInputElement) this.confirm();
    if (key === 'Escape') this.changeDraft({});
  }

  private tools(match: Match): unknown[] {
    const { controls, hints } = this.look;
    const hasMoved = match.turns.some(({ player }) => this.by(player) === 'human');
    const mayChooseFirst = controls.includes('first') && this.by(1) !== this.by(2);
    const coachMe = (): void => {
      this.coached = match;
      this.changeDraft({});
    };
    const swap = (): void => void (this.first = this.by(2));
    return [
      this.ending && controls.includes('review') ? button(words.board.review, coachMe) : '',
      !this.ending && hints === 'ask' ? button(words.board.hint, coachMe, !this.isHumanTurn(match)) : '',
      mayChooseFirst && !hasMoved
        ? button(words.board.starts(this.nameOf(2)), swap)
        : [
            controls.includes('undo') ? button(words.board.undo, () => this.undo(), !hasMoved) : '',
            controls.includes('restart') ? button(words.board.restart, () => this.reset(), !hasMoved) : '',
          ],
    ];
  }
}

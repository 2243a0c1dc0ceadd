import type { Piece } from '@bean-game/engine/game';
import type { Match, MatchController } from '@bean-game/engine/play';
import { readWord } from '@bean-game/engine/questions';
import { say } from '@bean-game/messages';
import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, mainButton } from '../shared/button';
import { setting, text } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { choicesView } from './choices-view';
import { Coach } from './coach';
import { descriptionView } from './description-view';
import { nextDraft } from './draft';
import { historyView, scrollHistory } from './history-view';
import { commaSeparated, MatchElement } from './match-element';
import { sceneOf } from './scene';
import { statusView } from './status-view';
import { boardStyles } from './styles';
import type { Intent, Scene } from './views/board-view';
import { heapsView } from './views/heaps/heaps-view';

const CONTROLS = ['undo', 'restart', 'first', 'review'] as const;
const PIECES: readonly Piece[] = ['bean', 'coin', 'pin'];

type Hints = 'none' | 'ask' | 'always';

/** What one update draws. */
interface Prepared {
  readonly controller: MatchController;
  readonly scene: Scene;
  readonly controls: readonly (typeof CONTROLS)[number][];
  readonly hints: Hints;
}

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
  static override styles = [baseStyles, boardStyles, heapsView.styles];
  static override properties: PropertyDeclarations = { coached: { state: true } };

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
  /** Absent while an attribute has a mistake. */
  private prepared?: Prepared;
  private drawn?: { readonly match: Match; readonly scene: Scene };
  private hadKeyboard = false;

  protected override prepare(): void {
    this.prepared = undefined;
    try {
      const controller = this.applyAttributes();
      const hints = readHints(this.hints);
      const piece = readPiece(this.piece);
      const controls = this.readControls(CONTROLS);
      this.computer.playIfAwaited(controller, this.readComputerStyle());
      this.directCoach(controller, hints);
      this.prepared = { controller, scene: this.sceneFor(controller, piece), controls, hints };
      this.hadKeyboard = Boolean(this.shadowRoot?.activeElement?.matches(':focus-visible'));
    } catch (mistake) {
      this.computer.stop();
      throw mistake;
    }
  }

  protected override content(): TemplateResult | undefined {
    if (!this.prepared) return undefined;
    const { controller, scene } = this.prepared;
    const { draft, send } = this;
    const { coaching } = this.coach;
    return html`<div class="stack" @keydown=${this.onKey}>
      <p class="quiet" part="description">${this.description ?? descriptionView(controller.match.game)}</p>
      ${heapsView.render(scene, send)}
      <div class="turn ${controller.result ? 'over' : ''} ${scene.isOpen ? 'open' : ''}">
        <div class="talk">
          <p part="status" role="status">${statusView({ controller, scene, draft, coaching })}</p>
          <div class="row choices">${choicesView(draft, scene, send)}</div>
        </div>
        ${this.confirmRow()}
      </div>
      <div class="row small tools">
        ${this.moveBox(scene)} ${this.coachButton(this.prepared)} ${this.matchButtons(this.prepared)}
      </div>
      ${historyView(controller, coaching.review)}
    </div>`;
  }

  protected override updated(): void {
    const { prepared, drawn } = this;
    super.updated();
    if (!prepared) return;
    const root = this.renderRoot as ShadowRoot;
    const { scene } = prepared;
    const { match } = prepared.controller;
    heapsView.rendered(root, scene, drawn?.scene);
    scrollHistory(root, match !== drawn?.match);
    // What had the focus may just have gone, as a button does once it has done its job.
    if (this.hadKeyboard && !root.activeElement) root.querySelector('input')?.focus({ preventScroll: true });
    this.drawn = { match, scene };
  }

  private directCoach({ match, result, awaited }: MatchController, hints: Hints): void {
    const isAsked = this.coached === match;
    const wantsHint = hints === 'always' || (hints === 'ask' && isAsked);
    if (result && isAsked) this.coach.review(match);
    else if (awaited === 'human' && wantsHint) this.coach.advise(match, this.draft.move);
    else this.coach.rest();
  }

  private sceneFor({ match, awaited }: MatchController, piece: Piece | undefined): Scene {
    return sceneOf({
      match,
      piece,
      draft: this.draft,
      computersMove: this.computer.preview,
      labels: commaSeparated(this.labels),
      isOpen: awaited === 'human',
      hintedMoves: this.coach.coaching.hint?.moves ?? [],
    });
  }

  private readonly send = (intent: Intent): void => {
    const controller = this.prepared?.controller;
    if (controller?.awaited !== 'human') return;
    this.draft = nextDraft(this.draft, intent, controller.match.game, controller.position);
  };

  private confirm(): void {
    const { move, typing } = this.draft;
    if (move) this.makeMove(move);
    else if (typing?.refusal) this.refuse(typing.refusal);
  }

  // Not a form, since a sandboxed frame may forbid submitting one.
  private onKey({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && target instanceof HTMLInputElement) this.confirm();
    if (key === 'Escape') this.send({ kind: 'cancel' });
  }

  private confirmRow(): TemplateResult {
    const { typing, move, selection, refusal } = this.draft;
    // Text that is not a move can be confirmed once, to be told why.
    const canConfirm = move || (typing && !refusal);
    return html`<div class="row">
      ${move || selection ? button(say('common.cancel'), () => this.send({ kind: 'cancel' })) : ''}
      ${mainButton(say('board.confirm'), () => this.confirm(), !canConfirm)}
    </div>`;
  }

  private moveBox({ isOpen }: Scene): TemplateResult {
    const { typing } = this.draft;
    const onInput = ({ target }: Event): void =>
      this.send({ kind: 'typePosition', text: (target as HTMLInputElement).value });
    return html`<input
      class="move"
      autocomplete="off"
      aria-label=${say('board.moveBox')}
      placeholder=${say('board.moveBoxPlaceholder')}
      ?readonly=${!isOpen}
      .value=${live(typing && !typing.place ? typing.text : '')}
      @input=${onInput}
    />`;
  }

  /** Review and Hint have a place each, so that focus on one does not pass to the other. */
  private coachButton({ controller, scene, controls, hints }: Prepared): unknown[] {
    const { match, result } = controller;
    const askCoach = (): void => {
      this.coached = match;
      this.send({ kind: 'cancel' });
    };
    return [
      result && controls.includes('review') ? button(say('board.review'), askCoach) : '',
      !result && hints === 'ask' ? button(say('board.hint'), askCoach, !scene.isOpen) : '',
    ];
  }

  /** Before the reader has moved, the choice of who starts stands in place of Undo and Restart. */
  private matchButtons({ controller, controls }: Prepared): unknown {
    const { canUndo, seating } = controller;
    if (controls.includes('first') && seating.hasComputer && !canUndo) {
      return button(say('board.letStart', { who: controller.nameOf(2) }), () => {
        this.first = controller.moverOf(2);
      });
    }
    return [
      controls.includes('undo') ? button(say('board.undo'), () => this.undo(), !canUndo) : '',
      controls.includes('restart') ? button(say('board.restart'), () => this.reset(), !canUndo) : '',
    ];
  }
}

/** A bare `hints`, or `true`, means `ask`. */
function readHints(given = 'none'): Hints {
  if (/^(none|false)$/i.test(given)) return 'none';
  if (given === '' || given === 'true') return 'ask';
  return readWord('hints', given, ['ask', 'always']);
}

/** The plural is accepted too. */
function readPiece(given: string | undefined): Piece | undefined {
  return given ? readWord('piece', given.replace(/s$/i, ''), PIECES) : undefined;
}

import { formatPosition, namesOfHeaps, readCondition, type Game } from '@bean-game/engine/game';
import { heapsNamedIn, heapsOfParts, isRefutation } from '@bean-game/engine/questions';
import { say } from '@bean-game/messages';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { onEnter, progressOf } from '../explain/views';
import { button, mainButton } from '../shared/button';
import { emit } from '../shared/events';
import { FollowerElement } from '../shared/follower-element';
import { numeric, setting, text } from '../shared/setting';
import { SolverTask } from '../shared/solver-task';
import { baseStyles } from '../shared/styles';
import { reportView } from './report';
import { formatWork, NO_WORK, parseWork, type SavedWork, type Typed } from './saved-work';
import { proofStyles } from './styles';

type Phase =
  /** The fields hold text that has not been submitted. */
  | { readonly tag: 'editing' }
  /** The pattern is being sought, or was sought in vain. */
  | { readonly tag: 'finding' }
  /** The verdict is awaited or shown. One that is resumed from `state` is not scored until it is submitted again. */
  | { readonly tag: 'proving'; readonly isResumed: boolean };

/** A counterexample is marked in the table, with its moves, unless the table would have to grow for it. */
const LARGEST_MARKED_HEAP = 9n;

/**
 * The reader types a claim about the losing positions, sees it drawn over the table, and has it proved or refuted.
 *
 * @tag bean-proof
 * @fires bean-score - When the reader's own claim is proved or refuted: `{score, total}`, out of 1.
 * @fires bean-error - A mistake in the attributes, or in a claim or strategy that was submitted.
 * @csspart frame - The box around everything.
 * @csspart button - Each button.
 * @csspart error - A mistake, shown in place.
 * @cssprop --bean-accent - The colour of the main button.
 */
export class BeanProofElement extends FollowerElement {
  static override styles = [baseStyles, proofStyles];
  static override properties = { state: {} };

  /** The claim to start from, which is checked at once. */
  @setting(text) claim?: string;
  /** Rules that should win from every winning position. The reader gets a field for them if this is present, even empty. */
  @setting(text) strategy?: string;
  /** How many, for a game that takes any number. */
  @setting(numeric) heaps?: number | string;

  @state() private phase: Phase = { tag: 'proving', isResumed: false };
  @state() private typed: Typed = {};
  /** The button has given the pattern away, so no score can be earned. */
  @state() private isFound = false;

  private readonly proof = new SolverTask(this, 'proveWithEvidence');
  private readonly discovery = new SolverTask(this, 'discover');
  /** The game and the names of its heaps; `undefined` while waiting for a board. */
  private shown?: { readonly game: Game; readonly names: readonly string[] };
  /** The settings that the reader's work was done under. Resumed work takes whichever it finds. */
  private settingsKey?: string;
  /** The last claim that could be read, so that the table does not flicker between keys. */
  private drawnClaim = '';
  /** The last answer or mistake, which must not fire its event twice. */
  private announced?: object;

  /** The reader's claim and strategy as short text, to save and to set again later. */
  get state(): string {
    const hasWork = Boolean(this.typed.claim ?? this.typed.strategy);
    if (!hasWork) return '';
    return formatWork({
      typed: this.fields,
      isFound: this.isFound,
      isSubmitted: this.phase.tag === 'proving',
    });
  }

  set state(saved: string) {
    const work = parseWork(String(saved ?? ''));
    if (!work || saved === this.state) return;
    this.load(work, { isResumed: true });
    this.settingsKey = undefined;
  }

  /** What the fields hold. */
  private get fields(): Required<Typed> {
    const claim = this.typed.claim ?? this.claim ?? '';
    const strategy = this.typed.strategy ?? this.strategy ?? '';
    // A text field would join the lines of a claim, and so run a comment on.
    return { claim: claim.replace(/(#.*)?[\r\n]+/g, ' '), strategy };
  }

  private load({ typed, isFound, isSubmitted }: SavedWork, { isResumed }: { isResumed: boolean }): void {
    this.typed = typed;
    this.isFound = isFound;
    this.phase = isSubmitted ? { tag: 'proving', isResumed } : { tag: 'editing' };
  }

  private readonly submit = (): void => {
    this.phase = { tag: 'proving', isResumed: false };
  };

  private readonly findPattern = (): void => {
    this.phase = { tag: 'finding' };
  };

  private readonly cancel = (): void => {
    this.phase = { tag: 'editing' };
  };

  private readonly onInput = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    this.typed = { ...this.typed, [name]: value };
    this.phase = { tag: 'editing' };
  };

  protected override prepare(): void {
    const game = this.readShownGame();
    this.readControls(['find']);
    this.shown = undefined;
    if (!game) return;
    this.dropStaleWork(game);
    const parts = heapsOfParts(game, this.heaps ?? heapsNamedIn(this.fields.claim, game));
    const heaps = parts.reduce((a, b) => a + b);
    const names = namesOfHeaps(game, heaps);
    this.shown = { game, names };
    this.askForPattern(game, heaps);
    this.askForProof(game, heaps);
    this.drawClaim(names);
    this.announce();
  }

  private dropStaleWork(game: Game): void {
    const key = JSON.stringify([game.text, this.heaps, this.claim, this.strategy]);
    if (this.settingsKey !== undefined && this.settingsKey !== key) this.load(NO_WORK, { isResumed: false });
    this.settingsKey = key;
  }

  /** A pattern that is found goes into the field, and is submitted like any claim. */
  private askForPattern(game: Game, heaps: number): void {
    this.discovery.ask(this.phase.tag === 'finding' ? { game: game.text, heaps } : undefined);
    const pattern = this.discovery.answer?.losing;
    if (!pattern) return;
    this.discovery.forget();
    this.typed = { ...this.typed, claim: pattern };
    this.isFound = true;
    this.submit();
  }

  private askForProof(game: Game, heaps: number): void {
    const { claim, strategy } = this.fields;
    const isDue = this.phase.tag === 'proving' && claim.trim() !== '';
    this.proof.ask(
      isDue ? { game: game.text, heaps, claim, strategy: strategy.trim() || undefined } : undefined,
    );
  }

  private drawClaim(names: readonly string[]): void {
    const { claim } = this.fields;
    if (isReadable(claim, names)) this.drawnClaim = claim;
    else if (claim === '' || !isReadable(this.drawnClaim, names)) this.drawnClaim = '';
  }

  /** Fires the event for a new answer or mistake. */
  private announce(): void {
    const { answer } = this.proof;
    const error = this.proof.error ?? this.discovery.error;
    const isResumed = this.phase.tag === 'proving' && this.phase.isResumed;
    if (answer && isResumed) return;
    const news = error ?? answer;
    if (news === this.announced) return;
    this.announced = news;
    if (error) emit(this, 'bean-error', { code: error.code, message: error.message });
    if (answer && answer.status !== 'unknown') this.score(answer.status === 'proved');
  }

  private score(isProved: boolean): void {
    const { claim, strategy } = this.fields;
    const isReadersOwn = claim !== this.claim || strategy !== (this.strategy ?? '');
    if (!isReadersOwn || this.isFound) return;
    // Where the author gave a strategy to mend, deleting it is no answer.
    const isWhole = !this.strategy || strategy.trim() !== '';
    emit(this, 'bean-score', { score: isProved && isWhole ? 1 : 0, total: 1 });
  }

  protected override content(): unknown {
    if (!this.shown) return nothing;
    const { game, names } = this.shown;
    const canFind = this.readControls(['find']).length > 0;
    return html`<div class="stack" spellcheck="false">
      ${this.fieldsView(names)}
      <p class="row">
        ${mainButton(say('proof.prove'), this.submit)}
        ${canFind ? button(say('proof.find'), this.findPattern) : nothing}
      </p>
      <div class="stack" role="status">${this.statusView()}</div>
      <bean-table
        controls=""
        .game=${game.text}
        .heaps=${names.length}
        .letters=${this.letters}
        .position=${this.markedPosition}
        .highlight=${this.drawnClaim}
        .marksDisagreements=${true}
      ></bean-table>
    </div>`;
  }

  private fieldsView(names: readonly string[]): TemplateResult {
    const { claim, strategy } = this.fields;
    return html`<label class="stack"
        >${say('proof.claimLabel', { names })}
        <input
          name="claim"
          autocapitalize="off"
          autocomplete="off"
          .value=${live(claim)}
          @input=${this.onInput}
          @keydown=${onEnter(this.submit)}
        />
      </label>
      <label class="stack" ?hidden=${this.strategy === undefined}
        >${say('proof.strategyLabel')}<textarea
          name="strategy"
          autocapitalize="off"
          rows="3"
          .value=${live(strategy)}
          @input=${this.onInput}
        ></textarea>
      </label>`;
  }

  private statusView(): unknown {
    const { proof, discovery } = this;
    const error = proof.error ?? discovery.error;
    if (error) return html`<p class="mistake" part="error">${error.message}</p>`;
    if (proof.answer) return reportView(proof.answer);
    if (discovery.answer) return discovery.answer.reason;
    return progressOf(proof.isPending ? proof : discovery, this.cancel);
  }

  private get markedPosition(): string | undefined {
    const evidence = this.proof.answer?.evidence;
    if (!evidence || !isRefutation(evidence)) return undefined;
    const fits = evidence.position.flat().every((heap) => heap <= LARGEST_MARKED_HEAP);
    return fits ? formatPosition(evidence.position) : undefined;
  }
}

function isReadable(claim: string, names: readonly string[]): boolean {
  try {
    readCondition(claim, names);
    return true;
  } catch {
    return false;
  }
}

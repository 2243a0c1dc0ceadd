import { namesOfHeaps, readCondition, type Game } from '@bean-game/engine/game';
import { heapsNamedIn, heapsOfParts } from '@bean-game/engine/questions';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { onEnter, progressOf } from '../explain/views';
import { button, mainButton } from '../shared/button';
import { emit } from '../shared/events';
import { FollowerElement } from '../shared/follower-element';
import { SolverTask } from '../shared/solver-task';
import { numeric, setting, text } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { reportView } from './report';
import { proofStyles } from './styles';

const say = words.proof;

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

  private readonly proof = new SolverTask(this, 'proveWithEvidence');
  private readonly discovery = new SolverTask(this, 'discover');
  private subject?: { readonly game: Game; readonly names: readonly string[] };
  /** The settings that the reader's work was done under. */
  private key?: string;
  /** What the reader has put in place of the attributes. */
  private typed: { claim?: string; strategy?: string } = {};
  /** The last claim that could be read, so that the table does not flicker between keys. */
  private drawn = '';
  private task?: 'prove' | 'find' = 'prove';
  /** The button has given the pattern away, so no score can be earned. */
  private isFound = false;
  /** The claim came from `state`, and is not scored until the reader submits it again. */
  private isResumed = false;
  /** The answer or mistake that has been dealt with. */
  private told?: unknown;

  /** The reader's claim and strategy as short text, to save and to set again later. */
  get state(): string {
    const { claim, strategy } = this.texts;
    // The digit has 1 for a pattern that was found, and 2 for text that is not yet submitted.
    const flags = +this.isFound + (this.task === 'prove' ? 0 : 2);
    return (this.typed.claim ?? this.typed.strategy) ? `${flags}:${claim}\n${strategy}` : '';
  }

  set state(state: string) {
    const [fits, flags, claim, strategy] = /^(?:([0-3]):(.*)\n([^]*))?$/.exec(state ?? '') ?? [];
    if (fits === undefined || state === this.state) return;
    this.restore({ claim, strategy }, +flags % 2 === 1);
    if (+flags > 1) this.start();
    this.isResumed = true;
    this.key = undefined;
  }

  private get texts(): { claim: string; strategy: string } {
    const { claim = this.claim ?? '', strategy = this.strategy ?? '' } = this.typed;
    // A text field would join the lines of a claim, and so run a comment on.
    return { claim: claim.replace(/(#.*)?[\r\n]+/g, ' '), strategy };
  }

  private restore(typed = {}, isFound = false): void {
    Object.assign(this, { typed, isFound });
    this.start('prove');
  }

  private start(task?: 'prove' | 'find'): void {
    this.task = task;
    this.isResumed = false;
    this.requestUpdate();
  }

  protected override prepare(): void {
    const { proof, discovery } = this;
    const game = this.readShownGame();
    this.readControls(['find']);
    this.subject = undefined;
    if (!game) return;
    const key = JSON.stringify([game.text, this.heaps, this.claim, this.strategy]);
    if (key !== (this.key ?? key)) this.restore();
    this.key = key;
    const heaps = heapsOfParts(game, this.heaps ?? heapsNamedIn(this.texts.claim, game)).reduce(
      (a, b) => a + b,
    );
    const names = namesOfHeaps(game, heaps);
    this.subject = { game, names };

    discovery.ask(this.task === 'find' ? { game: game.text, heaps } : undefined);
    if (discovery.answer?.losing) {
      this.typed.claim = discovery.answer.losing;
      this.isFound = true;
      this.task = 'prove';
      discovery.forget();
    }
    const { claim, strategy } = this.texts;
    const request = { game: game.text, heaps, claim, strategy: strategy.trim() || undefined };
    proof.ask(this.task === 'prove' && claim.trim() ? request : undefined);
    this.drawn = [claim, claim && this.drawn].find((each) => isClaim(each, names)) ?? '';
    this.tell(claim !== this.claim || strategy !== (this.strategy ?? ''));
  }

  /** `isOwn`: the reader changed what the author gave. */
  private tell(isOwn: boolean): void {
    const { answer, error = this.discovery.error } = this.proof;
    if (this.told === (error ?? answer) || (answer && this.isResumed)) return;
    this.told = error ?? answer;
    if (error) emit(this, 'bean-error', { code: error.code, message: error.message });
    if (!answer || answer.status === 'unknown' || this.isFound || !isOwn) return;
    // Where the author gave a strategy to mend, deleting it is no answer.
    const isWhole = !this.strategy || this.texts.strategy.trim() !== '';
    emit(this, 'bean-score', { score: +(answer.status === 'proved' && isWhole), total: 1 });
  }

  protected override content(): unknown {
    const { subject, proof, discovery } = this;
    if (!subject) return '';
    const { game, names } = subject;
    const { claim, strategy } = this.texts;
    const error = proof.error ?? discovery.error;
    const onInput = ({ target }: Event): void => {
      const { name, value } = target as HTMLInputElement;
      this.typed = { ...this.typed, [name]: value };
      this.start();
    };
    const prove = (): void => this.start('prove');
    // A counterexample is shown in the table, with its moves, unless the table would have to grow for it.
    const position = proof.answer?.counterexample?.match(/^(\d\b\D*)+$/)?.[0];
    return html`<div class="stack" spellcheck="false">
      <label class="stack"
        >${say.claim(shownPosition(names.join(' ')))}
        <input
          name="claim"
          autocapitalize="off"
          autocomplete="off"
          .value=${live(claim)}
          @input=${onInput}
          @keydown=${onEnter(prove)}
        />
      </label>
      <label class="stack" ?hidden=${this.strategy === undefined}
        >${say.strategy}<textarea
          name="strategy"
          autocapitalize="off"
          rows="3"
          .value=${live(strategy)}
          @input=${onInput}
        ></textarea>
      </label>
      <p class="row">
        ${mainButton(say.prove, prove)}
        ${this.readControls(['find']).map(() => button(say.find, () => this.start('find')))}
      </p>
      <div class="stack" role="status">
        ${
          error
            ? html`<p class="mistake" part="error">${error.message}</p>`
            : proof.answer
              ? reportView(proof.answer, game.misere)
              : (discovery.answer?.reason ??
                progressOf(proof.isPending ? proof : discovery, () => this.start()))
        }
      </div>
      <bean-table
        controls=""
        .game=${game.text}
        .heaps=${names.length}
        .letters=${this.letters}
        .position=${position}
        .highlight=${this.drawn}
        .marksDisagreements=${true}
      ></bean-table>
    </div>`;
  }
}

function isClaim(claim: string, names: readonly string[]): boolean {
  try {
    return Boolean(readCondition(claim, names));
  } catch {
    return false;
  }
}

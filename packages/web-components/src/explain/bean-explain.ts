import { formatPosition, startOf } from '@bean-game/engine/game';
import { html } from 'lit';
import { FollowerElement } from '../shared/follower-element';
import { SolverTask } from '../shared/solver-task';
import { positionText, setting } from '../shared/setting';
import { baseStyles } from '../shared/styles';
import { scrollStyles } from '../shared/scroll-styles';
import { explainStyles } from './styles';
import { blockView, progressOf } from './views';

/**
 * Why a position wins or loses, worked with its own numbers.
 *
 * @tag bean-explain
 * @fires bean-error - A mistake in the attributes, or a position past a limit.
 * @csspart frame - The box around everything.
 * @csspart table - A table in the working.
 * @csspart error - A mistake, shown in place.
 * @cssprop --bean-losing - The colour of losing positions.
 * @cssprop --bean-winning - The colour of winning positions.
 */
export class BeanExplainElement extends FollowerElement {
  static override styles = [baseStyles, scrollStyles, explainStyles];

  /** The position to explain, when no board is followed; by default the game's usual start. */
  @setting(positionText) position?: string;

  private readonly explanation = new SolverTask(this, 'explain');

  protected override prepare(): void {
    const game = this.readShownGame();
    const position = this.readBoard()?.path.at(-1) ?? this.position?.trim();
    this.explanation.ask(game && { game: game.text, position: position || formatPosition(startOf(game)) });
    if (this.explanation.error) throw this.explanation.error;
  }

  protected override content(): unknown {
    const { answer } = this.explanation;
    const blocks = answer?.blocks.map((block) => blockView(block, this.readLetters()));
    return html`<div class="stack">${blocks ?? progressOf(this.explanation)}</div>`;
  }
}

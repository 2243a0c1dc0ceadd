import type { Discovery } from '@bean-game/engine';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { BeanElement } from '../shared/bean-element';
import { scrollStyles } from '../shared/scroll-styles';
import { baseStyles } from '../shared/styles';
import { countHeaps } from './heaps';
import { Walkthrough } from './walkthrough';
import { walkthroughStyles } from './walkthrough-styles';

/** The walkthrough of a discovered pattern, with no exercise around it. It serves the workbench, and is not public. */
export class BeanArgumentElement extends BeanElement {
  static override styles = [baseStyles, scrollStyles, walkthroughStyles];

  @property({ attribute: false }) discovery?: Discovery;
  @property({ attribute: false }) heaps?: number;

  private readonly walkthrough = new Walkthrough(this);

  protected override prepare(): void {
    const { discovery } = this;
    if (!discovery) return this.walkthrough.ask(undefined);
    const game = this.readGame(discovery.game);
    this.walkthrough.ask({
      game,
      heaps: countHeaps(game, this.heaps),
      isProved: discovery.status === 'proved',
      claim: discovery.losing ?? undefined,
      discovery,
    });
  }

  protected override content(): TemplateResult {
    return html`<div class="stack">
      ${this.walkthrough.view(this.readLetters(), this.discovery?.reason)}
    </div>`;
  }
}

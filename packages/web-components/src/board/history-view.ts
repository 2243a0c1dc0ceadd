import type { MatchController } from '@bean-game/engine/play';
import type { Review } from '@bean-game/engine/teach';
import { say, shownPosition } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';

/** The positions so far and, in a review, who moved to each and what that was worth. */
export function historyView(controller: MatchController, review: Review | undefined): TemplateResult {
  const { start, turns } = controller.match;
  const items = turns.map(({ player, to }, index) => {
    const leaves = review?.outcomes[index + 1];
    const mover = say('board.historyMover', { who: controller.nameOf(player) });
    return html`<li class=${index === review?.slip?.index ? 'slip' : ''}>
      <span class=${leaves ? '' : 'unseen'}>${mover}</span> ${shownPosition(to)}
      ${leaves && say('board.worth', { leaves })}
    </li>`;
  });
  return html`<ol class="history small" part="history" tabindex="0" aria-label=${say('board.history')}>
    <li>${say('board.historyStart', { position: start })}</li>
    ${items}
  </ol>`;
}

/** Brings the slip into view if one is marked, and otherwise the latest move if it is new. */
export function scrollHistory(root: ParentNode, hasMatchChanged: boolean): void {
  const history = root.querySelector('.history');
  if (!history) return;
  const slip = history.querySelector<HTMLElement>('.slip');
  if (slip) history.scrollLeft = slip.offsetLeft - history.clientWidth / 2;
  else if (hasMatchChanged) history.scrollLeft = history.scrollWidth;
}

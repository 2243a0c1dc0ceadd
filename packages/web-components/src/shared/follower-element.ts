import type { Game } from '@bean-game/engine/game';
import { BeanGameError } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import { BeanElement } from './bean-element';
import { boardWatchers, snapshotOf, type BoardSnapshot } from './boards';
import { setting, text } from './setting';

/** An element that may take its game and position from a board. */
export abstract class FollowerElement extends BeanElement {
  /** The id of a `<bean-game>` to follow. */
  @setting(text) for?: string;

  private readonly onBoardChange = (): void => {
    if (this.for) this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    boardWatchers.add(this.onBoardChange);
    if (this.ownerDocument.readyState === 'loading')
      this.ownerDocument.addEventListener('DOMContentLoaded', this.onBoardChange, { once: true });
    this.onBoardChange();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    boardWatchers.delete(this.onBoardChange);
  }

  /** The followed board as it is now; `undefined` with no `for`, and until that board is ready. */
  protected readBoard(): BoardSnapshot | undefined {
    const id = this.for?.trim().replace(/^#/, '');
    if (!id || !this.isConnected) return undefined;
    const board =
      (this.getRootNode() as Document | ShadowRoot).getElementById(id) ??
      this.ownerDocument.getElementById(id);
    if (board?.localName === 'bean-game') return snapshotOf(board);
    if (this.ownerDocument.readyState === 'loading') return undefined;
    throw new BeanGameError('bad-option', message('common.noBoard', { board: id }));
  }

  /** The followed board's game, or else this element's own. `undefined` while waiting for the board. */
  protected readShownGame(): Game | undefined {
    if (!this.for?.trim()) return this.readGame();
    const board = this.readBoard();
    return board && this.readGame(board.game, false);
  }
}

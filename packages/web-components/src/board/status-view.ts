import { applyMove, type Piece } from '@bean-game/engine/game';
import type { MatchController } from '@bean-game/engine/play';
import { message, render, type Message } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { amountsOf } from './amounts';
import type { Coaching, Hint, ShownReview } from './coach';
import type { Draft } from './draft';
import type { Scene } from './views/board-view';

/** What the board has to tell. */
interface Story {
  readonly controller: MatchController;
  readonly scene: Scene;
  readonly draft: Draft;
  readonly coaching: Coaching;
}

const NOTES = { guessing: message('board.guessing'), 'no-twin': message('board.noTwin') };

/** Whose turn it is, and what has happened or is about to. */
export function statusView(story: Story): TemplateResult {
  const { refusal } = story.draft;
  const sentences = refusal ? [refusal.message] : details(story).map((detail) => render(detail));
  return html`<b>${render(headline(story.controller))}</b>
    <span class=${refusal ? 'refusal' : ''}>${sentences.join(' ')}</span>`;
}

function headline(controller: MatchController): Message {
  const { result } = controller;
  if (!result) return message('board.turn', { who: controller.nameOf(controller.playerToMove) });
  if (result.winner === null) return message('board.drawn');
  return message('board.won', { who: controller.nameOf(result.winner) });
}

function details({ controller, scene, draft, coaching }: Story): Message[] {
  const { result, match } = controller;
  const { hint, previewLeaves, review } = coaching;
  const needsMore = draft.selection?.more;
  if (review) return verdict(review, controller);
  if (result)
    return [...lastMove(controller), message(result.winner ? 'board.noMoveLeft' : 'board.repeated')];
  if (scene.preview) {
    const to = applyMove(scene.position, scene.preview);
    const sentences = [message('board.preview', { move: amountsOf(scene.preview), to })];
    if (needsMore) sentences.push(message('board.confirmOrChooseMore'));
    if (previewLeaves) sentences.push(message('board.worth', { leaves: previewLeaves }));
    return sentences;
  }
  if (!scene.isOpen) return [message('board.thinking')];
  if (needsMore) return [message('board.chooseMore')];
  const sentences = lastMove(controller);
  if (hint) sentences.push(advice(hint));
  else if (match.turns.length < 2) sentences.push(message('board.howToMove', { piece: commonPiece(scene) }));
  return sentences;
}

function lastMove(controller: MatchController): Message[] {
  const { match, note } = controller;
  const last = match.turns.at(-1);
  if (!last) return [];
  const who = controller.nameOf(last.player);
  const moved = message('board.moved', { who, move: amountsOf(last.move), to: last.to });
  return note ? [moved, NOTES[note]] : [moved];
}

function advice({ outcome, wins }: Hint): Message {
  if (outcome !== 'winning') return message('board.noWinningMove', { outcome });
  // A position can be known to be winning with its winning move still out of reach.
  if (wins.length === 0) return message('board.noWinningMove', { outcome: null });
  return message('board.winningMove', { to: wins[0] });
}

function verdict({ outcomes, slip, better }: ShownReview, controller: MatchController): Message[] {
  const [start] = outcomes;
  if (!slip) return [start ? message('board.noSlip', { start }) : message('board.startUnsolved')];
  const { player, from, to } = slip.turn;
  const decided = message('board.slip', { number: slip.index + 1, who: controller.nameOf(player), from, to });
  return better ? [decided, message('board.winningMove', { to: better })] : [decided];
}

function commonPiece({ parts }: Scene): Piece | undefined {
  const { piece } = parts[0];
  return parts.every((part) => part.piece === piece) ? piece : undefined;
}

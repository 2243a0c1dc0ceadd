import { applyMove, formatPosition, usualRules, type Game, type Position } from '@bean-game/engine/game';
import {
  currentPosition,
  playerToMove,
  type Match,
  type MatchResult,
  type Player,
  type Reply,
} from '@bean-game/engine/play';
import { render } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import type { Coach } from './coach';
import type { Picking } from './heap-view';
import { moveInWords } from './move-words';

/** What the board has to tell. */
export interface Story {
  readonly match: Match;
  readonly ending: MatchResult | null;
  readonly note: Reply['note'];
  readonly coach: Coach;
  readonly piece: string;
  nameOf(player: Player): string;
}

const shown = (position: Position): string => shownPosition(formatPosition(position));

/** Whose turn it is, and what has happened or is about to. */
export function statusView(story: Story, picking: Picking): TemplateResult {
  const { match, ending, nameOf } = story;
  const { refusal } = picking.draft;
  const result = ending && (ending.winner ? words.board.won(nameOf(ending.winner)) : words.board.drawn);
  return html`<b>${result ?? words.board.turn(nameOf(playerToMove(match)))}</b>
    <span class=${refusal ? 'refusal' : ''}>${refusal ?? detail(story, picking)}</span>`;
}

function detail(
  { match, ending, note, coach, piece, nameOf }: Story,
  { draft, preview, isOpen }: Picking,
): string {
  const { board } = words;
  const last = match.turns.at(-1);
  const happened = last
    ? `${board.moved(nameOf(last.player), moveInWords(last.move), shown(last.to))} ${note ? board.notes[note] : ''}`
    : '';
  const more = draft.selection?.more ? board.pickMore(Boolean(preview)) : '';
  if (ending) return coach.message || `${happened} ${ending.winner ? board.stuck : board.repeated}`;
  if (preview)
    return `${moveInWords(preview)} → ${shown(applyMove(currentPosition(match), preview))}. ${more} ${coach.message}`;
  if (!isOpen) return board.thinking;
  return more || `${happened} ${coach.message || (match.turns.length < 2 ? board.pick(piece) : '')}`;
}

/** The positions so far and, in a review, who moved to each and what that was worth. */
export function historyView({ match, coach: { outcomes, slip }, nameOf }: Story): TemplateResult {
  return html`<li>${words.board.start}${shown(match.start)}</li>
    ${match.turns.map(({ player, to }, turn) => {
      const outcome = outcomes[turn + 1];
      return html`<li class=${turn === slip ? 'slip' : ''}>
        <span class=${outcome ? '' : 'unseen'}>${nameOf(player)}:</span> ${shown(to)}
        ${outcome && words.board.worth[outcome]}
      </li>`;
    })}`;
}

/** The catalogue's words or, for a user's own rules, the notation. */
export function descriptionView({ summands, misere }: Game): unknown[] {
  const rules = summands.map((summand) => {
    const { title, description } = summand;
    if (title && description)
      return `${summands.length > 1 ? `${render(title)}: ` : ''}${render(description)} `;
    const set = (line: string): string =>
      line
        .replace('->', '→')
        .replaceAll('<=', '≤')
        .replaceAll('>=', '≥')
        .replaceAll('!=', '≠')
        .replaceAll('-', '−');
    return usualRules(summand).statements.map((line) => html`<code>${set(line)}</code>`);
  });
  return [summands.length > 1 ? `${words.board.sum} ` : '', rules, words.board.goal(misere)];
}

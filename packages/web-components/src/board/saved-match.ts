import { formatPosition } from '@bean-game/engine/game';
import { currentPosition, moveTo, withMove, type Match } from '@bean-game/engine/play';
import { briefly, quietly } from './briefly';

/** What a board's `state` holds. As text: 1 or 0 for `hasWon`, c or h for who starts, and `|position` for each move. */
export interface Saved {
  readonly hasWon: boolean;
  readonly computerStarts: boolean;
  readonly match: Match;
}

/** A course has little room, so a longer match is left out, and only its score is kept. */
const LONGEST = 400;

export function formatSaved({ hasWon, computerStarts, match }: Saved): string {
  const moves = match.turns.map(({ to }) => `|${formatPosition(to)}`).join('');
  return `${Number(hasWon)}${computerStarts ? 'c' : 'h'}${moves.length > LONGEST ? '' : moves}`;
}

/** `undefined` for text that does not fit this game from its start. */
export function parseSaved(text: string, { game, start }: Match): Saved | undefined {
  const [head, ...moves] = text.split('|');
  if (!/^[01][ch]$/.test(head) || text.length > LONGEST + 2) return undefined;
  const replay = (match: Match, to: string): Match =>
    withMove(match, briefly(moveTo(game, currentPosition(match), to)));
  const match = quietly(() => moves.reduce(replay, { game, start, turns: [] }));
  return match && { hasWon: head[0] === '1', computerStarts: head[1] === 'c', match };
}

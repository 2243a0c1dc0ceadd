/*
 * A match as short text. `1h|9 25|14 15` says that the person has won a match (1, or else 0), that the person starts
 * (h, or c for the computer), and that the moves so far went to 9 25 and then to 14 15.
 */
import type { Mover } from './seating';

export interface SavedMatch {
  readonly hasWon: boolean;
  readonly first: Mover;
  /** The position after each move, as text that has yet to be checked against the rules. */
  readonly path: readonly string[];
}

/** A course has little room, so a longer path is left out, and only the score is kept. */
const LONGEST_PATH = 400;

export function formatSavedMatch({ hasWon, first, path }: SavedMatch): string {
  const score = hasWon ? '1' : '0';
  const starter = first === 'computer' ? 'c' : 'h';
  const moves = path.map((position) => `|${position}`).join('');
  return score + starter + (moves.length > LONGEST_PATH ? '' : moves);
}

export function parseSavedMatch(text: string): SavedMatch | undefined {
  const [head, ...path] = text.split('|');
  if (!/^[01][ch]$/.test(head) || text.length - head.length > LONGEST_PATH) return undefined;
  const [score, starter] = head;
  return { hasWon: score === '1', first: starter === 'c' ? 'computer' : 'human', path };
}

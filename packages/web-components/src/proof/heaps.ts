/* How many heaps an exercise is about. Only a game that takes any number leaves that open. */
import { startOf, takesAnyNumberOfHeaps, type Game } from '@bean-game/engine/game';
import { heapsNamedIn, heapsOfParts } from '@bean-game/engine/questions';
import type { SavedWork } from './saved-work';

/** `wanted` is checked against the game. Without it, the fewest that the game is played on. */
export const countHeaps = (game: Game, wanted?: number | string): number =>
  heapsOfParts(game, wanted).reduce((a, b) => a + b);

export const heapsOfClaim = (game: Game, claim: string): number =>
  countHeaps(game, heapsNamedIn(claim, game));

/** The heaps that the exercise opens on. The reader's claim may name more, but cannot make the task easier. */
export function openingHeaps(game: Game, authorsClaim = '', resumed?: SavedWork): number {
  if (!takesAnyNumberOfHeaps(game)) return countHeaps(game);
  if (resumed) return resumed.heaps ?? heapsOfClaim(game, resumed.typed.claim ?? '');
  return authorsClaim.trim() === '' ? startOf(game).flat().length : heapsOfClaim(game, authorsClaim);
}

/* A row of coins. The choice is the places of the coins to turn, which may be tapped in any order. */
import { message } from '@bean-game/messages';
import { turned } from '../../game/coins';
import type { Game } from '../../game/game';
import type { Move } from '../../game/moves';
import type { Heaps, Position } from '../../game/position';
import { memoize } from '../../support/cache';
import type { MoveFinder } from '../move-finder';
import { refusal } from '../picking/choice';
import { listedMoves, numbersAfter, playing, type Tap } from './tap';

export const fitsCoins = ({ traits }: Game, start: Position): boolean =>
  traits.has('coins') && !traits.has('sum') && start.length === 1;

/** The places of the coins that show another face after a move, in order. */
export const placesTurned = (position: Position, move: Move): Heaps =>
  turned(position[0], numbersAfter(position, move));

const allTurns = memoize((finder: MoveFinder) =>
  listedMoves(finder).map((move) => ({ move, places: placesTurned(finder.position, move) })),
);

/** A tap plays only where every move turns one coin. Elsewhere a reader could not tell which tap would be the last. */
export function tapCoin(finder: MoveFinder, chosen: Heaps | undefined, place: bigint): Tap<Heaps> {
  const choice = turned(chosen ?? [], [place]);
  if (choice.length === 0) return { moves: [] };
  const turns = allTurns(finder);
  const fitting = turns.filter(({ places }) => choice.every((each) => places.includes(each)));
  if (fitting.length === 0) throw refusal(message('coins.noTurn', { places: choice }));
  const whole = fitting.find(({ places }) => places.length === choice.length);
  if (!whole) return { choice, moves: [], advice: message('coins.unfinished') };
  const areSingle = turns.every(({ places }) => places.length === 1);
  return areSingle ? playing(whole.move) : { choice, moves: [whole.move] };
}

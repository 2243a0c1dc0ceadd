/* Two numbers as a token on squares: the first counts across, and the second up. */
import { message } from '@bean-game/messages';
import type { Game } from '../../game/game';
import type { Move } from '../../game/moves';
import type { Heaps, Position } from '../../game/position';
import { memoize } from '../../support/cache';
import type { MoveFinder } from '../move-finder';
import { refusal } from '../picking/choice';
import { isPass, keepsItsNumbers, listedMoves, numbersAfter, playing, type Tap } from './tap';

export const fitsGrid = (game: Game, start: Position): boolean =>
  keepsItsNumbers(game, start) && start[0].length === 2;

const movesBySquare = memoize((finder: MoveFinder): Map<string, Move> => {
  const moves = listedMoves(finder).filter((move) => !isPass(finder.position, move));
  return new Map(moves.map((move) => [numbersAfter(finder.position, move).join(), move]));
});

export const moveToSquare = (finder: MoveFinder, square: Heaps): Move | undefined =>
  movesBySquare(finder).get(square.join());

export function tapGrid(finder: MoveFinder, square: Heaps): Tap {
  const move = moveToSquare(finder, square);
  if (move) return playing(move);
  const isUnderToken = square.join() === finder.position[0].join();
  if (isUnderToken) return { moves: [] };
  throw refusal(message('grid.outOfReach'));
}

/*
 * Numbers as rows of squares, the first at the bottom. A move is tapped at its corner: the leftmost square that goes
 * from the lowest row that it shortens.
 *
 *   # # . .
 *   # # x .      4 4 4 -> 4 2 2 is tapped at x
 *   # # # #
 */
import { message } from '@bean-game/messages';
import type { Game } from '../../game/game';
import type { Move } from '../../game/moves';
import type { Position } from '../../game/position';
import { memoize } from '../../support/cache';
import type { MoveFinder } from '../move-finder';
import { refusal } from '../picking/choice';
import { keepsItsNumbers, listedMoves, numbersAfter, playing, type Tap } from './tap';

/** Both count from 0. */
export interface BarSquare {
  readonly row: number;
  readonly column: number;
}

export const hasRows = (game: Game, start: Position): boolean =>
  keepsItsNumbers(game, start) && !game.traits.has('counters');

/** Whether no move from here lengthens a row. It lists none, so it answers at any size. */
export function onlyShrinks(finder: MoveFinder): boolean {
  return finder.components.every((component) =>
    component.heaps.every((_, grown) => {
      const results = component.heaps.map((size, slot) =>
        slot === grown ? { least: size + 1n } : undefined,
      );
      return !finder.has(component, { results });
    }),
  );
}

/** A pass has no corner. */
export function cornerOf(position: Position, move: Move): BarSquare | undefined {
  const after = numbersAfter(position, move);
  const row = position[0].findIndex((length, each) => length !== after[each]);
  return row < 0 ? undefined : { row, column: Number(after[row]) };
}

const allBites = memoize((finder: MoveFinder) =>
  listedMoves(finder).map((move) => ({ move, corner: cornerOf(finder.position, move) })),
);

export function bitesAt(finder: MoveFinder, { row, column }: BarSquare): Move[] {
  const bites = allBites(finder).filter(({ corner }) => corner?.row === row && corner.column === column);
  return bites.map(({ move }) => move);
}

/** Where several moves share a corner, all are offered. */
export function tapBar(finder: MoveFinder, square: BarSquare): Tap<BarSquare> {
  const moves = bitesAt(finder, square);
  if (moves.length === 0) throw refusal(message('bar.noBite'));
  return moves.length === 1 ? playing(moves[0]) : { choice: square, moves };
}

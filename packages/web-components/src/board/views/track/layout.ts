/*
 * Where the squares of a track lie. A path winds up from the bottom left, as in snakes and ladders:
 *
 *   8 - 9
 *   |
 *   7 - 6 - 5 - 4
 *               |
 *   0 - 1 - 2 - 3
 */

export const SHORT_PATH = 36;
const LONGEST_STRIP = 13;

export const acrossPath = (squares: number): number => (squares <= SHORT_PATH ? Math.min(squares, 6) : 10);

/** A strip stays whole while its squares are wide enough for a finger. */
export const acrossStrip = (squares: number): number => (squares <= LONGEST_STRIP ? squares : 10);

/** `row` and `column` count from 1, from the top left, as in CSS. */
interface Place {
  readonly row: number;
  readonly column: number;
  /** Where the next square is. */
  readonly onward: 'left' | 'right' | 'above' | 'none';
}

export function placeOnPath(square: number, squares: number, across: number): Place {
  const lap = Math.floor(square / across);
  const along = square % across;
  const runsRight = lap % 2 === 0;
  const row = Math.ceil(squares / across) - lap;
  const column = runsRight ? along + 1 : across - along;
  if (square === squares - 1) return { row, column, onward: 'none' };
  if (along === across - 1) return { row, column, onward: 'above' };
  return { row, column, onward: runsRight ? 'right' : 'left' };
}

import { HIDDEN, type MovesWithValues, type SheetRequest, type Tile } from '@bean-game/engine/tables';
import type { Exercise } from './exercise';
import type { Look } from './look';

/** The reader's last answer in a quiz. */
export interface Guess {
  readonly value: number;
  readonly isRight: boolean;
}

/** All that the views are handed. A position that is not in the table has the cell -1. */
export interface Figure {
  readonly mode: 'explore' | 'steps' | 'quiz';
  readonly request: SheetRequest;
  readonly controls: readonly string[];
  readonly look: Look;
  readonly isSmall: boolean;
  /** Once it is solved: every cell of a small table, or a coarse picture of a large one. */
  readonly tile?: Tile;
  readonly exercise?: Exercise;
  /** The position in question: the reader's choice, or the author's or the board's, or in a quiz the next to fill. */
  readonly position?: string;
  /** Its cell, and its moves once they are known. */
  readonly chosen: number;
  readonly inspection?: MovesWithValues;
  /** The cells of a followed game. */
  readonly path: readonly number[];
  readonly guess?: Guess;
  readonly marksDisagreements: boolean;
  /** Takes a cell, or a position as typed, and throws if that is not one. `guess` is the answer that led there. */
  choose(choice?: number | string, guess?: Guess): void;
}

/** Whether a cell of a small table is kept from the reader, or is not yet known. */
export const isBlank = ({ isSmall, tile, exercise }: Figure, cell: number): boolean =>
  isSmall && cell >= 0 && (!tile || (exercise ? exercise.isBlank(cell) : (tile.marks[cell] & HIDDEN) > 0));

import { formatPosition, inParts } from '../game/position';
import { parsePosition, type PositionInput } from '../notation/parse-position';
import { cellAt, DRAW, heapsAt, indexOf, NO_POSITION, outcomeOf, type Goal, type Show } from '../solve/grid';
import type { Summary } from '../solve/summary';
import { BeanGameError, plural } from '../support/errors';
import type { TableData } from './table';

/** An outcome's letter, a Grundy value or a remoteness; `null` where no position exists, and for a draw's remoteness. */
export type TableValue = 'L' | 'W' | 'D' | number | null;

export interface Table {
  /** The game as it was understood. */
  readonly game: string;
  readonly size: number;
  readonly heaps: number;
  readonly show: Show;
  readonly summary: Summary;
  at(position: PositionInput): TableValue;
  /** The losing positions in dictionary order, listed as they are needed. */
  losing(): IterableIterator<string>;
}

const LETTERS = { losing: 'L', winning: 'W', draw: 'D' } as const;

export function tableValue(cell: number, goal: Goal): TableValue {
  if (cell === NO_POSITION) return null;
  return goal.show === 'outcome' ? LETTERS[outcomeOf(cell, goal)] : cell === DRAW ? null : cell;
}

/** The canonical text of a cell's position. */
export function cellPosition(parts: readonly number[], heaps: readonly number[]): string {
  return formatPosition(inParts(heaps.map(BigInt), parts));
}

export function viewTable(data: TableData): Table {
  const { game, size, show, summary, grid, parts } = data;
  const heaps = grid.sizes.length;
  return {
    game,
    size,
    heaps,
    show,
    summary,
    at(position) {
      const sizes = parsePosition(position, (part) => parts[part]).flat();
      if (sizes.length !== heaps || sizes.some((heap) => heap >= size)) {
        throw new BeanGameError(
          'bad-position',
          `A position in this table has ${plural(heaps, 'heap')}, from 0 to ${size - 1}.`,
        );
      }
      return tableValue(cellAt(grid, indexOf(grid.sizes, sizes.map(Number))), data);
    },
    *losing() {
      const textAt = (index: number): string => cellPosition(parts, heapsAt(grid.sizes, index));
      if (grid.losing) for (const index of grid.losing) yield textAt(index);
      for (let index = 0; grid.cells && index < grid.cells.length; index++) {
        if (grid.cells[index] !== NO_POSITION && outcomeOf(grid.cells[index], data) === 'losing')
          yield textAt(index);
      }
    },
  };
}

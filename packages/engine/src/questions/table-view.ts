import { message } from '@bean-game/messages';
import { formatPosition, inParts } from '../game/position';
import { parsePosition, type PositionInput } from '../notation/parse-position';
import { cellAt, DRAW, heapsAt, indexOf, NO_POSITION, outcomeOf, type Goal, type Show } from '../solve/grid';
import type { Summary } from '../solve/summary';
import { BeanGameError } from '../support/errors';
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
  if (goal.show === 'outcome') return LETTERS[outcomeOf(cell, goal)];
  return cell === DRAW ? null : cell;
}

function* losingIndexes(data: TableData): Generator<number> {
  const { grid } = data;
  if (grid.losing) return yield* grid.losing;
  for (let index = 0; index < grid.cells.length; index++) {
    const cell = grid.cells[index];
    if (cell !== NO_POSITION && outcomeOf(cell, data) === 'losing') yield index;
  }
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
        throw new BeanGameError('bad-position', message('table.notInTable', { heaps, size }));
      }
      return tableValue(cellAt(grid, indexOf(grid.sizes, sizes.map(Number))), data);
    },
    *losing() {
      for (const index of losingIndexes(data)) {
        const sizes = heapsAt(grid.sizes, index).map(BigInt);
        yield formatPosition(inParts(sizes, parts));
      }
    },
  };
}

import { BeanGameError } from '../base/errors';
import { attempt, withDeadline, type Context, type Work } from '../base/work';
import { solve } from '../questions/solve';
import { table, type TableData, type TableRequest } from '../questions/table';
import { cellPosition, tableValue } from '../questions/table-view';
import { holds } from '../rules/evaluate';
import { readCondition } from '../rules/read-rules';
import { cellAt, DRAW, firstAtLeast, indexOf, NO_POSITION, OUTCOME_CELLS, outcomeOf } from '../solve/grid';
import type { Show } from '../solve/grid';
import { survey, type Judged } from './outcomes';
import { cellCount, extentOf, heapsIn, heapsOf, type Area, type Plane } from './plane';

/* Questions about a table that stays in the cache, since it may be far too large to send. */

export interface SheetRequest extends TableRequest, Plane {
  readonly show: Show;
  /** A condition on the heaps, to be marked. */
  readonly claim?: string;
  /** Cells of a greater remoteness, and draws, are marked as hidden. */
  readonly reveal?: number;
  /** Give each pixel's remoteness too. */
  readonly isRanked?: boolean;
}

export type TileRequest = SheetRequest & { readonly area: Area };

/** A picture of part of a table. A pixel stands for one cell under it: a losing one if there is any, or else the first. */
export interface Tile extends Pick<TableData, 'names' | 'summary' | 'largest'> {
  readonly area: Area;
  /** For each pixel, in reading order: the cell that it stands for, its value, its marks and its remoteness. */
  readonly cells: Float64Array;
  readonly values: Int32Array;
  readonly marks: Uint8Array;
  readonly ranks: Int32Array;
  /** The first losing cells of the area, and how many it has. */
  readonly losing: readonly number[];
  readonly losingCount: number;
}

export const CLAIMED = 1;
export const HIDDEN = 2;

const MOST_LISTED = 200;
const MOST_LINES = 4e6;
const SECONDS_FOR_MOVES = 2;

/** Runs `visit` on a range of numbers, pausing after each `chunk` of them. */
function* sweep(from: number, to: number, chunk: number, visit: (index: number) => void): Work<void> {
  const run = (end: number): void => {
    for (let index = from; index < end; index++) visit(index);
  };
  for (; from < to; from += chunk) {
    run(Math.min(from + chunk, to));
    yield;
  }
}

interface Sheet {
  readonly data: TableData;
  valueAt(cell: number): number;
  rankAt(cell: number): number;
  isHidden(cell: number): boolean;
  /** Visits the cells of the area that are shown, or just the losing ones, in reading order. */
  scan(onlyLosing: boolean, chunk: number, visit: (cell: number) => void): Work<void>;
}

function* sheetOf(request: TileRequest, context: Context): Work<Sheet> {
  const { size, columns, slice, reveal, area } = request;
  const data = yield* table(request, context);
  const ranks =
    reveal !== undefined || request.isRanked
      ? yield* table({ ...request, show: 'remoteness' }, context)
      : data;
  const stride = size ** slice.length;
  const offset = indexOf(data.grid.sizes.slice(2), slice);
  const count = cellCount(request);
  const reader =
    ({ grid }: TableData) =>
    (cell: number): number =>
      cell < count ? cellAt(grid, cell * stride + offset) : NO_POSITION;
  const [valueAt, rankAt] = [reader(data), reader(ranks)];
  const isHidden = (cell: number): boolean =>
    reveal !== undefined && (rankAt(cell) > reveal || rankAt(cell) === DRAW);
  const [[top, bottom], [left, right]] = area.map(([first, step, pixels], axis) => [
    first,
    Math.min(first + step * pixels, extentOf(request)[axis]),
  ]);

  function* scan(onlyLosing: boolean, chunk: number, visit: (cell: number) => void): Work<void> {
    const { losing } = data.grid;
    if (losing && onlyLosing) {
      const rowStart = (row: number): number => firstAtLeast(losing, row * columns * stride);
      return yield* sweep(rowStart(top), rowStart(bottom), chunk, (index) => {
        const cell = (losing[index] - offset) / stride;
        const column = cell % columns;
        if (Number.isInteger(cell) && column >= left && column < right && !isHidden(cell)) visit(cell);
      });
    }
    let [row, column] = [top, left];
    yield* sweep(0, (bottom - top) * (right - left), chunk, () => {
      const cell = row * columns + column;
      if (++column === right) [row, column] = [row + 1, left];
      if ((!onlyLosing || outcomeOf(valueAt(cell), data) === 'losing') && !isHidden(cell)) visit(cell);
    });
  }
  return { data, valueAt, rankAt, isHidden, scan };
}

export function* tile(request: TileRequest, context: Context): Work<Tile> {
  const { area, columns } = request;
  const [[top, down, height], [left, across, width]] = area;
  const { data, valueAt, rankAt, isHidden, scan } = yield* sheetOf(request, context);
  const { names, summary, largest } = data;
  const claim = request.claim && readCondition(request.claim, names).condition;
  const length = height * width;
  const cells = new Float64Array(length).map(
    (_, pixel) => (top + Math.floor(pixel / width) * down) * columns + left + (pixel % width) * across,
  );
  const [values, ranks, marks] = [new Int32Array(length), new Int32Array(length), new Uint8Array(length)];
  const losing: number[] = [];
  let losingCount = 0;
  yield* scan(true, 2 ** 15, (cell) => {
    const row = Math.floor(cell / columns);
    cells[Math.floor((row - top) / down) * width + Math.floor((cell - row * columns - left) / across)] = cell;
    if (losingCount++ < MOST_LISTED) losing.push(cell);
  });
  yield* sweep(0, length, claim ? 256 : 4096, (pixel) => {
    const cell = cells[pixel];
    values[pixel] = valueAt(cell);
    ranks[pixel] = rankAt(cell);
    if (isHidden(cell)) marks[pixel] = HIDDEN;
    if (claim && values[pixel] !== NO_POSITION && holds(claim, heapsIn(request, cell).map(BigInt)))
      marks[pixel] |= CLAIMED;
  });
  return { names, summary, largest, area, cells, values, ranks, marks, losing, losingCount };
}

/** The pieces of a CSV file with a line for each position of an area, or for each losing one. */
export function* csv(
  request: TileRequest & { readonly onlyLosing: boolean },
  context: Context,
): Work<string[]> {
  const { data, valueAt, scan } = yield* sheetOf(request, context);
  const pieces: string[] = [];
  let lines = [`${data.names},${data.show}\n`];
  yield* scan(request.onlyLosing, 2048, (cell) => {
    const value = valueAt(cell);
    if (value === NO_POSITION) return;
    if (lines.push(`${heapsIn(request, cell)},${tableValue(value, data) ?? 'D'}\n`) < 1000) return;
    if (pieces.push(lines.join('')) * 1000 > MOST_LINES)
      throw new BeanGameError('limit-size', 'That is over 4,000,000 lines. Zoom in first.');
    lines = [];
  });
  return [...pieces, lines.join('')];
}

/** `value` is what a cell for this position would hold, if that is found soon. */
export interface Valued {
  readonly position: string;
  readonly value?: number;
}

export interface Inspection extends Valued {
  /** Winning moves come first. */
  readonly moves: readonly Valued[];
  readonly more: boolean;
}

/** A position and its moves, with their values whether they are in the table or not. */
export function* inspect(
  request: SheetRequest & { readonly position: string; readonly most: number },
  context: Context,
): Work<Inspection> {
  const { game, show, size } = request;
  const data = yield* table(request, context);
  const surveyed = yield* survey(request, context);
  const brief = withDeadline(context, SECONDS_FOR_MOVES);
  function* valueOf({ position, outcome }: Judged): Work<number | undefined> {
    const { sizes } = data.grid;
    const heaps = heapsOf(position);
    if (heaps.length === sizes.length && Math.max(...heaps) < size && cellPosition(data, heaps) === position)
      return cellAt(data.grid, indexOf(sizes, heaps));
    if (show === 'outcome' || outcome === 'draw') return outcome ? OUTCOME_CELLS[outcome] : undefined;
    const found = brief.expired()
      ? undefined
      : (yield* attempt(solve({ game, position, show }, brief)))?.[show];
    return typeof found === 'number' ? found : undefined;
  }
  const valued: Valued[] = [];
  for (const each of [surveyed, ...surveyed.moves])
    valued.push({ position: each.position, value: yield* valueOf(each) });
  return { ...valued[0], moves: valued.slice(1), more: surveyed.more };
}

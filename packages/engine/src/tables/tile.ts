import { movesBetween } from '../game/legality';
import { inParts } from '../game/position';
import { readPosition } from '../notation/read-position';
import { readCondition } from '../notation/read-rules';
import { gameOf } from '../questions/game-request';
import { table, type TableData, type TableRequest } from '../questions/table';
import { tableValue } from '../questions/table-view';
import { cellAt, DRAW, indexOf, NO_POSITION, outcomeOf, type Show } from '../solve/grid';
import { BeanGameError } from '../support/errors';
import { firstAtLeast } from '../support/integers';
import { collect, inChunks, scaled, type Context, type Work } from '../support/work';
import { holds } from '../terms/evaluate';
import { cellCount, extentOf, heapsIn, type Area, type Plane } from './plane';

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

export interface TileRequest extends SheetRequest {
  readonly area: Area;
  /** A position whose moves are to be marked. Each pixel is tested, since there may be too many moves to list. */
  readonly from?: string;
}

/** A picture of part of a table. A pixel stands for one cell under it: a losing one if there is any, or else the first. */
export interface Tile extends Pick<TableData, 'names' | 'summary' | 'largest'> {
  readonly area: Area;
  readonly from?: string;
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
export const REACHED = 4;

const MOST_LISTED = 200;
const MOST_LINES = 4e6;

/** Runs `visit` on a range of numbers, pausing after each `chunk` of them. It is too small a part to report progress. */
function sweep(first: number, end: number, chunk: number, visit: (index: number) => void): Work<void> {
  const run = (from: number, to: number): void => {
    for (let i = from; i < to; i++) visit(first + i);
  };
  return scaled(inChunks(end - first, run, chunk), () => undefined);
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
  const { area, columns, from } = request;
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
  const game = gameOf(request, context);
  const start = from && readPosition(game, from);
  for (let pixel = 0; start && pixel < length; pixel++) {
    if (pixel % 16 === 0) yield;
    const end = inParts(heapsIn(request, cells[pixel]).map(BigInt), request.parts);
    if ((yield* collect(movesBetween(game, start, end), 1)).length > 0) marks[pixel] |= REACHED;
  }
  return { names, summary, largest, area, from, cells, values, ranks, marks, losing, losingCount };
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

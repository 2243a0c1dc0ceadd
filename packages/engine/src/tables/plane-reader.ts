/* Reads one plane of a table that stays in the solver's cache, since it may be far too large to send to the page. */
import { table, type TableData, type TableRequest } from '../questions/table';
import { cellAt, DRAW, indexOf, NO_POSITION, outcomeOf, type Show } from '../solve/grid';
import { firstAtLeast } from '../support/integers';
import { inChunks, scaled, type Context, type Work } from '../support/work';
import { cellCount, extentOf, type Area, type Plane, type Stretch } from './plane';

export interface PlaneRequest extends TableRequest, Plane {
  readonly show: Show;
  /** A condition on the heaps, to be marked. */
  readonly claim?: string;
  /** Cells of a greater remoteness, and draws, are hidden. */
  readonly reveal?: number;
  /** Find each cell's remoteness too. */
  readonly withRemoteness?: boolean;
}

type Visit = (cell: number) => void;

/** Visits the numbers from `first` up to `end`, pausing after each `chunk`. It is too small a part to report progress. */
export function sweep(first: number, end: number, chunk: number, visit: Visit): Work<void> {
  const run = (from: number, to: number): void => {
    for (let i = from; i < to; i++) visit(first + i);
  };
  return scaled(inChunks(end - first, run, chunk), () => undefined);
}

/** The cell after a stretch's last, where there are `length` in all. */
const endOf = ({ first, step, count }: Stretch, length: number): number =>
  Math.min(first + step * count, length);

export function* readPlane(request: PlaneRequest, context: Context): Work<PlaneReader> {
  const data = yield* table(request, context);
  const needsRemoteness = request.reveal !== undefined || request.withRemoteness;
  const remoteness = needsRemoteness ? yield* table({ ...request, show: 'remoteness' }, context) : undefined;
  return new PlaneReader(request, data, remoteness);
}

export class PlaneReader {
  /** The held heaps vary fastest in a grid, so a cell's index there is `cell * stride + offset`. */
  private readonly stride: number;
  private readonly offset: number;
  private readonly count: number;

  constructor(
    private readonly request: PlaneRequest,
    readonly data: TableData,
    private readonly remoteness?: TableData,
  ) {
    this.stride = request.size ** request.slice.length;
    this.offset = indexOf(data.grid.sizes.slice(2), request.slice);
    this.count = cellCount(request);
  }

  valueAt(cell: number): number {
    return this.read(this.data, cell);
  }

  /** 0 for every cell, unless the request needs it. */
  remotenessAt(cell: number): number {
    return this.remoteness ? this.read(this.remoteness, cell) : 0;
  }

  isHidden(cell: number): boolean {
    const { reveal } = this.request;
    if (reveal === undefined) return false;
    const remoteness = this.remotenessAt(cell);
    return remoteness > reveal || remoteness === DRAW;
  }

  /** Visits the cells of an area that are not hidden, in reading order. */
  visitShown(area: Area, chunk: number, visit: Visit): Work<void> {
    return this.visitAll(area, chunk, (cell) => {
      if (!this.isHidden(cell)) visit(cell);
    });
  }

  /** Visits the losing cells of an area that are not hidden, in reading order. */
  visitLosing(area: Area, chunk: number, visit: Visit): Work<void> {
    const { data, stride, offset } = this;
    const { losing } = data.grid;
    if (!losing) {
      return this.visitAll(area, chunk, (cell) => {
        if (outcomeOf(this.valueAt(cell), data) === 'losing' && !this.isHidden(cell)) visit(cell);
      });
    }
    // A sparse table is a sorted list of its losing positions, so the area's rows are one run of it.
    const [rows, columns] = extentOf(this.request);
    const rowStart = (row: number): number => firstAtLeast(losing, row * columns * stride);
    const left = area.columns.first;
    const right = endOf(area.columns, columns);
    return sweep(rowStart(area.rows.first), rowStart(endOf(area.rows, rows)), chunk, (index) => {
      const cell = (losing[index] - offset) / stride;
      const isInSlice = Number.isInteger(cell);
      const column = cell % columns;
      if (isInSlice && column >= left && column < right && !this.isHidden(cell)) visit(cell);
    });
  }

  private visitAll(area: Area, chunk: number, visit: Visit): Work<void> {
    const [rows, columns] = extentOf(this.request);
    const height = endOf(area.rows, rows) - area.rows.first;
    const width = endOf(area.columns, columns) - area.columns.first;
    const corner = area.rows.first * columns + area.columns.first;
    return sweep(0, height * width, chunk, (index) => {
      const row = Math.floor(index / width);
      const column = index - row * width;
      visit(corner + row * columns + column);
    });
  }

  private read({ grid }: TableData, cell: number): number {
    return cell < this.count ? cellAt(grid, cell * this.stride + this.offset) : NO_POSITION;
  }
}

import { range } from '@bean-game/engine/base/integers';
import { heapsIn, placeOf } from '@bean-game/engine/play/plane';
import { HIDDEN, type SheetRequest, type Tile } from '@bean-game/engine/play/tile';
import { NO_POSITION } from '@bean-game/engine/solve/grid';

/** A table that is filled in cell by cell, by the reader or for them. */
export class Exercise {
  /** The cells to fill, from the end of the game backwards. Where the game is symmetric, one of each pair. */
  readonly order: readonly number[];
  /** Each cell filled so far, in turn, and whether the reader had it right. */
  readonly filled = new Map<number, boolean>();

  constructor(
    private readonly request: SheetRequest,
    { values, marks, ranks }: Tile,
    private readonly isSymmetric: boolean,
  ) {
    // By remoteness, what settles a cell comes before it, and draws, being negative, come last once unsigned.
    const rank = (cell: number): number =>
      request.isRanked ? ranks[cell] >>> 0 : heapsIn(request, cell).reduce((a, b) => a + b);
    this.order = range(values.length)
      .filter(
        (cell) => values[cell] !== NO_POSITION && (request.reveal === undefined || marks[cell] & HIDDEN),
      )
      .filter((cell) => cell >= this.twinOf(cell))
      .sort((a, b) => rank(a) - rank(b) || b - a);
  }

  get next(): number | undefined {
    return this.order.find((cell) => !this.filled.has(cell));
  }

  get score(): number {
    return [...this.filled.values()].filter(Boolean).length;
  }

  /** A letter for each cell in order: right, wrong or still blank. */
  get state(): string {
    return this.order
      .map((cell) => (this.filled.has(cell) ? (this.filled.get(cell) ? 'r' : 'w') : '-'))
      .join('');
  }

  set state(state: string) {
    if (state && (state.length !== this.order.length || /[^rw-]/.test(state))) return;
    this.filled.clear();
    [...state].forEach((letter, turn) => letter === '-' || this.filled.set(this.order[turn], letter === 'r'));
  }

  /** The cell with the first two heaps swapped if the game is symmetric, or else the same one. */
  twinOf(cell: number): number {
    const [row, column] = placeOf(this.request, cell);
    return this.isSymmetric ? column * this.request.columns + row : cell;
  }

  isBlank(cell: number): boolean {
    const own = Math.max(cell, this.twinOf(cell));
    return !this.filled.has(own) && this.order.includes(own);
  }
}

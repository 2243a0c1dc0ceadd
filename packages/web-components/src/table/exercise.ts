import { isSymmetric, type Game } from '@bean-game/engine/game';
import { NO_POSITION } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import { heapsIn, HIDDEN, placeOf, type SheetRequest, type Tile } from '@bean-game/engine/tables';

/** A table that is filled in cell by cell, by the reader or for them. */
export class Exercise {
  /** The cells to fill, from the end of the game backwards. Where the game is symmetric, one of each pair. */
  readonly order: readonly number[];
  /** Each cell filled so far, in turn, and whether the reader had it right. */
  readonly filled = new Map<number, boolean>();
  /** Each cell with its first two heaps swapped where symmetry is used, or else itself. */
  readonly twins: readonly number[];

  constructor(
    { summands }: Game,
    request: SheetRequest,
    { values, marks, ranks }: Tile,
    usesSymmetry: boolean,
  ) {
    const [summand, other] = summands;
    const hasTwins =
      usesSymmetry &&
      !other &&
      !request.isStrip &&
      (summand.traits.has('heapwise') || isSymmetric(summand.rules(request.parts[0])));
    const cells = range(values.length);
    this.twins = cells.map((cell) => {
      const [row, column] = placeOf(request, cell);
      const twin = column * request.size + row;
      return hasTwins && values[twin] !== NO_POSITION ? twin : cell;
    });
    const total = (cell: number): number => heapsIn(request, cell).reduce((a, b) => a + b);
    // By remoteness, what settles a cell comes before it, and draws, being negative, come last once unsigned.
    const rank = (cell: number): number => (request.isRanked ? ranks[cell] >>> 0 : 0);
    this.order = cells
      .filter((cell) => values[cell] !== NO_POSITION && cell >= this.twins[cell])
      .filter((cell) => request.reveal === undefined || marks[cell] & HIDDEN)
      .sort((a, b) => rank(a) - rank(b) || total(a) - total(b) || b - a);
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

  isBlank(cell: number): boolean {
    const own = Math.max(cell, this.twins[cell]);
    return !this.filled.has(own) && this.order.includes(own);
  }
}

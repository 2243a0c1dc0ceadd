import { isSymmetric, type Game } from '@bean-game/engine/game';
import { DRAW, NO_POSITION } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import { heapsIn, HIDDEN, placeOf, type Plane, type PlaneRequest, type Tile } from '@bean-game/engine/tables';

/* The letters of a stored state. */
const RIGHT = 'r';
const WRONG = 'w';
const BLANK = '-';

/** A small table that is filled in cell by cell, by the reader or for them. */
export class Exercise {
  /** The cells to fill, from the end of the game backwards. Of two twins, only the later is here. */
  readonly order: readonly number[];
  /** Each cell's twin, which has the first two heaps swapped; or the cell itself, where symmetry is not used. */
  readonly twins: readonly number[];
  /** Each cell filled so far, and whether the reader had it right. */
  private readonly answers = new Map<number, boolean>();

  constructor(game: Game, plane: PlaneRequest, tile: Tile, usesSymmetry: boolean) {
    const exists = (cell: number): boolean => tile.values[cell] !== NO_POSITION;
    const isGiven = (cell: number): boolean => plane.reveal !== undefined && !(tile.marks[cell] & HIDDEN);
    const hasTwins = usesSymmetry && isSymmetricPlane(game, plane);
    const cells = range(tile.values.length);
    this.twins = cells.map((cell) => {
      const [row, column] = placeOf(plane, cell);
      const twin = column * plane.size + row;
      return hasTwins && exists(twin) ? twin : cell;
    });
    this.order = cells
      .filter((cell) => exists(cell) && !isGiven(cell) && cell >= this.twins[cell])
      .sort(backwards(plane, tile));
  }

  get next(): number | undefined {
    return this.order.find((cell) => !this.answers.has(cell));
  }

  get filled(): number {
    return this.answers.size;
  }

  get score(): number {
    return [...this.answers.values()].filter((isRight) => isRight).length;
  }

  get total(): number {
    return this.order.length;
  }

  /** A letter for each cell in order: right, wrong or still blank. */
  get state(): string {
    const letterOf = (cell: number): string => {
      if (!this.answers.has(cell)) return BLANK;
      return this.answers.get(cell) ? RIGHT : WRONG;
    };
    return this.order.map(letterOf).join('');
  }

  /** Empty text starts again, and text that does not fit is ignored. */
  resume(state: string): void {
    const letters = [...state];
    const fits =
      letters.length === this.total && letters.every((each) => [RIGHT, WRONG, BLANK].includes(each));
    if (state !== '' && !fits) return;
    this.answers.clear();
    for (const [turn, letter] of letters.entries()) {
      if (letter !== BLANK) this.answer(this.order[turn], letter === RIGHT);
    }
  }

  answer(cell: number, isRight: boolean): void {
    this.answers.set(cell, isRight);
  }

  /** Leaves just the first `count` cells filled. */
  fillFirst(count: number): void {
    this.answers.clear();
    for (const cell of this.order.slice(0, count)) this.answer(cell, true);
  }

  isBlank(cell: number): boolean {
    const listed = Math.max(cell, this.twins[cell]);
    return !this.answers.has(listed) && this.order.includes(listed);
  }

  isWrong(cell: number): boolean {
    return this.answers.get(cell) === false;
  }
}

/** Whether swapping the first two heaps leaves every value as it is. */
function isSymmetricPlane({ summands }: Game, { isStrip, parts }: Plane): boolean {
  if (isStrip || summands.length > 1) return false;
  const [summand] = summands;
  return summand.traits.has('heapwise') || isSymmetric(summand.rules(parts[0]));
}

/** Compares cells by remoteness, so that what settles a cell comes before it and draws come last; then by their totals. */
function backwards(plane: PlaneRequest, { remoteness }: Tile): (a: number, b: number) => number {
  const rank = (cell: number): number => {
    if (!plane.withRemoteness) return 0;
    return remoteness[cell] === DRAW ? Number.MAX_SAFE_INTEGER : remoteness[cell];
  };
  const total = (cell: number): number => heapsIn(plane, cell).reduce((a, b) => a + b);
  return (a, b) => rank(a) - rank(b) || total(a) - total(b) || b - a;
}

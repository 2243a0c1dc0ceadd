/* A chess piece that may move only towards the corner (0, 0). */
import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import type { GrundyFormula, Theorem } from '../game/theorem';
import { min } from '../support/integers';
import { written, type Entry } from './entry';
import { classicWythoff } from './golden';
import { nim } from './nim';

/** Wythoff's game, with the heaps as coordinates. */
export const queen: Entry = {
  name: 'queen',
  aliases: ['corner the queen', 'corner the lady', 'wythoffs queen'],
  create: () => ({
    ...classicWythoff(),
    text: 'queen',
    title: message('catalogue.queenTitle'),
    description: message('catalogue.queenDescription'),
    start: () => [7n, 6n],
    gridPiece: 'queen',
    view: 'grid',
  }),
};

const twoNimHeaps: GrundyFormula = {
  value: ([x, y]) => x ^ y,
  *movesTo([x, y], value) {
    if ((y ^ value) < x) yield [y ^ value, y];
    if ((x ^ value) < y) yield [x, x ^ value];
  },
};

/** Nim with two heaps. */
export const rook: Entry = {
  name: 'rook',
  aliases: ['corner the rook'],
  create: (parameters) => ({
    text: 'rook',
    title: message('catalogue.rookTitle'),
    description: message('catalogue.rookDescription'),
    known: message('catalogue.rookKnown'),
    arity: 2,
    rules: written('symmetric (x, y) -> (x - n, y)'),
    theorem: { ...nim.create(parameters).theorem, grundy: twoNimHeaps },
    start: () => [7n, 4n],
    piece: 'bean',
    gridPiece: 'rook',
    view: 'grid',
  }),
};

function kingMoves([x, y]: Heaps): Heaps[] {
  const squares = [
    [x - 1n, y],
    [x, y - 1n],
    [x - 1n, y - 1n],
  ];
  return squares.filter(([a, b]) => a >= 0n && b >= 0n);
}

/** The values run 0 1 0 1 along each edge from the diagonal, then 2 3 2 3 one square further in, and so on in turn. */
const kingValue = ([x, y]: Heaps): bigint => ((x + y) % 2n) + 2n * (min(x, y) % 2n);

/** Under misère play only the edges change: there the odd squares lose. */
function kingLoses([x, y]: Heaps, misere: boolean): boolean {
  return kingValue([x, y]) === (misere && min(x, y) === 0n ? 1n : 0n);
}

const evenSquares: Theorem = {
  evaluate: (square, misere) => ({
    losing: kingLoses(square, misere),
    winningMoves: kingMoves(square).filter((next) => kingLoses(next, misere)),
    reason: { tag: 'moves' },
  }),
  grundy: {
    value: kingValue,
    movesTo: (square, value) => kingMoves(square).filter((next) => kingValue(next) === value),
  },
};

export const king: Entry = {
  name: 'king',
  aliases: ['corner the king'],
  create: () => ({
    text: 'king',
    title: message('catalogue.kingTitle'),
    description: message('catalogue.kingDescription'),
    known: message('catalogue.kingKnown'),
    arity: 2,
    rules: written('symmetric (x, y) -> (x - 1, y); (x, y) -> (x - 1, y - 1)'),
    theorem: evenSquares,
    start: () => [7n, 6n],
    piece: 'bean',
    gridPiece: 'king',
    view: 'grid',
  }),
};

import { describe, expect, it } from 'vitest';
import { formatPosition } from '../game/position';
import { moves, solve, table } from '../index';
import { ask } from '../questions/ask';
import { NO_POSITION, type Show } from '../solve/grid';
import { range } from '../support/integers';
import { csv } from './csv';
import { movesWithValues } from './move-values';
import { cellOf, positionIn, type Area } from './plane';
import type { PlaneRequest } from './plane-reader';
import { CLAIMED, HIDDEN, REACHED, tile } from './tile';

function planeOf(game: string, size: number, show: Show = 'outcome', slice: number[] = []): PlaneRequest {
  const heaps = 2 + slice.length;
  return { game, size, show, heaps, parts: [heaps], isStrip: false, columns: size, slice };
}

const whole = (size: number): Area => ({
  rows: { first: 0, step: 1, count: size },
  columns: { first: 0, step: 1, count: size },
});
const textIn = (plane: PlaneRequest, cell: number) => formatPosition(positionIn(plane, cell));
const withMark = (request: Parameters<typeof tile>[0], mark: number) => {
  const { cells, marks } = ask(tile, request);
  return [...cells].filter((_, pixel) => marks[pixel] & mark).map((cell) => textIn(request, cell));
};

describe('a tile', () => {
  it.each([
    planeOf('wythoff', 50),
    planeOf('wythoff', 50, 'grundy'),
    planeOf('misere bean', 50, 'remoteness'),
    planeOf('nim', 50, 'outcome', [9]),
    planeOf('moore(2)', 8, 'outcome', [3, 5]),
  ])('of $game by $show is losing wherever any cell under a pixel is', (request) => {
    const { game, size, heaps, slice } = request;
    const truth = table(game, { size, heaps });
    const area: Area = {
      rows: { first: 3, step: 3, count: Math.ceil((size - 3) / 3) },
      columns: { first: 2, step: 2, count: size / 2 - 2 },
    };
    const isLosing = (x: number, y: number) => x < size && truth.at([x, y, ...slice]) === 'L';
    const under = range(area.rows.count).flatMap((row) =>
      range(area.columns.count).map(
        (column) =>
          range(6).filter((i) => isLosing(3 + 3 * row + (i % 3), 2 + 2 * column + Math.floor(i / 3))).length,
      ),
    );
    const { cells, values, losingCount } = ask(tile, { ...request, area });
    const shown = table(game, { size, heaps, show: request.show });
    const positions = [...cells].map((cell) => textIn(request, cell));
    expect(positions.map((position) => truth.at(position) === 'L')).toEqual(under.map((count) => count > 0));
    expect([...values].map((value) => (request.show === 'outcome' ? 'LW'[value] : value))).toEqual(
      positions.map(shown.at),
    );
    expect(losingCount).toBe(under.reduce((a, b) => a + b));
  });

  it('ends a strip in the middle of a row', () => {
    const strip = { ...planeOf('subtraction(1, 2)', 7), heaps: 1, parts: [1], isStrip: true, columns: 3 };
    expect([...ask(tile, { ...strip, area: whole(3) }).values]).toEqual([
      0,
      1,
      1,
      0,
      1,
      1,
      0,
      NO_POSITION,
      NO_POSITION,
    ]);
  });

  it('marks a claim, hidden cells and every move', () => {
    const request = { ...planeOf('wythoff', 9), area: whole(9) };
    const positions = range(81).map((cell) => textIn(request, cell));
    expect(withMark({ ...request, claim: 'x = 3y + 1' }, CLAIMED)).toEqual(['1 0', '4 1', '7 2']);
    expect(withMark({ ...request, reveal: 2 }, HIDDEN)).toEqual(
      positions.filter((position) => Number(solve('wythoff', position).remoteness) > 2),
    );
    expect(withMark({ ...request, from: [[5n, 10n]] }, REACHED)).toEqual(
      [...moves('wythoff', '5 10')].filter((position) => positions.includes(position)).sort(),
    );
  });
});

it('finds the cell of a position only in its own slice', () => {
  const plane = planeOf('nim', 5, 'outcome', [2]);
  expect(cellOf(plane, [[3n, 4n, 2n]])).toBe(19);
  const elsewhere = [[[3n, 5n, 2n]], [[3n, 4n, 1n]], [[3n, 4n]], [[5n, 0n, 2n]], [[3n, 4n], [2n]]];
  for (const position of elsewhere) expect(cellOf(plane, position)).toBeUndefined();
});

it('writes the losing positions as CSV', () => {
  const pieces = ask(csv, { ...planeOf('wythoff', 6), area: whole(6), onlyLosing: true });
  expect(pieces.join('')).toBe('x,y,outcome\n0,0,L\n1,2,L\n2,1,L\n3,5,L\n5,3,L\n');
});

it.each(['grundy', 'remoteness'] as const)('gives the %s of moves that leave the table', (show) => {
  const larger = table('bean', { size: 12, show });
  const analysis = ask(movesWithValues, { ...planeOf('bean', 6, show), position: [[5n, 5n]], most: 10 });
  expect(analysis.moves.map(({ position }) => formatPosition(position)).sort()).toEqual([
    '1 7',
    '3 6',
    '6 3',
    '7 1',
  ]);
  for (const { position, value } of [analysis, ...analysis.moves])
    expect(value).toBe(larger.at(position.flat()));
});

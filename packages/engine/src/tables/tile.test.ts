import { describe, expect, it } from 'vitest';
import { moves, solve, table } from '../index';
import { ask } from '../questions/ask';
import { NO_POSITION, type Show } from '../solve/grid';
import { range } from '../support/integers';
import { movesWithValues } from './move-values';
import { cellOf, positionIn, type Area } from './plane';
import { CLAIMED, csv, HIDDEN, REACHED, tile, type SheetRequest } from './tile';

function sheet(game: string, size: number, show: Show = 'outcome', slice: number[] = []): SheetRequest {
  const heaps = 2 + slice.length;
  return { game, size, show, heaps, parts: [heaps], isStrip: false, columns: size, slice };
}

const whole = (size: number): Area => [
  [0, 1, size],
  [0, 1, size],
];
const withMark = (request: Parameters<typeof tile>[0], mark: number) => {
  const { cells, marks } = ask(tile, request);
  return [...cells].filter((_, pixel) => marks[pixel] & mark).map((cell) => positionIn(request, cell));
};

describe('a tile', () => {
  it.each([
    sheet('wythoff', 50),
    sheet('wythoff', 50, 'grundy'),
    sheet('misere bean', 50, 'remoteness'),
    sheet('nim', 50, 'outcome', [9]),
    sheet('moore(2)', 8, 'outcome', [3, 5]),
  ])('of $game by $show is losing wherever any cell under a pixel is', (request) => {
    const { game, size, heaps, slice } = request;
    const truth = table(game, { size, heaps });
    const area: Area = [
      [3, 3, Math.ceil((size - 3) / 3)],
      [2, 2, size / 2 - 2],
    ];
    const isLosing = (x: number, y: number) => x < size && truth.at([x, y, ...slice]) === 'L';
    const under = range(area[0][2]).flatMap((row) =>
      range(area[1][2]).map(
        (column) =>
          range(6).filter((i) => isLosing(3 + 3 * row + (i % 3), 2 + 2 * column + Math.floor(i / 3))).length,
      ),
    );
    const { cells, values, losingCount } = ask(tile, { ...request, area });
    const shown = table(game, { size, heaps, show: request.show });
    const positions = [...cells].map((cell) => positionIn(request, cell));
    expect(positions.map((position) => truth.at(position) === 'L')).toEqual(under.map((count) => count > 0));
    expect([...values].map((value) => (request.show === 'outcome' ? 'LW'[value] : value))).toEqual(
      positions.map(shown.at),
    );
    expect(losingCount).toBe(under.reduce((a, b) => a + b));
  });

  it('ends a strip in the middle of a row', () => {
    const strip = { ...sheet('subtraction(1, 2)', 7), heaps: 1, parts: [1], isStrip: true, columns: 3 };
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
    const request = { ...sheet('wythoff', 9), area: whole(9) };
    const positions = range(81).map((cell) => positionIn(request, cell));
    expect(withMark({ ...request, claim: 'x = 3y + 1' }, CLAIMED)).toEqual(['1 0', '4 1', '7 2']);
    expect(withMark({ ...request, reveal: 2 }, HIDDEN)).toEqual(
      positions.filter((position) => Number(solve('wythoff', position).remoteness) > 2),
    );
    expect(withMark({ ...request, from: '5 10' }, REACHED)).toEqual(
      [...moves('wythoff', '5 10')].filter((position) => positions.includes(position)).sort(),
    );
  });
});

it('finds the cell of a position only in its own slice', () => {
  const plane = sheet('nim', 5, 'outcome', [2]);
  expect(['3 4 2', '3 5 2', '3 4 1', '3 4', '5 0 2'].map((each) => cellOf(plane, each))).toEqual([
    19, -1, -1, -1, -1,
  ]);
});

it('writes the losing positions as CSV', () => {
  const pieces = ask(csv, { ...sheet('wythoff', 6), area: whole(6), onlyLosing: true });
  expect(pieces.join('')).toBe('x,y,outcome\n0,0,L\n1,2,L\n2,1,L\n3,5,L\n5,3,L\n');
});

it.each(['grundy', 'remoteness'] as const)('gives the %s of moves that leave the table', (show) => {
  const larger = table('bean', { size: 12, show });
  const inspection = ask(movesWithValues, { ...sheet('bean', 6, show), position: '5 5', most: 10 });
  expect(inspection.moves.map(({ position }) => position).sort()).toEqual(['1 7', '3 6', '6 3', '7 1']);
  for (const { position, value } of [inspection, ...inspection.moves])
    expect(value).toBe(larger.at(position));
});

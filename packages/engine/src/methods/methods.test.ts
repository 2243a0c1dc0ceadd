import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moves, period, solve, table } from '..';
import { readRules } from '../notation/read-rules';
import { contextFor } from '../questions/options';
import { cellAt, volume } from '../solve/grid';
import { searchedGrid } from '../solve/search/grid';
import { Cache } from '../support/cache';
import { drain } from '../support/work';
import { box, onEachHeap, solveByDefinition, text } from '../testing/oracle';
import {
  anyGames,
  guardedGames,
  rayGames,
  SEED,
  splittingGames,
  subtractionGames,
} from '../testing/random-games';
import { tabulate } from './evaluate';

const freshContext = () => contextFor({}, new Cache(1e8), () => 0);
const SIZES = [0, 13, 8, 4];
const LETTERS = { losing: 'L', winning: 'W', draw: 'D' };
const movesOf = (game) => (game.heaps === 1 ? onEachHeap(game.moves) : game.moves);

describe('against the definitions', () => {
  test('moves are exactly the legal ones, each once', () => {
    fc.assert(
      fc.property(anyGames, fc.array(fc.nat(40), { minLength: 3, maxLength: 3 }), (game, sizes) => {
        const position = sizes.slice(0, game.heaps);
        fc.pre(game.exists(position));
        const expected = new Set(movesOf(game)(position).map(text));
        expect([...moves(game.text, position)].sort()).toEqual([...expected].sort());
      }),
      { ...SEED, numRuns: 400 },
    );
  });

  test('tables of outcomes, Grundy values and remoteness', () => {
    fc.assert(
      fc.property(anyGames, fc.boolean(), (game, misere) => {
        const size = SIZES[game.heaps];
        const positions = box(game.heaps, size);
        const truth = solveByDefinition(movesOf(game), positions.filter(game.exists), misere);
        const column = (pick) => positions.map((each) => (game.exists(each) ? pick(truth(each)) : null));
        const shown = (show) => {
          const solved = table(game.text, { size, misere, show });
          return positions.map((each) => solved.at(each));
        };
        expect(shown('outcome')).toEqual(column(({ outcome }) => LETTERS[outcome]));
        expect(shown('remoteness')).toEqual(column(({ remoteness }) => remoteness));
        if (column(({ grundy }) => grundy === null).includes(true))
          expect(() => shown('grundy')).toThrow(/no Grundy value/);
        else expect(shown('grundy')).toEqual(column(({ grundy }) => grundy));
      }),
      { ...SEED, numRuns: 250 },
    );
  });

  test('solutions, asked in any order of one game', () => {
    const sizes = fc.array(fc.array(fc.nat(12), { minLength: 3, maxLength: 3 }), {
      minLength: 4,
      maxLength: 4,
    });
    fc.assert(
      fc.property(anyGames, fc.boolean(), sizes, (game, misere, all) => {
        const positions = all
          .map((each) => each.slice(0, game.heaps).map((heap) => heap % SIZES[game.heaps]))
          .filter(game.exists);
        const truth = solveByDefinition(movesOf(game), positions, misere);
        for (const position of positions) {
          const solution = solve(game.text, position, { misere });
          expect({ ...solution, winningMoves: solution.winningMoves.toSorted() }).toMatchObject(
            truth(position),
          );
        }
      }),
      { ...SEED, numRuns: 250 },
    );
  });

  test('sums of one-heap games, in solutions and in tables', () => {
    const games = fc.oneof(guardedGames(1), subtractionGames, splittingGames);
    fc.assert(
      fc.property(
        games,
        fc.boolean(),
        fc.array(fc.nat(5), { minLength: 2, maxLength: 5 }),
        (game, misere, sizes) => {
          const exists = (position) => position.every((heap) => game.exists([heap]));
          const pairs = box(2, 7).filter(exists);
          const position = sizes.map((heap, i) => (i > 1 ? heap % 4 : heap + 2));
          fc.pre(exists(position));
          const truth = solveByDefinition(movesOf(game), [position, ...pairs], misere);
          const solution = solve(game.text, position, { misere, show: 'remoteness' });
          expect({ ...solution, winningMoves: solution.winningMoves.toSorted() }).toMatchObject(
            truth(position),
          );
          const losing = pairs.filter((pair) => truth(pair).outcome === 'losing').map(text);
          expect([...table(game.text, { size: 7, heaps: 2, misere }).losing()]).toEqual(losing);
        },
      ),
      { ...SEED, numRuns: 80 },
    );
  });
});

describe('against the plain search, at sizes where the fast methods do their own work', () => {
  const agrees = (game, sizes, misere) => {
    const { ruleset } = readRules(game.text);
    const context = freshContext();
    for (const show of misere ? ['outcome', 'remoteness'] : ['outcome', 'grundy', 'remoteness']) {
      const cells = (grid) => Array.from({ length: volume(sizes) }, (_, index) => cellAt(grid, index));
      const fast = drain(tabulate(ruleset, sizes, { show, misere }, context));
      expect(cells(fast)).toEqual(cells(drain(searchedGrid([ruleset], sizes, { show, misere }, context))));
    }
  };

  test.each([
    [1, 150, 15],
    [2, 30, 40],
    [3, 7, 25],
  ])('rays on %i heaps', (heaps, most, numRuns) => {
    const sizes = fc.array(fc.integer({ min: 1, max: most }), { minLength: heaps, maxLength: heaps });
    fc.assert(fc.property(rayGames(heaps), sizes, fc.boolean(), agrees), { ...SEED, numRuns });
  });

  test('guarded rules', () => {
    fc.assert(
      fc.property(guardedGames(2, true), fc.boolean(), (game, misere) => agrees(game, [21, 17], misere)),
      { ...SEED, numRuns: 30 },
    );
  });
});

test('values that outgrow two bytes stay exact', () => {
  const game = 'x -> x - 1 if x mod 2 >= 0';
  expect(table(game, { size: 70_000, show: 'remoteness' }).at([69_999])).toBe(69_999);
  expect(solve(game, [70_000], { show: 'remoteness' }).remoteness).toBe(70_000);
});

describe('one heap, far out', () => {
  const grundyValues = (game, count) => {
    const values = [];
    for (let heap = 0; heap < count; heap++) {
      const seen = new Set(
        game.moves([heap]).map((left) => left.reduce((sum, part) => sum ^ values[part], 0)),
      );
      let mex = 0;
      while (seen.has(mex)) mex++;
      values.push(mex);
    }
    return values;
  };
  const games = fc.oneof(subtractionGames, splittingGames, splittingGames);

  test('values match the plain recurrence, and a proved period is the least and holds on', () => {
    let proved = 0;
    fc.assert(
      fc.property(games, (game) => {
        const values = grundyValues(game, 700);
        const found = period(game.text, { limit: 300 });
        const solved = table(game.text, { size: 700, show: 'grundy' });
        expect(values.map((_, heap) => solved.at([heap]))).toEqual(values);
        if (found.status !== 'proved') return;
        proved++;
        const repeats = (from, shift) =>
          values.slice(from + shift).every((value, i) => value === values[from + i]);
        expect(repeats(found.preperiod, found.period)).toBe(true);
        if (found.preperiod > 0) expect(repeats(found.preperiod - 1, found.period)).toBe(false);
        for (let shift = 1; shift < found.period; shift++)
          expect(repeats(found.preperiod, shift)).toBe(false);
      }),
      { ...SEED, numRuns: 50 },
    );
    expect(proved).toBeGreaterThan(15);
  });

  test('winning moves are all found, up to the first hundred', () => {
    fc.assert(
      fc.property(games, fc.integer({ min: 200, max: 499 }), fc.nat(30), (game, heap, other) => {
        const values = grundyValues(game, 500);
        const isLosing = (position) => position.reduce((sum, part) => sum ^ values[part], 0) === 0;
        const expected = new Set(movesOf(game)([heap, other]).filter(isLosing).map(text));
        const { winningMoves } = solve(game.text, [heap, other]);
        expect(winningMoves).toHaveLength(Math.min(expected.size, 100));
        expect(winningMoves.filter((move) => !expected.has(move))).toEqual([]);
      }),
      { ...SEED, numRuns: 25 },
    );
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGame } from '../../catalogue/read-game';
import { applyMove, type Move } from '../../game/moves';
import { formatPosition } from '../../game/position';
import { BeanGameError } from '../../support/errors';
import { range } from '../../support/integers';
import type { Point } from '../../testing/oracle';
import { coinGames, tupleGames, type Parts } from '../../testing/random-forms';
import { guardedGames, rayGames, SEED, subtractionGames, type TestGame } from '../../testing/random-games';
import { MoveFinder } from '../move-finder';
import { hasRows, onlyShrinks, tapBar } from './bites';
import { fitsGrid, tapGrid } from './grid';
import { hasSlabs, seamsOf } from './seams';
import { reachOf, squareKind } from './squares';
import { passesOf, type Tap } from './tap';
import { fitsTrack, tapTrack } from './track';
import { fitsCoins, tapCoin } from './turns';

const RUNS = { ...SEED, numRuns: 60 };
const LIMIT = 60n;

const finderOf = (text: string, parts: Parts): MoveFinder =>
  new MoveFinder(
    readGame(text),
    parts.map((heaps) => heaps.map(BigInt)),
  );
const textOf = (parts: Parts): string => parts.map((heaps) => heaps.join(' ')).join(' + ');
const upTo = (last: bigint): bigint[] => range(Number(last) + 1).map(BigInt);
const reach = (finder: MoveFinder) =>
  reachOf(finder, (position) => new MoveFinder(finder.game, position), LIMIT);

function unlessRefused<Choice>(tap: () => Tap<Choice>): Tap<Choice> {
  try {
    return tap();
  } catch (error) {
    if (error instanceof BeanGameError && error.code === 'illegal-move') return { moves: [] };
    throw error;
  }
}

/** Every move that some run of taps plays or offers. */
function tapEverywhere<Place, Choice>(
  places: Place[],
  tap: (choice: Choice | undefined, place: Place) => Tap<Choice>,
): Move[] {
  const moves: Move[] = [];
  const choices = new Map<string, Choice | undefined>([['undefined', undefined]]);
  for (const choice of choices.values()) {
    for (const place of places) {
      const result = unlessRefused(() => tap(choice, place));
      moves.push(...result.moves);
      choices.set(String(result.choice), result.choice);
    }
  }
  return moves;
}

function expectExactly(finder: MoveFinder, tapped: readonly Move[], legal: readonly Parts[]): void {
  const reached = [...tapped, ...passesOf(finder)].map((move) =>
    formatPosition(applyMove(finder.position, move)),
  );
  expect(new Set(reached)).toEqual(new Set(legal.map(textOf)));
}

/** A game of one heap is played on several. */
function legalFrom({ heaps, moves }: TestGame, start: Point): Parts[] {
  if (heaps > 1) return moves(start).map((next) => [next]);
  return start.flatMap((heap, at) => moves([heap]).map((left) => [start.toSpliced(at, 1, ...left)]));
}

const oneHeapGames = fc.oneof(subtractionGames, guardedGames(1));
const withStarts = (games: fc.Arbitrary<TestGame>, count: number) =>
  fc
    .tuple(games, fc.array(fc.nat(9), { minLength: count, maxLength: count }))
    .filter(([game, start]) =>
      game.heaps > 1 ? game.exists(start) : start.every((heap) => game.exists([heap])),
    );
const pairs = withStarts(fc.oneof(rayGames(2), guardedGames(2), oneHeapGames), 2);
const lists = fc.oneof(
  pairs,
  withStarts(oneHeapGames, 1),
  withStarts(fc.oneof(oneHeapGames, rayGames(3)), 3),
);

describe('on random rules, taps reach exactly the legal moves', () => {
  test('on a grid', () => {
    const property = fc.property(pairs, ([game, start]) => {
      const finder = finderOf(game.text, [start]);
      const sides = reach(finder);
      fc.pre(fitsGrid(finder.game, finder.position) && sides !== undefined);
      const squares = upTo(sides[0]).flatMap((x) => upTo(sides[1]).map((y) => [x, y]));
      const tapped = tapEverywhere(squares, (_, square) => tapGrid(finder, square));
      expectExactly(finder, tapped, legalFrom(game, start));
    });
    fc.assert(property, RUNS);
  });

  test('on a track', () => {
    const property = fc.property(lists, ([game, start]) => {
      const finder = finderOf(game.text, [start]);
      const ends = reach(finder);
      fc.pre(fitsTrack(finder.game, finder.position) && ends !== undefined);
      const tapped = tapEverywhere<bigint, number>(ends.flatMap(upTo), (picked, square) =>
        tapTrack(finder, picked, square),
      );
      expectExactly(finder, tapped, legalFrom(game, start));
    });
    fc.assert(property, RUNS);
  });

  test('on rows of a bar', () => {
    const property = fc.property(lists, ([game, start]) => {
      const finder = finderOf(game.text, [start]);
      fc.pre(hasRows(finder.game, finder.position) && onlyShrinks(finder));
      const squares = start.flatMap((length, row) => range(length).map((column) => ({ row, column })));
      const tapped = tapEverywhere(squares, (_, square) => tapBar(finder, square));
      expectExactly(finder, tapped, legalFrom(game, start));
    });
    fc.assert(property, RUNS);
  });

  test('on slabs, where each seam lies where its move divides the slab', () => {
    const cases = tupleGames.chain((game) => fc.tuple(fc.constant(game), game.starts));
    const property = fc.property(cases, ([game, start]) => {
      const finder = finderOf(game.text, start);
      const seams = hasSlabs(finder.game) ? seamsOf(finder) : undefined;
      fc.pre(seams !== undefined && seams.length > 0);
      const broken = seams.map(({ part, side, after }) => {
        const slab = start[part];
        return start.toSpliced(
          part,
          1,
          slab.with(side, Number(after)),
          slab.with(side, slab[side] - Number(after)),
        );
      });
      expectExactly(
        finder,
        seams.map(({ move }) => move),
        game.moves(start),
      );
      expect(broken.map(textOf)).toEqual(
        seams.map(({ move }) => formatPosition(applyMove(finder.position, move))),
      );
    });
    fc.assert(property, { ...RUNS, numRuns: 20 });
  });

  test('on coins', () => {
    const cases = coinGames.chain((game) => fc.tuple(fc.constant(game), game.starts));
    const property = fc.property(cases, ([game, start]) => {
      const finder = finderOf(game.text, start);
      expect(fitsCoins(finder.game, finder.position)).toBe(true);
      const tapped = tapEverywhere<bigint, readonly bigint[]>(upTo(7n).slice(1), (chosen, place) =>
        tapCoin(finder, chosen, place),
      );
      expectExactly(finder, tapped, game.moves(start));
    });
    fc.assert(property, RUNS);
  });
});

test('a board runs as far as its numbers can grow, unless that is too far', () => {
  expect(reach(finderOf('race(21, 1..3)', [[0]]))).toEqual([21n]);
  expect(reach(finderOf('race(1000, 1..3)', [[0]]))).toBeUndefined();
  expect(reach(finderOf('queen', [[7, 4]]))).toEqual([7n, 4n]);
});

test('a square is an end with no move, and barred where the rules forbid it', () => {
  const kinds = [0, 1, 2, 3].map((heap) => squareKind(finderOf('x -> x - 2; where x != 1', [[heap]])));
  expect(kinds).toEqual(['end', 'barred', 'plain', 'end']);
});

test('a square that only one token can reach is played at once, and one that two can reach is not', () => {
  const finder = finderOf('nimble', [[2, 5]]);
  expect(tapTrack(finder, undefined, 4n).played?.results).toEqual([4n]);
  expect(() => tapTrack(finder, undefined, 1n)).toThrow(BeanGameError);
});

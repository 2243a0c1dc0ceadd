import { render, say } from '@bean-game/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGame } from '../../catalogue/read-game';
import { unordered } from '../../game/game';
import { applyMove, successors } from '../../game/moves';
import { formatPosition } from '../../game/position';
import { readPosition } from '../../notation/read-position';
import { BeanGameError } from '../../support/errors';
import { range } from '../../support/integers';
import { collect, drain } from '../../support/work';
import { onEachHeap, text } from '../../testing/oracle';
import { anyGames, SEED } from '../../testing/random-games';
import { MoveFinder } from '../move-finder';
import { isCuttable } from './breaking';
import { heapCount } from './choice';
import {
  marksOfMove,
  openSizes,
  pickingOf,
  setSize,
  stepSize,
  touchGap,
  touchPiece,
  untouchableMoves,
} from './gestures';

function finderAt(name, start) {
  const game = readGame(name);
  return new MoveFinder(game, readPosition(game, start));
}

const slotsOn = (finder) =>
  finder.components.flatMap((component) => range(heapCount(component)).map((slot) => ({ component, slot })));
const reachedBy = ({ game, position }, move) => formatPosition(unordered(game, applyMove(position, move)));
const keyOf = (choice) =>
  JSON.stringify([choice.component.part, choice.component.at, choice.pieces, choice.cuts]) + choice.sizes;

/** Every tap that the board allows. In a heap that keeps its place all pieces are alike, so the next one stands for them. */
function tapsOn(finder, choice) {
  return slotsOn(finder).flatMap((at) => {
    const pieces = range(Number(at.component.heaps[at.slot]));
    const isRow = pickingOf(finder, at.component) === 'breaking';
    const next = pieces.filter((piece) => !choice?.pieces[at.slot]?.includes(piece)).slice(0, 1);
    const gaps = isRow && isCuttable(finder, at.component) ? pieces.slice(1) : [];
    return [
      ...(isRow ? pieces : next).map((piece) => () => touchPiece(finder, choice, at, piece)),
      ...gaps.map((gap) => () => touchGap(finder, choice, at, gap)),
      ...openSizes(finder, choice, at).map((size) => () => setSize(finder, choice, at, size)),
    ];
  });
}

/** Every position that some run of gestures offers a move to. */
function reachable(finder, gesturesOn) {
  const reached = new Set(untouchableMoves(finder, finder.components).map((move) => reachedBy(finder, move)));
  const seen = new Set();
  const pending = [undefined];
  while (pending.length > 0) {
    for (const gesture of gesturesOn(finder, pending.pop())) {
      const { choice, moves = [] } = unlessRefused(gesture);
      for (const move of moves) reached.add(reachedBy(finder, move));
      if (!choice || seen.has(keyOf(choice))) continue;
      seen.add(keyOf(choice));
      pending.push(choice);
    }
  }
  return [...reached].sort();
}

function unlessRefused(gesture) {
  try {
    return gesture();
  } catch (error) {
    if (error instanceof BeanGameError && error.code === 'illegal-move') return {};
    throw error;
  }
}

const arrowsOn = (finder, choice) =>
  slotsOn(finder).flatMap((at) =>
    [-1n, 1n].map((direction) => () => stepSize(finder, choice, at, direction)),
  );

const situations = fc
  .tuple(anyGames, fc.array(fc.nat(6), { minLength: 3, maxLength: 3 }))
  .map(([game, sizes]) => ({
    game,
    point: sizes.slice(0, Math.max(game.heaps, 2)).map((heap) => (game.heaps > 2 ? heap % 4 : heap)),
  }))
  .filter(({ game, point }) =>
    game.heaps === 1 ? point.every((heap) => game.exists([heap])) : game.exists(point),
  );

test.each([
  ['taps', tapsOn],
  ['the arrow keys', arrowsOn],
])('on random rules, %s reach exactly the legal moves', (_, gesturesOn) => {
  fc.assert(
    fc.property(situations, ({ game, point }) => {
      const legal = (game.heaps === 1 ? onEachHeap(game.moves) : game.moves)(point).map(text);
      expect(reachable(finderAt(game.text, point), gesturesOn)).toEqual([...new Set(legal)].sort());
    }),
    { ...SEED, numRuns: 80 },
  );
});

test.each([
  ['fibonacci-nim', '9 3'],
  ['(x, m) -> (x - n, k) if n <= m and k <= 3; (x, m) -> (x, m - 1); counter m', '5 2'],
  ['chocolate', '3 4 + 2 2'],
  ['x -> n copies of (x / n) if n > 1 and n divides x', '12 4'],
  ['any x -> x - 1; any (x, y) -> x + y', '3 1 2'],
  ['any x -> (a) + (x - a) if a < x', '4 3'],
  ['greedy-nim', '3 4 4'],
  ['empty-and-divide', '3 5'],
  ['mock-turtles', '2 5 6'],
  ['hexadecimal(0.3F)', '5'],
  ['lasker', '6 2'],
  ['dawsons-chess', '1 2 6'],
  ['x -> (x - 1) + (x - 1)', '4'],
  ['race(9, 1..3)', '0'],
  ['silver-dollar', '1 4 6'],
  ['chomp', '3 3 2'],
  ['[x -> x - 2n] + kayles + wythoff', '5 + 4 + 2 3'],
])('in %s at %s, taps reach exactly the legal moves', (name, start) => {
  const finder = finderAt(name, start);
  const legal = drain(collect(successors(finder.game, finder.position)));
  const expected = legal.map((position) => formatPosition(unordered(finder.game, position))).sort();
  expect(expected).not.toEqual([]);
  expect(reachable(finder, tapsOn)).toEqual(expected);
});

/** Taps pieces, each given as its heap and its place there. */
function tapped(finder, taps) {
  const slots = slotsOn(finder);
  return taps.reduce(({ choice }, [heap, piece]) => touchPiece(finder, choice, slots[heap], piece), {});
}

// prettier-ignore
test.each([
  ['kayles', '7', [[0, 2], [0, 3]], '2 3'],
  ['kayles', '7', [[0, 2], [0, 3], [0, 2]], '3 3'],
  ['dawsons-chess', '7', [[0, 1], [0, 3], [0, 2]], '1 3'],
  ['grundy', '12', [[0, 7]], '4 8'],
  ['lasker', '5', [[0, 2]], '4'],
  ['bean', '19 20', [[0, 3], [0, 11]], '17 21'],
  ['wythoff', '5 7', [[0, 0], [0, 1]], '3 7'],
  ['wythoff', '5 7', [[0, 0], [0, 1], [1, 4], [1, 6]], '3 5'],
])('in %s at %s, the pieces that are touched are the ones that go: %j', (name, start, taps, expected) => {
  const finder = finderAt(name, start);
  expect(tapped(finder, taps).moves.map((move) => reachedBy(finder, move))).toEqual([expected]);
});

// prettier-ignore
test.each([
  ['nim', '3 4', [[0, 0], [1, 0]], say('pick.elsewhere', { isOtherGame: false })],
  ['subtraction(1..2)', '9', [[0, 0], [0, 1], [0, 2]], say('pick.atMost', { most: 2 })],
  ['kayles', '7', [[0, 0], [0, 2]], say('pick.sideBySide')],
  ['officers', '1 3', [[0, 0]], say('pick.noneFromHere')],
  ['bean', '4 4', [[0, 0], [0, 1], [1, 0]], say('pick.notWithTheRest')],
  ['grundy', '6', [[0, 2]], say('move.cannotSplit', { heap: 6n, parts: [3n, 3n] })],
])('in %s at %s, the last of the taps %j is refused with its reason', (name, start, taps, reason) => {
  expect(() => tapped(finderAt(name, start), taps)).toThrow(reason);
});

test('an unfinished choice says what it needs', () => {
  const advice = (name, start, ...taps) => render(tapped(finderAt(name, start), taps).advice);
  expect(advice('subtraction(1, 4)', '9', [0, 0], [0, 1])).toBe(
    say('pick.more', { count: 2n, isHere: true }),
  );
  expect(advice('(x, y) -> (x - n, y - n)', '4 4', [0, 0])).toBe(say('pick.anotherHeap'));
});

test.each([
  ['kayles', '7'],
  ['hexadecimal(0.3F)', '7'],
  ['moore(2)', '2 3 1'],
])('in %s at %s, touching the marks of a move makes that move', (name, start) => {
  const finder = finderAt(name, start);
  const slots = slotsOn(finder);
  for (const move of finder.all(100)) {
    const { pieces, cuts } = marksOfMove(finder, move);
    const touched = tapped(
      finder,
      pieces.flatMap((each, heap) => each.map((piece) => [heap, piece])),
    );
    const { moves } = cuts.reduce(({ choice }, cut) => touchGap(finder, choice, slots[0], cut), touched);
    expect(reachedBy(finder, moves[0])).toBe(reachedBy(finder, move));
  }
});

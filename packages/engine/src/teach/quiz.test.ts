import { say } from '@bean-game/messages';
import { expect, test } from 'vitest';
import { ask } from '../questions/ask';
import { evaluateMove, puzzles } from './quiz';

const drawn = (game, more = {}) => ask(puzzles, { game, count: 10, max: 15, seed: 'a', ...more });
const withCode = (code) => expect.objectContaining({ code });
const heapsOf = ({ position }) => position.flat().map(Number);

test.each([
  ['bean', 15, 2, ([x, y]) => Math.abs(x - y) <= 1],
  ['nim', 1000, 3, ([x, y, z]) => (x ^ y ^ z) === 0],
  ['subtraction(1..3)', 40, 1, ([x]) => x % 4 === 0],
])('half the positions drawn for %s lose, and none comes twice', (game, max, heaps, loses) => {
  for (const seed of 'abcde') {
    const all = drawn(game, { max, seed });
    expect(new Set(all.map(({ position }) => String(position))).size).toBe(10);
    expect(all.map(heapsOf).filter(loses)).toHaveLength(5);
    for (const puzzle of all) {
      expect(puzzle.outcome).toBe(loses(heapsOf(puzzle)) ? 'losing' : 'winning');
      expect(heapsOf(puzzle).filter((heap) => heap >= 1 && heap <= max)).toHaveLength(heaps);
    }
  }
});

test('a seed repeats the draw', () => {
  expect(drawn('wythoff')).toEqual(drawn('wythoff'));
  expect(drawn('wythoff', { seed: 'b' })).not.toEqual(drawn('wythoff'));
});

test('draws only positions that exist, and ends where few do', () => {
  for (const [x, y] of drawn('(x, y) -> (x - n, y); where x >= y').map(heapsOf))
    expect(x).toBeGreaterThanOrEqual(y);
  expect(drawn('nim', { heaps: 1, max: 1 })).toHaveLength(10);
  expect(() => drawn('x -> x - 1; where x > 99')).toThrow(withCode('bad-position'));
  expect(() => drawn('nim', { count: 101 })).toThrow(say('quiz.tooLong', { most: 100 }));
});

test('a move is evaluated in any order of its parts, or refused with the reason', () => {
  const evaluated = (to) => ask(evaluateMove, { game: 'kayles', position: '7', to }).outcome;
  expect(['3 3', '1 4', '4, 1', '6'].map(evaluated)).toEqual(['losing', 'losing', 'losing', 'winning']);
  expect(() => evaluated('1 1')).toThrow(withCode('illegal-move'));
});

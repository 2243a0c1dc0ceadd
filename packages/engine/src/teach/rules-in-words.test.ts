import { message } from '@bean-game/messages';
import { expect, test } from 'vitest';
import { readGame } from '../catalogue/read-game';
import { usualRules } from '../game/game';
import { describedIn, isCounterALimit, rulesInWords } from './rules-in-words';

const summandOf = (text) => readGame(text).summands[0];

test.each([
  ['x -> x - n if n <= 3', message('rules.takeBetween', { least: 1n, most: 3n })],
  ['x -> x - n', message('rules.takeBetween', { least: 1n, most: undefined })],
  ['x -> x - 4; x -> x - 1', message('rules.takeOneOf', { takes: [1, 4] })],
  ['x -> x - 2n; x -> x - 5n', message('rules.takeMultiple', { lots: [2, 5] })],
  ['(x, y) -> (x - 3n, y + n)', message('rules.rays', { steps: [[-3, 1]] })],
  [
    'x -> (a) + (x - a - 2) if a >= 0',
    message('rules.octal', { ways: [{ take: 2, rows: [0, 1, 2] }], unequal: false }),
  ],
  ['x -> x - n^2', undefined],
  ['x -> x - n if 2n <= x', undefined],
  ['x -> x - n if n <= 3; where x != 5', undefined],
  ['coins; x -> a if 0 <= a < x', undefined],
])('the words for %s', (text, words) => {
  expect(rulesInWords(summandOf(text))).toEqual(words);
});

test.each([
  ['# description: Take one.\n# Description: Or two.\n# the answer is 3\nx -> x - 1', 'Take one. Or two.'],
  ['x -> x - 1 # description: Take one.', 'Take one.'],
  ['# no description: here\nx -> x - 1', undefined],
  ['# a secret # description: still one\nx -> x - 1', undefined],
])('the description in %j', (text, description) => {
  expect(describedIn(text)).toBe(description);
});

test.each([
  ['fibonacci-nim', true],
  ['(x, m) -> (x - n, n) if n >= m; counter m', false],
])('whether the counter of %s is a limit', (text, isLimit) => {
  expect(isCounterALimit(usualRules(summandOf(text)))).toBe(isLimit);
});

import { messageOfError } from '../support/errors';
import { expect, test } from 'vitest';
import { moves, solve } from '..';

function refusalOf(game, position) {
  try {
    return solve(game, position);
  } catch (error) {
    return messageOfError(error);
  }
}

test.each([
  ['x -> x - n if n <= 2/3*x', '10', 'forms.fractionTimes', '2*x/3'],
  ['x -> x - n if n <= (1/2)*x', '10', 'forms.fractionTimes', 'x/2'],
  ['x -> x - n if n <= (x + 1) * (3/4)', '10', 'forms.fractionTimes', '3*(x + 1)/4'],
  ['x -> a + (x - a) if 2a < x', '7', 'forms.sumOrSplit', '(a) + (x - a)'],
  ['x -> a + b if a + b = x and a != b', '7', 'forms.sumOrSplit', '(a) + (b)'],
  ['x -> a + b if x = a + b', '7', 'forms.sumOrSplit', '(a) + (b)'],
  ['nim', '5-4-1', 'forms.heapsOrArithmetic', '5 4 1'],
  ['nim', '3+4+5', 'forms.heapsOrArithmetic', '3 4 5'],
  ['bean + nim', '1 2 + 1–3–5–7', 'forms.heapsOrArithmetic', '1 3 5 7'],
  ['chomp', '3×4', 'forms.barAsProduct', '4 4 4'],
  ['chomp', '2 x 5', 'forms.barAsProduct', '5 5'],
  ['turning-turtles', '0110', 'forms.coinsAsBits', undefined],
  ['nim + misère kayles', '1 + 0', 'combination.misereOfPart', undefined],
  ['let k = 3; [x -> x - n if n <= k] + nim', '9 + 2', 'combination.letBeforeSum', undefined],
  ['coins; x -> x + 1', 'HHT', 'forms.coinNotBelow', undefined],
])('%s at %s is refused, not answered as something else', (game, position, id, meant) => {
  const { id: given, values } = refusalOf(game, position);
  expect([given, values?.meant]).toEqual([id, meant]);
});

test.each([
  ['x -> x - n if n <= 6/2*x', '10', '0'],
  ['let k = 5; x -> x - (k/2)*n', '9', '1'],
  ['x -> a + b if a + b < x', '9', '2'],
  ['nim', '10^3+10+1', '0'],
  ['misere nim + misere kayles', '2 + 0', '1 + 0'],
])('%s at %s is still read', (game, position, move) => {
  expect(solve(game, position).winningMoves).toContain(move);
});

test.each([
  [String.raw`x \to x - n \text{ if } n \le 3`, 3],
  ['x -> x - n if n <= floor(sqrt(x))', 4],
  ['x -> x - n if n <= ceil(x/3)', 7],
])('%s is mended to takes of at most %i from 19', (game, most) => {
  expect(() => solve(game, '19')).toThrow(
    expect.objectContaining({
      suggestion: expect.toSatisfy((mended) => [...moves(mended, '19')].length === most),
    }),
  );
});

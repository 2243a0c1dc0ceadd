import { expect, test } from 'vitest';
import { reviewMatch } from './review';

test.each([
  [['winning', 'losing', 'winning', 'losing'], undefined],
  [['winning', 'winning', 'losing'], 0],
  [['winning', 'winning', 'winning', 'losing'], 1],
  [['winning', 'draw', 'draw'], 0],
  [['draw', 'draw', 'winning', 'losing'], 1],
  [[null, 'winning', 'losing'], undefined],
  [['winning', null, 'winning', 'losing'], undefined],
  [['losing'], undefined],
])('with the outcomes %j, the slip is turn %s', (outcomes, index) => {
  const turns = outcomes.slice(1).map((_, turn) => ({ player: 1 + (turn % 2) }));
  const { slip } = reviewMatch({ turns }, outcomes);
  expect(slip?.index).toBe(index);
  expect(slip?.turn).toBe(turns[index]);
});

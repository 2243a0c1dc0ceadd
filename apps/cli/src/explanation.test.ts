import { ask } from '@bean-game/engine/questions';
import { explain } from '@bean-game/engine/teach';
import { say } from '@bean-game/messages';
import { expect, test } from 'vitest';
import { explanationText } from './explanation';

test('sets out binary columns, and points at the highest bit of the nim-sum', () => {
  const lines = explanationText(ask(explain, { game: 'nim', position: '3 4 5' })).split('\n');
  expect(lines.slice(3, 11)).toEqual([
    '     heap  4  2  1',
    '  ----------------',
    '        3  0  1  1',
    '        4  1  0  0',
    '        5  1  0  1',
    '  ----------------',
    '  nim-sum  0  1  0',
    '              ^',
  ]);
  expect(lines.at(-1)).toBe(say('explain.winningMove', { to: [[1, 4, 5]] }));
});

import axe from 'axe-core';
import { expect, test } from 'vitest';
import { mount, record, shownText } from '../../testing/mount';

const cells = (element, selector) =>
  [...element.shadowRoot.querySelectorAll(selector)].map((cell) => cell.textContent.trim());

test.each([
  ['', ['(19, 20) is losing', 'differ by 1', 'mirror reply']],
  ['position="25 9"', ['⌊(16 + 1)/3⌋ = 5', 'take 10', 'to (15, 14)']],
  ['game="nim" position="5 9 14"', ['nim-sum is 2', '14 xor 2 = 12', 'to (5, 9, 12)']],
  ['game="nim" position="10^18 5"', ['= 5,', 'to (5, 5)']],
  ['game="nim" misere position="1 1 4"', ['that number is 2', 'to (1, 1, 1)']],
  ['game="x -> x - n if n <= 3" position="21"', ['21 = 5 × 4 + 1', '4 − t', 'Take 1']],
  ['game="subtraction(1..3)" misere position="8"', ['remainder is 1', 'Take 3']],
  [
    'game="kayles" position="3 5"',
    ['{0, 1, 2, 3}', 'nim-sum is 7', 'part 5 has value 4', '4 xor 7 = 3', 'to (3, 3)'],
  ],
  ['game="kayles" position="14"', ['to (6, 6)']],
  ['game="kayles" position="4"', ['the mex is 1', 'to (1, 1)']],
  ['game="moore(2)" position="3 3 3"', ['is losing', 'multiple of 3']],
  ['game="wythoff" position="7 4"', ['is losing', 'd = 3, that is (4, 7)']],
  ['game="euclid" position="5 8"', ['is losing', '8/5 is below']],
  ['game="euclid" position="0 8"', ['is losing', 'no move']],
  ['game="subtraction(1, 3, 4)" position="7"', ['is losing', 'winning positions: 6, 4, 3']],
  ['game="x -> 1 - x" position="1"', ['is drawn', 'drawn positions: 0']],
])('explains %s', async (attributes, phrases) => {
  const element = mount(`<bean-explain ${attributes}></bean-explain>`);
  for (const phrase of phrases) await expect.poll(() => shownText(element)).toContain(phrase);
});

test('sets out the binary columns, and marks the highest bit of the nim-sum', async () => {
  const element = mount('<bean-explain game="nim" position="3 4 5" letters="NP"></bean-explain>');
  await expect.poll(() => cells(element, 'td').join('')).toBe('011' + '100' + '101' + '010');
  expect(cells(element, '.marked').join('')).toBe('1001');
  expect(cells(element, '.letter')).toEqual(['N']);
  expect((await axe.run(element)).violations).toEqual([]);
});

test('shows a mistake in place, and recovers with no stale answer', async () => {
  const element = mount('<bean-explain position="1 2 3"></bean-explain>');
  const errors = record(element, 'bean-error');
  await expect.poll(() => errors).toMatchObject([{ code: 'bad-position' }]);
  element.position = [9, 2];
  await expect.poll(() => shownText(element)).toContain('(9, 2) is winning');
  element.position = [4, 4];
  await element.updateComplete;
  expect(shownText(element)).not.toContain('(9, 2)');
});

test('follows a board', async () => {
  const element = mount(
    '<bean-explain for="b"></bean-explain><bean-game id="b" game="nim" position="2 7" opponent="human"></bean-game>',
  );
  await expect.poll(() => shownText(element)).toContain('(2, 7) is winning');
  element.nextElementSibling.play('2 2');
  await expect.poll(() => shownText(element)).toContain('(2, 2) is losing');
});

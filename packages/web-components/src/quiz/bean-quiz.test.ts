import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

const press = (name) => page.getByRole('button', { name }).click();
const submit = async (move) => {
  await page.getByRole('textbox').fill(move);
  await userEvent.keyboard('{Enter}');
};
const says = (element, text) => expect.poll(() => shownText(element)).toContain(text);
const question = (number, total) => say('quiz.question', { number, total });

test('accepts every winning move, and no other', async () => {
  const quiz = mount('<bean-quiz game="nim" positions="3 5 7 | 3 5 7 | 3 5 7 | 3 5 7"></bean-quiz>');
  const scores = record(quiz, 'bean-score');
  for (const move of ['2 5 7', '3, 4, 7', '(3, 5, 6)', '3 5 5']) {
    await press(say('quiz.iWin'));
    await submit(move);
    await press(say('quiz.next'));
  }
  expect(scores).toEqual([1, 2, 3, 3].map((score) => ({ score, total: 4 })));
  await says(quiz, say('quiz.score', { score: 3, total: 4 }));
  await press(say('quiz.restart'));
  await says(quiz, question(1, 4));
});

test('refuses an illegal move at no cost and with no hint, and explains only after the answer', async () => {
  const quiz = mount('<bean-quiz positions="9 2"></bean-quiz>');
  const scores = record(quiz, 'bean-score');
  await press(say('quiz.iWin'));
  await submit('4 4');
  await expect.element(page.getByText(say('quiz.illegalMove'), { exact: true })).toBeVisible();
  expect([scores, quiz.shadowRoot.querySelector('bean-explain')]).toEqual([[], null]);
  expect((await axe.run(quiz)).violations).toEqual([]);
  await submit('5 4');
  await expect.element(page.getByText(say('explain.winningMove', { to: [[5, 4]] }))).toBeVisible();
  expect(scores).toEqual([{ score: 1, total: 1 }]);
});

test('can be answered by keyboard alone', async () => {
  const quiz = mount('<bean-quiz positions="9 2 | 3 3"></bean-quiz>');
  await says(quiz, question(1, 2));
  expect(document.activeElement).toBe(document.body);
  quiz.shadowRoot.querySelector('button').focus();
  await userEvent.keyboard('{Enter}5 4{Enter}');
  await says(quiz, say('quiz.rightMove', { to: [[5, 4]] }));
  await userEvent.keyboard('{Tab}{Enter}{Tab}{Tab}{Enter}{Tab}{Enter}');
  await says(quiz, say('quiz.score', { score: 2, total: 2 }));
});

test.each([
  ['game="x -> 1 - x" positions="1"', say('quiz.draw'), 1],
  ['game="nim" misere positions="0"', say('quiz.iWin'), 1],
  ['positions="5 5"', say('quiz.iWin'), 0],
])('with %s, "%s" scores %i at once', async (attributes, choice, score) => {
  const scores = record(mount(`<bean-quiz ${attributes}></bean-quiz>`), 'bean-score');
  await press(choice);
  expect(scores).toEqual([{ score, total: 1 }]);
});

test('state resumes the same drawn positions, and text that does not fit is ignored', async () => {
  const markup = '<bean-quiz game="nim" max="999" count="3"></bean-quiz>';
  const first = mount(markup);
  await press(say('quiz.iLose'));
  await press(say('quiz.next'));
  const second = mount(markup);
  second.state = first.state;
  await says(first, question(2, 3));
  await expect.poll(() => shownText(second)).toBe(shownText(first));
  for (const text of ['nonsense', 'a:1111']) second.state = text;
  expect(second.state).toBe(first.state);
  second.game = 'wythoff';
  await says(second, question(1, 3));
});

test('a position that does not exist is a mistake', async () => {
  const errors = record(mount('<bean-quiz positions="1 2 | 3"></bean-quiz>'), 'bean-error');
  await expect.poll(() => errors).toMatchObject([{ code: 'bad-position' }]);
});

import { solve } from '@bean-game/engine';
import { say } from '@bean-game/messages';
import { beforeEach, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { all, board, button, moveButton, pieces, status, textOf, withFate } from '../../testing/board';

const YOU = { kind: 'you' };

beforeEach(() => document.body.style.setProperty('--bean-pace', '0'));

const HINTED = [
  ['kayles', '11'],
  ['kayles', '8'],
  ['wythoff', '6 7'],
];

test.each(HINTED)(
  'in %s at %s a hint is a whole winning move, whichever of its pieces is tapped',
  async (game, position) => {
    const element = await board(`game="${game}" position="${position}" hints="ask" opponent="human"`);
    expect([moveButton(element), withFate(element, 'leaving')]).toEqual([undefined, []]);
    for (const tapped of [undefined, 0, -1]) {
      await userEvent.click(button(element, 'board.hint'));
      await expect.poll(() => moveButton(element)).toBeDefined();
      if (tapped !== undefined) await userEvent.click(withFate(element, 'leaving').at(tapped));
      await userEvent.click(moveButton(element));
      expect(solve(game, element.current).outcome).toBe('losing');
      element.undo();
    }
  },
);

test('with hints always on, a ringed piece chooses its whole move, and any chosen move is marked', async () => {
  const element = await board('game="subtraction(1..3)" position="6" hints="always"');
  await expect.poll(() => withFate(element, 'hinted')).toHaveLength(2);
  await userEvent.click(withFate(element, 'hinted')[0]);
  await expect.poll(() => status(element)).toContain(say('board.worth', { leaves: 'losing' }));
  await userEvent.click(pieces(element)[0]);
  await expect.poll(() => status(element)).toContain(say('board.worth', { leaves: 'winning' }));
});

/** The first move keeps the win. With this seed the computer leaves 7, so the third throws it away. */
async function lostGame(attributes = '') {
  const element = await board(`game="subtraction(1..3)" position="9" seed="b" ${attributes}`);
  element.play(8);
  await expect.poll(() => element.history).toHaveLength(2);
  element.play(Number(element.current) - 1);
  while (!button(element, 'board.review')) {
    await expect.poll(() => element.history.at(-1).by).toBe('computer');
    await element.updateComplete;
    if (element.current !== '0') element.play(Number(element.current) - 1);
  }
  await userEvent.click(button(element, 'board.review'));
  await expect
    .poll(() => status(element))
    .toContain(say('board.slip', { number: 3, who: YOU, before: 'winning' }));
  return element;
}

test('a review is a list that steps the board, shows the better move, and retries from the slip', async () => {
  const element = await lostGame('style="width: 320px"');
  const { history } = element;
  const items = all(element, '[part=history] li');
  expect(items).toHaveLength(history.length);
  expect(textOf(items[2])).toContain(say('board.verdict', { before: 'winning', leaves: 'winning' }));
  const [list] = all(element, '[part=history]');
  expect(list.scrollWidth).toBe(list.clientWidth);

  const shown = () => [pieces(element).length, withFate(element, 'leaving').length];
  const before = Number(history[2].from);
  expect(shown()).toEqual([before, 1]);
  await expect.poll(() => items[2].querySelectorAll('button')).toHaveLength(2);
  await userEvent.click(items[2].querySelectorAll('button')[1]);
  expect(shown()).toEqual([before, before % 4]);
  await userEvent.click(items[0].querySelector('button'));
  expect([shown(), element.current]).toEqual([[9, 1], '0']);

  await userEvent.click(items[2].querySelector('button'));
  await userEvent.click(button(element, 'board.retry', { number: 3 }));
  expect(element.history).toEqual(history.slice(0, 2));
});

test('playing again needs restart among the controls, and retrying needs undo', async () => {
  const element = await lostGame('controls="review"');
  expect([button(element, 'board.playAgain'), button(element, 'board.retry', { number: 3 })]).toEqual([
    undefined,
    undefined,
  ]);
});

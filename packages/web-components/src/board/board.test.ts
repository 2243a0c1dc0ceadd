import { moves, solve } from '@bean-game/engine';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

afterEach(() => vi.useRealTimers());

async function board(attributes = '') {
  const element = mount(`<bean-game ${attributes}></bean-game>`);
  await element.updateComplete;
  return element;
}
const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const button = (element, label) => all(element, 'button').find((each) => each.textContent.trim() === label);
const status = (element) => all(element, '[role=status]')[0].textContent.replace(/\s+/g, ' ').trim();
const readersTurn = (element) =>
  expect.poll(() => status(element)).toMatch(/^(Your turn|You win|Computer wins)/);

/** Runs the computer's pauses down, many times over, so that any move still on its way would land. */
async function letTimePass() {
  for (let round = 0; round < 20; round++) {
    await vi.advanceTimersByTimeAsync(300);
    await new Promise(requestAnimationFrame);
  }
}
const fakePauses = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

const GAMES = [
  ['bean', '4 5'],
  ['nim', '1 2 3'],
  ['subtraction(1..3)', '21'],
  ['wythoff', '3 4'],
  ['kayles', '6'],
  ['(x, y) -> (x - n, y + 1) if n in {2, 3}; (x, y) -> (x, y - 2)', '7 2'],
];

describe.each(GAMES)('%s', (game, position) => {
  async function playToTheEnd(makeMove) {
    const element = await board(`game="${game}" position="${position}" opponent="human"`);
    const [made, ends] = [record(element, 'bean-move'), record(element, 'bean-end')];
    while (ends.length === 0) {
      const before = made.length;
      await makeMove(element);
      expect(made).toHaveLength(before + 1);
    }
    for (const { from, to } of made) expect([...moves(game, from)]).toContain(to);
    expect([...moves(game, element.current)]).toEqual([]);
    expect(ends).toEqual([{ winner: made.at(-1).player, by: 'human' }]);
    expect(status(element)).toContain(`Player ${made.at(-1).player} wins!`);
  }

  test('is finished by pointer', () =>
    playToTheEnd(async (element) => {
      for (const heap of all(element, '.heap')) {
        const pieces = heap.querySelectorAll('.piece');
        if (pieces.length > 0) await userEvent.click(pieces[Math.max(pieces.length - 3, 0)]);
        if (status(element).includes('→') && button(element, 'Cancel')) break;
      }
      await userEvent.click(button(element, 'Confirm'));
    }));

  test('is finished by keyboard alone', () =>
    playToTheEnd(async (element) => {
      if (!element.shadowRoot.activeElement) await userEvent.tab();
      while (element.shadowRoot.activeElement !== all(element, 'input')[0])
        await userEvent.tab({ shift: true });
      for (
        await userEvent.keyboard('{ArrowDown}');
        !button(element, 'Cancel');
        await userEvent.keyboard('{ArrowDown}')
      )
        await userEvent.tab();
      await userEvent.keyboard(game.includes('1..3') ? '{ArrowDown}{ArrowDown}{Enter}' : '{Enter}');
    }));
});

test('a touch previews what leaves and what crosses over, and changes nothing until it is confirmed', async () => {
  const element = await board();
  const height = element.offsetHeight;
  await userEvent.click(all(element, '.piece')[9]);
  expect(['.leaving', '.crossing', '.arriving'].map((kind) => all(element, kind).length)).toEqual([5, 5, 5]);
  expect(all(element, '.heap input').map(({ value }) => value)).toEqual(['9', '25']);
  expect(element.current).toBe('19 20');
  await userEvent.click(button(element, 'Confirm'));
  await expect.poll(() => element.current).toBe('14 15');
  expect(element.history).toEqual([
    { player: 1, by: 'human', from: '19 20', to: '9 25' },
    { player: 2, by: 'computer', from: '9 25', to: '14 15' },
  ]);
  expect(element.offsetHeight).toBe(height);
});

test('a few moves become buttons, and with many another heap is pinned', async () => {
  const wythoff = await board('game="wythoff" position="5 7" opponent="human"');
  await userEvent.click(all(wythoff, '.piece')[3]);
  await userEvent.click(button(wythoff, 'Take 2 from each'));
  await userEvent.click(button(wythoff, 'Confirm'));
  expect(wythoff.current).toBe('3 5');

  const moore = await board('game="moore(2)" position="3 5 6" opponent="human"');
  await userEvent.click(all(moore, '.piece')[1]);
  expect(status(moore)).toContain('another heap');
  await userEvent.click(all(moore, '.heap:nth-of-type(3) .piece')[2]);
  await userEvent.click(button(moore, 'Confirm'));
  expect(moore.current).toBe('1 5 2');
});

test('a heap of 10^18 is a bar whose number is exact', async () => {
  const element = await board('position="10^18 10^18" opponent="human"');
  expect(all(element, '.bar')).toHaveLength(2);
  all(element, 'input')[0].focus();
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(element.current).toBe('999999999999999998 1000000000000000001');
});

test.each([
  ['19, 20', /Passing is not allowed/],
  ['21, 19', /cannot become|would leave/],
  ['9, 24', /would leave 9 25/],
  ['nine', /not a whole number/],
])('typing %s is refused with the reason, and nothing is lost', async (typed, reason) => {
  const element = await board();
  const errors = record(element, 'bean-error');
  await userEvent.type(all(element, '.move')[0], `${typed}{Enter}`);
  expect(status(element)).toMatch(reason);
  expect([element.current, all(element, '.move')[0].value, errors.length]).toEqual(['19 20', typed, 1]);
  expect(element.play(typed)).toEqual({ legal: false, reason: errors[0].message });
});

test.each([
  ['undo', (element) => element.undo(), '19 20'],
  ['reset', (element) => element.reset(), '19 20'],
  ['a new position', (element) => (element.position = [5, 5]), '5 5'],
  ['a new opponent', (element) => element.setAttribute('opponent', 'human'), '9 25'],
  ['a mistake', (element) => element.setAttribute('skill', 'lots'), '9 25'],
  ['removal', (element) => element.remove(), '9 25'],
])('after %s the move that was on its way never lands', async (_, interrupt, expected) => {
  for (const waitForPreview of [false, true]) {
    const element = await board();
    fakePauses();
    element.play('9 25');
    while (waitForPreview && all(element, '.arriving').length === 0) {
      await vi.advanceTimersByTimeAsync(20);
      await new Promise(requestAnimationFrame);
    }
    interrupt(element);
    await letTimePass();
    expect(element.current).toBe(expected);
    vi.useRealTimers();
  }
});

test.each([
  ['game="kayles + officers"', 'pin'],
  ['game="nim + kayles"', 'piece'],
  ['game="nim + kayles" piece="coin"', 'coin'],
])('with %s the reader is asked to touch a %s', async (attributes, piece) => {
  expect(status(await board(attributes))).toContain(`Touch a ${piece} `);
});

test('the reader may let the computer start, and beating it scores and can be resumed', async () => {
  const element = await board('game="nim" position="1 1"');
  const scores = record(element, 'bean-score');
  await userEvent.click(button(element, 'Let computer start'));
  await readersTurn(element);
  expect(element.play('0 0')).toEqual({ legal: true });
  expect(scores).toEqual([{ score: 1, total: 1 }]);

  const resumed = document.createElement('bean-game');
  Object.assign(resumed, { state: element.state, game: 'nim', position: '1 1' });
  expect([resumed.history, resumed.state]).toEqual([element.history, element.state]);
  resumed.state = '1h|7 7';
  expect(resumed.current).toBe('0 0');
});

test('nothing is given away until a hint is asked for, and a review finds the slip', async () => {
  const element = await board('game="nim" position="1 2" hints="ask" names="Ada, Bo"');
  expect(shownText(element)).not.toMatch(/\(1, 1\)/);
  await userEvent.click(button(element, 'Hint'));
  await expect.poll(() => status(element)).toContain('Moving to (1, 1) wins.');
  element.play('1 0');
  await expect.poll(() => status(element)).toContain('Bo wins!');
  await userEvent.click(button(element, 'Review'));
  await expect
    .poll(() => status(element))
    .toContain('Move 1 decided it: Ada went from (1, 2) to (1, 0). Moving to (1, 1) wins.');
  expect(shownText(element)).toContain('Ada: (1, 0) A losing move. Bo: (0, 0) A winning move.');
});

test('with hints always on, a previewed move is marked', async () => {
  const element = await board('game="subtraction(1..3)" position="6" hints="always"');
  for (const [piece, worth] of [
    [4, 'A winning move.'],
    [5, 'A losing move.'],
  ]) {
    await userEvent.click(all(element, '.piece')[piece]);
    await expect.poll(() => status(element)).toContain(worth);
  }
});

test('a position met three times is a draw, and misère play turns the ending round', async () => {
  const loop = await board('game="x -> 3 - x" position="1" opponent="human"');
  const misere = await board('game="nim" position="1" misere');
  const ends = record(document.body, 'bean-end');
  for (const to of [2, 1, 2, 1]) loop.play(to);
  misere.play([0]);
  expect(ends).toEqual([
    { winner: null, by: null },
    { winner: 2, by: 'computer' },
  ]);
  expect(loop.play(2).reason).toBe('The game is over.');
});

test('the computer says when it is guessing, or has no twin move', async () => {
  const guessing = await board('game="subtraction(squares)" position="10^18" first="computer"');
  const mirror = await board('game="nim" position="1 2 4" first="computer" opponent="mirror"');
  await expect.poll(() => status(guessing)).toContain('guessing');
  await expect.poll(() => status(mirror)).toContain('no twin move');
});

test('perfect plays a written game at 10^18', async () => {
  const game = 'x -> x - n if n in {1, 4} and x mod 3 != 0; x -> x - 2';
  const element = await board(`game="${game}" position="10^18+1" first="computer"`);
  const start = solve(game, element.current);
  await readersTurn(element);
  expect(start.outcome).toBe('winning');
  expect(start.winningMoves).toContain(element.current);
});

test('properties take text and numbers, an equal value does nothing, and undefined restores the default', async () => {
  const element = await board('opponent="human"');
  Object.assign(element, { game: 'nim', position: 21, misere: 'false' });
  element.play(20);
  Object.assign(element, { game: 'nim', position: '21', misere: false });
  expect([element.current, element.misere]).toEqual(['20', false]);
  Object.assign(element, { game: undefined, position: undefined });
  expect([element.game, element.current]).toEqual(['bean', '19 20']);
});

test.each([
  ['game="wytoff"', 'unknown-game', /wythoff/],
  ['position="1 2 3"', 'bad-position', /2 heaps/],
  ['opponent="clever"', 'bad-option', /perfect, random, mirror or human/],
  ['skill="7"', 'bad-option', /from 0 to 1/],
  ['controls="undo redo"', 'bad-option', /The control must be .*, not "redo"/],
])('the mistake %s is shown in place and raised once', async (attributes, code, cause) => {
  const errors = record(document.body, 'bean-error');
  const element = await board(attributes);
  element.labels = 'a, b';
  await element.updateComplete;
  expect(shownText(element)).toMatch(cause);
  expect(errors).toEqual([{ code, message: expect.stringMatching(cause) }]);
});

test("an author's text stays text, and controls leaves buttons out", async () => {
  const element = await board(
    'description="<b>bold</b>" labels="<i>left</i>, right" controls="" opponent="human"',
  );
  expect(shownText(element)).toContain('<b>bold</b>');
  expect(shownText(element)).toContain('<i>left</i>');
  expect(['Undo', 'Restart'].map((label) => button(element, label))).toEqual([undefined, undefined]);
});

test('a size that no move gives is answered with the nearest that one does', async () => {
  const element = await board('game="subtraction(1..3)" position="21"');
  await userEvent.fill(all(element, 'input')[0], '3');
  await userEvent.keyboard('{Enter}');
  expect(status(element)).toContain('The 21 cannot become 3, but it can become 18.');
});

test('a second tap on Confirm leaves the result on show, and the keyboard is not lost after Undo', async () => {
  const element = await board('game="nim" position="2"');
  await userEvent.click(all(element, '.piece')[0]);
  await userEvent.dblClick(button(element, 'Confirm'));
  expect(status(element)).toContain('You win!');
  while (element.shadowRoot.activeElement !== button(element, 'Undo')) await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  expect([element.current, element.shadowRoot.activeElement]).toEqual(['2', all(element, 'input')[0]]);
});

test.each([
  ['game="grundy" position="12"', ['3 9', '3 4 5']],
  ['game="wythoff" position="3 4"', ['3 3', '0 0']],
])('%s keeps its height in a narrow column', async (attributes, path) => {
  const element = await board(`${attributes} opponent="human" hints="ask" style="width: 304px"`);
  const height = element.offsetHeight;
  await userEvent.click(all(element, '.piece')[1]);
  expect(element.offsetHeight).toBe(height);
  for (const to of path) {
    element.play(to);
    await element.updateComplete;
    expect(element.offsetHeight).toBe(height);
  }
});

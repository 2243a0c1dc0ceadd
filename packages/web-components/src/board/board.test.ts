import { moves, solve } from '@bean-game/engine';
import { say, shownPosition } from '@bean-game/messages';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

const YOU = { kind: 'you' };
const COMPUTER = { kind: 'computer' };
const named = (name) => ({ kind: 'given', name });

beforeEach(() => document.body.style.setProperty('--bean-pace', '0'));
afterEach(() => vi.useRealTimers());

async function board(attributes = '') {
  const element = mount(`<bean-game ${attributes}></bean-game>`);
  await element.updateComplete;
  return element;
}
const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const heaps = (element) => all(element, '[part=heap]');
const pieces = (element) => all(element, '[part=piece]');
const piecesIn = (heap) => heap.querySelectorAll('[part=piece]');
const withFate = (element, fate) => all(element, `[data-fate=${fate}]`);
const sizeFields = (element) => all(element, '[part=heap] input');
const moveBox = (element) =>
  all(element, 'input').find(({ ariaLabel }) => ariaLabel === say('board.moveBox'));
const button = (element, ...label) =>
  all(element, 'button').find((each) => each.textContent.trim() === say(...label));
const status = (element) => all(element, '[role=status]')[0].textContent.replace(/\s+/g, ' ').trim();
const computerHasMoved = (element) => expect.poll(() => element.history.at(-1)?.by).toBe('computer');

/** Runs the computer's pauses down, many times over, so that any move still on its way would land. */
async function letTimePass() {
  for (let round = 0; round < 20; round++) {
    await vi.advanceTimersByTimeAsync(300);
    await new Promise(requestAnimationFrame);
  }
}
const fakePauses = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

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
    expect(status(element)).toContain(
      say('board.won', { who: { kind: 'numbered', player: made.at(-1).player } }),
    );
  }

  test('is finished by pointer', () =>
    playToTheEnd(async (element) => {
      for (const heap of heaps(element)) {
        const own = piecesIn(heap);
        if (own.length > 0) await userEvent.click(own[Math.max(own.length - 3, 0)]);
        if (button(element, 'board.confirm').ariaDisabled === 'false') break;
      }
      await userEvent.click(button(element, 'board.confirm'));
    }));

  test('is finished by keyboard alone', () =>
    playToTheEnd(async (element) => {
      if (!element.shadowRoot.activeElement) await userEvent.tab();
      while (element.shadowRoot.activeElement !== sizeFields(element)[0])
        await userEvent.tab({ shift: true });
      await userEvent.keyboard('{ArrowDown}');
      while (!button(element, 'common.cancel')) {
        await userEvent.tab();
        await userEvent.keyboard('{ArrowDown}');
      }
      await userEvent.keyboard(game.includes('1..3') ? '{ArrowDown}{ArrowDown}{Enter}' : '{Enter}');
    }));
});

test('a touch previews what leaves and what crosses over, and changes nothing until it is confirmed', async () => {
  const element = await board();
  const height = element.offsetHeight;
  await userEvent.click(pieces(element)[9]);
  expect(['leaving', 'crossing', 'arriving'].map((fate) => withFate(element, fate).length)).toEqual([
    5, 5, 5,
  ]);
  expect(sizeFields(element).map(({ value }) => value)).toEqual(['9', '25']);
  expect(element.current).toBe('19 20');
  await userEvent.click(button(element, 'board.confirm'));
  await expect.poll(() => element.current).toBe('14 15');
  expect(element.history).toEqual([
    { player: 1, by: 'human', from: '19 20', to: '9 25' },
    { player: 2, by: 'computer', from: '9 25', to: '14 15' },
  ]);
  expect(element.offsetHeight).toBe(height);
});

test('a few moves become buttons, and with many another heap is pinned', async () => {
  const wythoff = await board('game="wythoff" position="5 7" opponent="human"');
  await userEvent.click(pieces(wythoff)[3]);
  await userEvent.click(button(wythoff, 'board.move', { taken: [2n, 2n], added: [], splits: false }));
  await userEvent.click(button(wythoff, 'board.confirm'));
  expect(wythoff.current).toBe('3 5');

  const moore = await board('game="moore(2)" position="3 5 6" opponent="human"');
  await userEvent.click(pieces(moore)[1]);
  expect(status(moore)).toContain(say('board.confirmOrChooseMore'));
  await userEvent.click(piecesIn(heaps(moore)[2])[2]);
  await userEvent.click(button(moore, 'board.confirm'));
  expect(moore.current).toBe('1 5 2');
});

test('a heap of 10^18 is a bar whose number is exact', async () => {
  const element = await board('position="10^18 10^18" opponent="human"');
  expect(all(element, '[part=heap] svg')).toHaveLength(2);
  expect(pieces(element)).toEqual([]);
  sizeFields(element)[0].focus();
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(element.current).toBe('999999999999999998 1000000000000000001');
});

test.each([
  ['19, 20', say('move.noPassing')],
  ['21, 19', say('move.cannotBecome', { heap: 20n, wanted: 19n, nearest: [18n, 21n] })],
  ['9, 24', say('move.wouldLeave', { heap: 19n, size: 9n, position: [[9, 25]] })],
  ['nine', errorOf(() => solve('bean', 'nine')).message],
])('typing %s is refused with the reason, and nothing is lost', async (typed, reason) => {
  const element = await board();
  const errors = record(element, 'bean-error');
  await userEvent.type(moveBox(element), `${typed}{Enter}`);
  expect(status(element)).toContain(reason);
  expect([element.current, moveBox(element).value, errors.length]).toEqual(['19 20', typed, 1]);
  expect(element.play(typed)).toEqual({ legal: false, reason: errors[0].message });
});

test.each([
  ['undo', (element) => element.undo(), '19 20'],
  ['reset', (element) => element.reset(), '19 20'],
  ['a new position', (element) => Object.assign(element, { position: [5, 5] }), '5 5'],
  ['a new opponent', (element) => element.setAttribute('opponent', 'human'), '9 25'],
  ['a mistake', (element) => element.setAttribute('skill', 'lots'), '9 25'],
  ['removal', (element) => element.remove(), '9 25'],
])('after %s the move that was on its way never lands', async (_, interrupt, expected) => {
  for (const waitForPreview of [false, true]) {
    const element = await board('style="--bean-pace: 1"');
    fakePauses();
    element.play('9 25');
    while (waitForPreview && withFate(element, 'arriving').length === 0) {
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
  ['initial', 1],
  ['3', 3],
  ['0.5', 0.5],
  ['-1', 1],
  ['slow', 1],
])('a pace of %s multiplies the pause and the preview by %d', async (pace, factor) => {
  const element = await board(`style="--bean-pace: ${pace}"`);
  fakePauses();
  element.play('9 25');
  while (vi.getTimerCount() === 0) await new Promise(requestAnimationFrame);
  const after = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms * factor);
    await element.updateComplete;
    return [withFate(element, 'arriving').length, element.current];
  };
  await new Promise(requestAnimationFrame);
  expect(await after(340)).toEqual([0, '9 25']);
  expect(await after(20)).toEqual([5, '9 25']);
  expect(await after(830)).toEqual([5, '9 25']);
  expect(await after(20)).toEqual([0, '14 15']);
});

test.each([
  ['game="kayles + officers"', 'pin'],
  ['game="nim + kayles"', undefined],
  ['game="nim + kayles" piece="coin"', 'coin'],
])('with %s the piece that the reader is asked to touch is %s', async (attributes, piece) => {
  expect(status(await board(attributes))).toContain(say('board.howToMove', { piece }));
});

test('the reader may let the computer start, and beating it scores and can be resumed', async () => {
  const element = await board('game="nim" position="1 1"');
  const scores = record(element, 'bean-score');
  await userEvent.click(button(element, 'board.letStart', { who: COMPUTER }));
  await computerHasMoved(element);
  expect(status(element)).toContain(say('board.turn', { who: YOU }));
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
  const winningMove = say('board.winningMove', { to: [[1, 1]] });
  expect(shownText(element)).not.toContain(shownPosition([[1, 1]]));
  await userEvent.click(button(element, 'board.hint'));
  await expect.poll(() => status(element)).toContain(winningMove);
  element.play('1 0');
  await expect.poll(() => status(element)).toContain(say('board.won', { who: named('Bo') }));
  await userEvent.click(button(element, 'board.review'));
  const slip = say('board.slip', { number: 1, who: named('Ada'), from: [[1, 2]], to: [[1, 0]] });
  await expect.poll(() => status(element)).toContain(`${slip} ${winningMove}`);
  const turn = (name, to, leaves) =>
    [say('board.historyMover', { who: named(name) }), shownPosition(to), say('board.worth', { leaves })].join(
      ' ',
    );
  expect(shownText(element)).toContain(
    `${turn('Ada', [[1, 0]], 'winning')} ${turn('Bo', [[0, 0]], 'losing')}`,
  );
});

test('with hints always on, a previewed move is marked', async () => {
  const element = await board('game="subtraction(1..3)" position="6" hints="always"');
  for (const [piece, leaves] of [
    [4, 'losing'],
    [5, 'winning'],
  ]) {
    await userEvent.click(pieces(element)[piece]);
    await expect.poll(() => status(element)).toContain(say('board.worth', { leaves }));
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
  expect(loop.play(2).reason).toBe(say('move.gameOver'));
});

test('the computer says when it is guessing, or has no twin move', async () => {
  const guessing = await board('game="subtraction(squares)" position="10^18" first="computer"');
  const mirror = await board('game="nim" position="1 2 4" first="computer" opponent="mirror"');
  await expect.poll(() => status(guessing)).toContain(say('board.guessing'));
  await expect.poll(() => status(mirror)).toContain(say('board.noTwin'));
});

test('perfect plays a written game at 10^18', async () => {
  const game = 'x -> x - n if n in {1, 4} and x mod 3 != 0; x -> x - 2';
  const element = await board(`game="${game}" position="10^18+1" first="computer"`);
  const start = solve(game, element.current);
  await computerHasMoved(element);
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

const mustBeOneOf = (name, words, given) => say('option.mustBeOneOf', { name, words, given });

test.each([
  ['game="wytoff"', 'unknown-game', errorOf(() => solve('wytoff', '1 2')).message],
  ['position="1 2 3"', 'bad-position', errorOf(() => solve('bean', '1 2 3')).message],
  [
    'opponent="clever"',
    'bad-option',
    mustBeOneOf('opponent', ['perfect', 'random', 'mirror', 'human'], 'clever'),
  ],
  [
    'skill="7"',
    'bad-option',
    say('option.mustBe', { name: 'skill', wanted: say('board.skillRange'), given: '7' }),
  ],
  [
    'controls="undo redo"',
    'bad-option',
    mustBeOneOf('control', ['undo', 'restart', 'first', 'review'], 'redo'),
  ],
])('the mistake %s is shown in place and raised once', async (attributes, code, cause) => {
  const errors = record(document.body, 'bean-error');
  const element = await board(attributes);
  element.labels = 'a, b';
  await element.updateComplete;
  expect(shownText(element)).toContain(cause);
  expect(errors).toEqual([{ code, message: cause }]);
});

test("an author's text stays text, and controls leaves buttons out", async () => {
  const element = await board(
    'description="<b>bold</b>" labels="<i>left</i>, right" controls="" opponent="human"',
  );
  expect(shownText(element)).toContain('<b>bold</b>');
  expect(shownText(element)).toContain('<i>left</i>');
  expect(['board.undo', 'board.restart'].map((label) => button(element, label))).toEqual([
    undefined,
    undefined,
  ]);
});

test('a size that no move gives is answered with the nearest that one does', async () => {
  const element = await board('game="subtraction(1..3)" position="21"');
  await userEvent.fill(sizeFields(element)[0], '3');
  await userEvent.keyboard('{Enter}');
  expect(status(element)).toContain(say('move.cannotBecome', { heap: 21n, wanted: 3n, nearest: [18n] }));
});

test('a second tap on Confirm leaves the result on show, and the keyboard is not lost after Undo', async () => {
  const element = await board('game="nim" position="2"');
  await userEvent.click(pieces(element)[0]);
  await userEvent.dblClick(button(element, 'board.confirm'));
  expect(status(element)).toContain(say('board.won', { who: YOU }));
  while (element.shadowRoot.activeElement !== button(element, 'board.undo')) await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  expect([element.current, element.shadowRoot.activeElement]).toEqual(['2', sizeFields(element)[0]]);
});

test.each([
  ['game="grundy" position="12"', ['3 9', '3 4 5']],
  ['game="wythoff" position="3 4"', ['3 3', '0 0']],
])('%s keeps its height in a narrow column', async (attributes, path) => {
  const element = await board(`${attributes} opponent="human" hints="ask" style="width: 304px"`);
  const height = element.offsetHeight;
  await userEvent.click(pieces(element)[1]);
  expect(element.offsetHeight).toBe(height);
  for (const to of path) {
    element.play(to);
    await element.updateComplete;
    expect(element.offsetHeight).toBe(height);
  }
});

import { moves } from '@bean-game/engine';
import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { all, board, button, moveButton, pieces, sizeFields, status, textOf } from '../../../testing/board';
import { mount, record } from '../../../testing/mount';

beforeEach(() => document.body.style.setProperty('--bean-pace', '0'));

const FIRST = { kind: 'numbered', player: 1 };
const spots = (element) => all(element, '[part=heaps] [role=button]');
const spot = (element, label) => spots(element).find(({ ariaLabel }) => ariaLabel === label);
const focused = (element) => element.shadowRoot.activeElement;

const square = (x, y, isEnd = false) => say('grid.square', { x, y, isEnd });
const step = (number, tokens = 0, isEnd = false) => say('track.square', { square: number, tokens, isEnd });
const bite = (squares, row, column) => say('bar.eatAt', { squares, row, column });
const snap = (whole, ...parts) => say('slabs.break', { whole, parts });
const coin = (place, isHead) => say('coins.coin', { place, isHead });
const CONFIRM = null;

/** Each turn is what to tap, and the position that it leaves. */
const GAMES = [
  [
    'game="queen" position="5 3"',
    [
      [[square(3, 1)], '3 1'],
      [[square(1, 1)], '1 1'],
      [[square(0, 0, true)], '0 0'],
    ],
  ],
  [
    'game="race(8, 1..3)"',
    [
      [[step(3)], '3'],
      [[step(6)], '6'],
      [[step(8, 0, true)], '8'],
    ],
  ],
  [
    'game="nimble" position="2 4"',
    [
      [[step(4, 1), step(2, 1)], '2 2'],
      [[step(2, 2), step(0)], '0 2'],
      [[step(1)], '0 1'],
      [[step(1, 1), step(0, 1)], '0 0'],
    ],
  ],
  [
    'game="chomp" position="3 3"',
    [
      [[bite(2, 2, 2)], '3 1'],
      [[bite(2, 1, 2)], '1 1'],
      [[bite(1, 2, 1)], '1 0'],
    ],
  ],
  [
    'game="chocolate" position="2 2"',
    [
      [[snap([2, 2], [2, 1], [2, 1])], '2 1 + 2 1'],
      [[snap([2, 1], [1, 1], [1, 1])], '1 1 + 1 1 + 2 1'],
      [[snap([2, 1], [1, 1], [1, 1])], '1 1 + 1 1 + 1 1 + 1 1'],
    ],
  ],
  [
    'game="turning-turtles" position="2 4"',
    [
      [[coin(1, false), coin(4, true), CONFIRM], '1 2'],
      [[coin(2, true), coin(1, true), CONFIRM], '0'],
    ],
  ],
];

/** The middle of a target, in the window that holds the test's frame. A seam is touched on one of its edges. */
function pointOn(target) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / window.innerWidth;
  const isSeam = getComputedStyle(target).pointerEvents === 'none';
  const { left, top, width, height } = (isSeam ? target.firstElementChild : target).getBoundingClientRect();
  return { x: frame.left + (left + width / 2) * scale, y: frame.top + (top + height / 2) * scale };
}

/** Presses on the first target, and lets go on the last. */
const POINTERS = {
  async touch(...targets) {
    const [first, ...rest] = targets.map(pointOn);
    const send = (type, touchPoints) => cdp().send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [first]);
    for (const point of rest) await send('touchMove', [point]);
    await send('touchEnd', []);
  },
  async mouse(...targets) {
    const points = targets.map(pointOn);
    const send = (type, point) =>
      cdp().send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
    await send('mousePressed', points[0]);
    for (const point of points.slice(1)) await send('mouseMoved', point);
    await send('mouseReleased', points.at(-1));
  },
};

/** Uses only Tab, the arrows and Enter. */
async function byKeyboard(target, element) {
  const isSpot = spots(element).includes(target);
  const isInPicture = () => spots(element).includes(focused(element));
  for (let presses = 0; focused(element) !== target; presses++) {
    expect(presses).toBeLessThan(20);
    if (isSpot && isInPicture()) await userEvent.keyboard(`{${arrowTowards(target, element)}}`);
    else await userEvent.tab({ shift: isSpot && focused(element) !== null });
  }
  await userEvent.keyboard('{Enter}');
}

function arrowTowards(target, element) {
  const from = focused(element);
  if (element.game === 'chocolate') {
    return spots(element).indexOf(target) > spots(element).indexOf(from) ? 'ArrowRight' : 'ArrowLeft';
  }
  const [here, there] = [from, target].map(pointOn);
  if (Math.abs(there.y - here.y) > 2) return there.y > here.y ? 'ArrowDown' : 'ArrowUp';
  return there.x > here.x ? 'ArrowRight' : 'ArrowLeft';
}

const HANDS = {
  touch: (target) => POINTERS.touch(target),
  mouse: (target) => POINTERS.mouse(target),
  keyboard: byKeyboard,
};

describe.each(GAMES)('%s', (attributes, turns) => {
  test.each(Object.keys(HANDS))('is played to its end by %s', async (hand) => {
    const element = await board(`${attributes} opponent="human"`);
    const changes = record(element, 'bean-change');
    const ends = record(element, 'bean-end');
    for (const [labels, position] of turns) {
      for (const label of labels) {
        const before = status(element) + textOf(all(element, '[part=frame]')[0]);
        await HANDS[hand](label === CONFIRM ? moveButton(element) : spot(element, label), element);
        await expect.poll(() => status(element) + textOf(all(element, '[part=frame]')[0])).not.toBe(before);
      }
      expect(changes.at(-1)).toEqual({ position });
    }
    expect(ends).toHaveLength(1);
  });

  test('has a hint ready to confirm, and nothing that axe objects to', async () => {
    const element = await board(`${attributes} hints`);
    expect((await axe.run(element)).violations).toEqual([]);
    await userEvent.click(button(element, 'board.hint'));
    await expect
      .poll(
        () =>
          moveButton(element) ?? status(element).includes(say('board.noWinningMove', { outcome: 'losing' })),
      )
      .toBeTruthy();
    expect((await axe.run(element)).violations).toEqual([]);
  });
});

describe.each(Object.keys(POINTERS))('by %s', (pointer) => {
  test.each([
    ['game="rook" position="5 3"', square(5, 1), '5 1'],
    ['game="nimble" position="4 6"', step(1), '1 6'],
  ])('the piece of %s can be dragged', async (attributes, label, position) => {
    const element = await board(`${attributes} opponent="human"`);
    const changes = record(element, 'bean-change');
    await POINTERS[pointer](pieces(element)[0], spot(element, label));
    await expect.poll(() => changes).toEqual([{ position }]);
    expect(all(element, '[part=heaps] [aria-pressed=true]')).toEqual([]);
  });
});

test('a written game has exactly its own moves on a grid, and a tap elsewhere says why not', async () => {
  const game = '(x, y) -> (x - 2, y + 1); (x, y) -> (x, y - n) if n <= 2';
  const element = await board(`game="${game}" position="4 3" view="grid" opponent="human"`);
  const live = spots(element).filter(({ ariaDisabled }) => ariaDisabled === 'false');
  const legal = [...moves(game, '4 3')].map((to) => square(...to.split(' ')));
  expect(live.map(({ ariaLabel }) => ariaLabel).sort()).toEqual(legal.sort());
  await POINTERS.mouse(spot(element, square(3, 3)));
  await expect.poll(() => status(element)).toContain(say('grid.outOfReach'));
  await POINTERS.mouse(spot(element, square(2, 4)));
  await expect.poll(() => status(element)).toContain(say('grid.moved', { who: FIRST, across: -2n, up: 1n }));
});

test("the keyboard keeps its place through the computer's move", async () => {
  const element = await board('game="queen" position="7 6"');
  await byKeyboard(spot(element, square(6, 6)), element);
  await expect.poll(() => element.history.at(-1)?.by).toBe('computer');
  expect(spots(element)).toContain(focused(element));
});

test.each([
  ['game="kayles" view="grid"', 'grid', ['heaps']],
  ['game="wythoff" view="track"', 'track', ['heaps', 'grid', 'bar']],
  ['game="race(21, 1..3)" view="bar"', 'bar', ['heaps', 'track']],
  ['game="nim" position="1 2 3" view="coins"', 'coins', ['heaps', 'track', 'bar']],
])('%s is a mistake that lists the views that fit', async (attributes, view, fitting) => {
  const element = await board(attributes);
  expect(textOf(all(element, '[part=error]')[0])).toContain(say('board.unfitView', { view, fitting }));
});

test.each([
  ['queen', '10^18 5'],
  ['nimble', '1000 3'],
  ['chomp', '500 2'],
  ['chocolate', '1000 1000'],
  ['turning-turtles', '3 1000'],
])('%s at %s is too large to draw, and has number fields', async (game, position) => {
  const element = await board(`game="${game}" position="${position}" opponent="human"`);
  expect(spots(element)).toEqual([]);
  expect(sizeFields(element).length).toBeGreaterThan(0);
});

test.each([
  ['game="queen"', say('board.goalSign', { ends: 1, misere: false })],
  ['game="queen" misere', say('board.goalSign', { ends: 1, misere: true })],
  ['game="bean" position="3 4" view="grid"', say('board.goalSign', { ends: 4, misere: false })],
  ['game="race(21, 1..3)"', say('board.goalSquare', { square: 21n, misere: false })],
  ['game="race(21, 1..3)" misere', say('board.goalSquare', { square: 21n, misere: true })],
  ['game="chomp"', say('board.goalPoison')],
  ['game="chomp" misere', say('board.goal', { misere: true })],
  ['game="race(21, 2..3)"', say('board.goal', { misere: false })],
  ['game="nimble"', say('board.goal', { misere: false })],
  ['game="queen" position="500 300"', say('board.goal', { misere: false })],
])('with %s, the board says: %s', async (attributes, goal) => {
  const element = await board(attributes);
  expect(textOf(all(element, '[part=description]')[0])).toContain(goal);
});

test('a long race shows the stretch that its token is on', async () => {
  const element = await board('game="race(1000, 1..9)" position="993" opponent="human"');
  const ends = record(element, 'bean-end');
  await POINTERS.mouse(spot(element, step(1000, 0, true)));
  await expect.poll(() => ends).toHaveLength(1);
});

test.each([
  ['<bean-quiz game="nim" positions="3 4"></bean-quiz>', [3, 4], 7],
  ['<bean-quiz game="wythoff" positions="3 4" view="grid"></bean-quiz>', [3, 4], 1],
  ['<bean-explain game="chomp" position="3 2"></bean-explain>', [3, 2], 5],
  ['<bean-explain game="turning-turtles" position="2 6"></bean-explain>', [2, 6], 6],
])('%s draws its position, with nothing to focus', async (markup, heaps, count) => {
  const element = mount(markup);
  await expect
    .element(page.getByRole('img', { name: say('view.picture', { position: [heaps] }) }))
    .toBeVisible();
  expect(pieces(element)).toHaveLength(count);
  expect(all(element, '[part=heaps] :is([tabindex], button, input)')).toEqual([]);
  expect((await axe.run(element)).violations).toEqual([]);
});

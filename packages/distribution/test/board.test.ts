// The board of heaps as a reader meets it on a phone, with a real finger, mouse and keyboard.
import { moves } from '@bean-game/engine';
import { say } from '@bean-game/messages';
import type { Locator, Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { button, expectText, heapBox, moveButton, openMore, typeMove } from './support/controls';
import { useHost } from './support/host';
import { currentOf, detailsOf } from './support/reader';
import { words } from './support/words';

const host = useHost();
const phone = (attributes: string, width = 390, height = 800): Promise<Page> =>
  host.open(`<bean-game ${attributes}></bean-game>`, {
    viewport: { width, height },
    hasTouch: true,
    reducedMotion: 'reduce',
  });

const pieces = (page: Page): Locator => page.locator('[part=piece]');
const chosen = (page: Page): Locator => page.locator('[data-fate=leaving]');
const piecesOf = (page: Page, heap: number): Locator =>
  page.locator('[part=heap]').nth(heap).locator('[part=piece]');

async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses piece after piece, until they make a move. */
async function movePressing(page: Page, press: (target: Locator) => Promise<void>): Promise<void> {
  for (const piece of await pieces(page).all()) {
    await press(piece);
    if (await moveButton(page).isVisible()) break;
  }
  await press(moveButton(page));
}

async function moveByKeyboard(page: Page): Promise<void> {
  const inFirstHeap = () => heapBox(page, 1).evaluate((field) => field.matches(':focus'));
  if (!(await page.locator('[part=heap] :focus').count())) await page.keyboard.press('Tab');
  while (!(await inFirstHeap())) await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowDown');
  while (!(await moveButton(page).isVisible())) {
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
}

describe.each([
  ['touch', (page: Page) => movePressing(page, (target) => target.tap())],
  ['mouse', (page: Page) => movePressing(page, (target) => target.click())],
  ['keyboard', moveByKeyboard],
])('by %s', (_, makeMove) => {
  test.each([
    ['bean', '2 4'],
    ['nim', '1 2'],
    ['kayles', '3'],
    ['grundy', '5'],
    ['fibonacci-nim', '3'],
    ['chocolate', '1 3'],
  ])('%s at %s is played to its end', async (game, position) => {
    const page = await phone(`game="${game}" position="${position}" view="heaps" opponent="human"`);
    while ((await detailsOf(page, 'bean-end')).length === 0) {
      const from = (await currentOf(page))!;
      await makeMove(page);
      expect([...moves(game, from)]).toContain(await currentOf(page));
    }
    expect([...moves(game, (await currentOf(page))!)]).toEqual([]);
  });
});

describe('choosing', () => {
  test('a choice in one heap stays while the reader chooses in another', async () => {
    const page = await phone('game="(x, y) -> (x - n, y + m) if m < n" position="12 5" opponent="human"');
    for (const piece of [11, 10, 9, 8]) await piecesOf(page, 0).nth(piece).tap();
    await piecesOf(page, 1).first().tap();
    await page.locator('[data-fate=open]').last().tap();
    await moveButton(page).tap();
    expect(await currentOf(page)).toBe('8 8');
  });

  test('two neighbouring pins are chosen by tapping both, and a third is refused with the reason', async () => {
    const page = await phone('game="kayles" opponent="human"');
    for (const pin of [3, 4, 5]) await pieces(page).nth(pin).tap();
    await expectText(page.locator('bean-game'), say('pick.atMost', { most: 2 }));
    expect(await chosen(page).count()).toBe(2);
    await moveButton(page).tap();
    expect(await currentOf(page)).toBe('3 6');
  });

  test.each([390, 320])(
    'at %d px, a tap on a bean takes it, and one between two splits them',
    async (width) => {
      const page = await phone('game="lasker" position="8" opponent="human"', width);
      const [second, third] = await Promise.all([1, 2].map((piece) => centreOf(pieces(page).nth(piece))));
      await page.touchscreen.tap((second.x + third.x) / 2, second.y);
      await moveButton(page).tap();
      expect(await currentOf(page)).toBe('2 6');

      const { x, y } = await centreOf(piecesOf(page, 1).nth(3));
      await page.touchscreen.tap(x, y);
      await moveButton(page).tap();
      expect(await currentOf(page)).toBe('2 5');
    },
  );

  test('a finger sweeps pieces, and the mouse sweeps them free again', async () => {
    const page = await phone('game="nim" position="1 7" opponent="human"');
    const [first, third, sixth] = await Promise.all(
      [0, 2, 5].map((piece) => centreOf(piecesOf(page, 1).nth(piece))),
    );
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [sixth] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => chosen(page).count()).toBe(6);

    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of [third, first]) await page.mouse.move(x, y);
    await page.mouse.up();
    await moveButton(page).click();
    expect(await currentOf(page)).toBe('1 4');
  });

  test('hovering previews what a click would do, and chooses nothing', async () => {
    const page = await phone('game="nim" position="17"');
    await pieces(page).first().hover();
    await expect.poll(() => page.locator('[part=heap]').innerText()).toMatch(/17\D+16/);
    expect([await chosen(page).count(), await moveButton(page).count()]).toEqual([0, 0]);
  });

  test('the move box takes what is taken, or what is left', async () => {
    const page = await phone('game="subtraction(1..3)" position="7" opponent="human"');
    await typeMove(page, 'take 3');
    expect(await currentOf(page)).toBe('4');
    await typeMove(page, '3');
    expect(await currentOf(page)).toBe('3');
  });

  test('a size that is typed on the next turn replaces the last', async () => {
    const page = await phone('game="nim" position="30 40" opponent="human"');
    await heapBox(page, 1).tap();
    for (const size of ['25', '12']) {
      await page.keyboard.type(`${size}\n`);
      expect(await currentOf(page)).toBe(`${size} 40`);
    }
  });
});

describe('the controls', () => {
  test('Undo by keyboard keeps the focus in a short window', async () => {
    const page = await phone('game="nim" position="1 3 5 7" opponent="human"', 390, 200);
    await page.evaluate(() => document.querySelector('bean-game')!.play('1 3 5 0'));
    await button(page, say('board.undo')).press('Enter');
    expect(await currentOf(page)).toBe('1 3 5 7');
    const { y, height } = (await page.locator('button:focus').boundingBox())!;
    expect([y >= 0, Math.floor(y + height) <= 200]).toEqual([true, true]);
  });

  test.each(['board.undo', 'board.restart', 'board.playAgain'] as const)(
    'a second press of %s changes nothing',
    async (id) => {
      const page = await phone('game="nim" position="2 2"');
      await typeMove(page, '0 2');
      await expectText(page.locator('bean-game'), words.board.computerWins);
      const { x, y } = await centreOf(button(page, say(id)));
      for (let press = 0; press < 2; press++) await page.touchscreen.tap(x, y);
      await expectText(page.locator('bean-game'), words.board.yourTurn);
      const state = await page.evaluate(() => document.querySelector('bean-game')!.state);
      expect([await currentOf(page), state]).toEqual(['2 2', '0h']);
    },
  );

  test('none is printed', async () => {
    const page = await phone('game="nim" position="1000 3" hints="ask"');
    await pieces(page).first().tap();
    await openMore(page);
    await page.emulateMedia({ media: 'print' });
    expect([
      await page.locator('button:visible').count(),
      await page.locator('[part=piece]:visible').count(),
    ]).toEqual([0, 3]);
  });
});

test('a misère board says who wins beside any description, and why at the end', async () => {
  const page = await phone('game="nim" position="1" misere description="Take some."');
  await expectText(page.locator('bean-game'), say('board.goal', { misere: true }));
  await typeMove(page, '0');
  await expectText(
    page.locator('bean-game'),
    say('heaps.tookLast', { who: { kind: 'you' }, piece: 'bean', misere: true }),
  );
});

test('five moves, a long name and a whole row of 17 pins are all in view at 320 px', async () => {
  const names = 'Bartholomew Featherstonehaugh-Cholmondeley, Wolfeschlegelsteinhausenbergerdorff';
  const page = await host.open(
    `<bean-game id="bar" game="chocolate" position="3 4" view="heaps" names="${names}"></bean-game>
    <bean-game id="pins" game="kayles" position="17" hints="ask"></bean-game>`,
    { viewport: { width: 320, height: 800 } },
  );
  await pieces(page).first().click();
  await openMore(page.locator('#bar'));
  expect(await page.locator('#bar [aria-pressed]').count()).toBe(5);
  const overflowing = await page
    .locator('[part=frame] *:visible')
    .evaluateAll((nodes) =>
      nodes.flatMap((node) => (node.getBoundingClientRect().right > 312 ? node.outerHTML : [])),
    );
  expect(overflowing).toEqual([]);
  const tops = await page
    .locator('#pins [part=piece]')
    .evaluateAll((pins) => pins.map((pin) => pin.getBoundingClientRect().top));
  expect([tops.length, new Set(tops).size]).toEqual([17, 1]);
});

test('on a phone, the pieces of the usual starts are at least 34 px', async () => {
  const games = ['bean', 'nim', 'subtraction(1..3)', 'wythoff', 'euclid', 'moore(2)', 'staircase', 'kayles'];
  const markup = games.map((game) => `<bean-game game="${game}"></bean-game>`).join('');
  const page = await host.open(markup, { viewport: { width: 390, height: 800 } });
  for (const game of games) {
    const { width, height } = (await page.locator(`[game="${game}"] [part=piece]`).first().boundingBox())!;
    expect(Math.max(width, height), game).toBeGreaterThanOrEqual(34);
  }
});

test('the board has a natural width in a parent that shrinks to fit', async () => {
  const page = await host.open(
    '<div style="display: grid; place-items: center"><bean-game game="nim"></bean-game></div>',
  );
  const widthNow = async () => (await page.locator('[part=frame]').boundingBox())!.width;
  const width = await widthNow();
  expect(width).toBeGreaterThan(320);
  await pieces(page).first().click();
  expect(await widthNow()).toBe(width);
});

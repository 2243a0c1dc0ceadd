import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { useSite } from './site';

const site = useSite();

const press = (within, name) => within.getByRole('button', { name }).first().click();
const says = (within, text) => within.getByText(text).first().waitFor();
const reveal = (page, summary) => page.locator('summary', { hasText: summary }).click();

/** Opens a lesson. `score(id)` is the last score of one of its elements. */
async function openLesson(name, options = {}) {
  const page = await site.open(`lessons/${name}.html`, options);
  await page.evaluate(() => {
    addEventListener('bean-score', ({ target, detail }) =>
      target.setAttribute('data-score', JSON.stringify(detail)),
    );
  });
  const score = (id) =>
    expect.poll(async () => JSON.parse(await page.locator(id).getAttribute('data-score')));
  return { page, score };
}

/** Types the move that `choose` gives for the heaps, until the game is over. */
async function playOut(board, choose) {
  for (;;) {
    const status = board.getByRole('status').getByText(/^Your turn|wins?!$/);
    if (!(await status.textContent()).startsWith('Your turn')) return status.textContent();
    const heaps = (await board.evaluate(({ current }) => current)).split(' ').map(Number);
    const box = board.getByLabel('Type the new position');
    await box.fill(choose(heaps).join(' '));
    await box.press('Enter');
  }
}

/** Answers each cell that a table asks about. */
async function fillIn(table, cells, loses) {
  await table.scrollIntoViewIfNeeded();
  for (let cell = 0; cell < cells; cell++) {
    const asked = await table
      .getByRole('gridcell', { selected: true, name: 'blank' })
      .getAttribute('aria-label');
    const heaps = asked.match(/\d+/g).map(Number);
    await press(table, loses(heaps) ? 'losing' : 'winning');
  }
}

test('a reader works through the bean game', async () => {
  const { page, score } = await openLesson('bean');
  const towardsBand = ([x, y]) => {
    const n = Math.max(Math.floor((Math.abs(x - y) + 1) / 3), 1);
    return x > y ? [x - 2 * n, y + n] : [x + n, y - 2 * n];
  };
  const careless = page.locator('#careless');
  await careless.getByLabel('Type the new position').fill('13 23');
  await press(careless, 'Confirm');
  await says(careless, /Computer: .* → /);

  await page.locator('#steps').scrollIntoViewIfNeeded();
  await press(page.locator('#steps'), 'Next');
  await says(page.locator('#steps'), 'it has no move');
  await fillIn(page.locator('#fill'), 25, ([x, y]) => Math.abs(x - y) <= 1);
  await score('#fill').toEqual({ score: 25, total: 25 });

  const claim = page.locator('#claim');
  for (const [text, verdict] of [
    ['x = y', 'leaves out (0, 1)'],
    ['|x - y| <= 1', 'Proved'],
  ]) {
    await claim.getByRole('textbox').fill(text);
    await press(claim, 'Prove');
    await says(claim, verdict);
  }
  await score('#claim').toEqual({ score: 1, total: 1 });

  await reveal(page, 'should you choose');
  await says(page.locator('#return'), 'A winning move is to (15, 14)');

  await reveal(page, 'Where does it fail');
  const strategy = page.locator('#strategy');
  await says(strategy, 'no move at (0, 2)');
  const rule = strategy.getByLabel('strategy');
  await rule.fill((await rule.inputValue()).replace('x - y', 'x - y + 1'));
  await press(strategy, 'Prove');
  await score('#strategy').toEqual({ score: 1, total: 1 });

  await press(page.locator('#perfect'), 'Let computer start');
  await says(page.locator('#perfect'), /Computer: .* → /);
  expect(await playOut(page.locator('#perfect'), towardsBand)).toBe('You win!');
  await score('#perfect').toEqual({ score: 1, total: 1 });
});

test('a reader works through Nim', async () => {
  const { page, score } = await openLesson('nim');
  const nimSum = (heaps) => heaps.reduce((a, b) => a ^ b);
  const balance = (heaps) => {
    const index = heaps.findIndex((heap) => (heap ^ nimSum(heaps)) < heap);
    return heaps.with(index, heaps[index] ^ nimSum(heaps));
  };
  expect(await playOut(page.locator('#coins'), ([heap]) => [heap - (heap % 4)])).toBe('You win!');
  await fillIn(page.locator('#fill'), 10, ([heap]) => heap % 4 === 0);
  await score('#fill').toEqual({ score: 10, total: 10 });

  await reveal(page, 'put back to 0');
  await says(page.locator('#restore'), '3 xor 2 = 1');
  expect(await playOut(page.locator('#nim'), balance)).toBe('You win!');
  await says(page.locator('#restore'), '(0, 0, 0) is losing');
  expect(await playOut(page.locator('#copycat'), ([, y]) => [0, y])).toBe('You win!');

  await reveal(page, 'a row of 4');
  await says(page.locator('#row-of-four'), 'the mex is 1');

  const kaylesMoves = { 14: [6, 6], '2,7': undefined, '3,5': [3, 3] };
  for (const [id, total, winningMove] of [
    ['#nim-quiz', 4, (heaps) => nimSum(heaps) && balance(heaps)],
    ['#kayles-quiz', 3, (heaps) => kaylesMoves[heaps]],
  ]) {
    const quiz = page.locator(id);
    for (let question = 0; question < total; question++) {
      const move = winningMove((await quiz.locator('.position').textContent()).match(/\d+/g).map(Number));
      await press(quiz, move ? 'I win' : 'I lose');
      if (move) {
        await quiz.getByRole('textbox').fill(move.join(' '));
        await press(quiz, 'Check');
      }
      await press(quiz, 'Next');
    }
    await score(id).toEqual({ score: total, total });
  }
});

describe.each(['bean', 'nim'])('on a phone, the %s lesson', (name) => {
  test('hides its answers, fits the screen with them shown, and has no mistake or barrier', async () => {
    const { page } = await openLesson(name, { viewport: { width: 320, height: 640 } });
    expect(await page.locator('details[open]').count()).toBe(0);
    for (const summary of await page.locator('summary').all()) await summary.click();
    for (const table of await page.locator('bean-table').all()) {
      await table.scrollIntoViewIfNeeded();
      await table.locator('[aria-busy="false"]').waitFor();
    }
    expect(await page.locator('[part="error"]').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(axe.source);
    expect(await page.evaluate('axe.run().then(({ violations }) => violations)')).toEqual([]);
  });
});

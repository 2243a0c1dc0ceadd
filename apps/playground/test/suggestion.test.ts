import { expect, test } from 'vitest';
import { useSite } from './site';

const site = useSite();

test.each([
  ['x -> x - n, n <= 3', 'x -> x - n if n <= 3'],
  ['symmetric (x, y) -> (x - n*y, y)', 'symmetric (x, y) -> (x - n*y, y) if y > 0'],
])('the workbench mends %j with a button, which can be undone', async (typed, meant) => {
  const page = await site.open('workbench.html');
  const editor = page.getByRole('textbox', { name: 'Rules' });
  const button = page.locator('#verdict').getByRole('button');
  await editor.fill(typed);
  await button.click();
  await expect.poll(() => page.locator('bean-game').getAttribute('game')).toBe(meant);
  expect(await editor.innerText()).toBe(meant);
  expect(await button.count()).toBe(0);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => editor.innerText()).toBe(typed);
});

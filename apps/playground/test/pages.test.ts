import { button, typeMove } from '@bean-game/distribution/testing/controls';
import axe from 'axe-core';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { SITE } from '../build/server';
import { STARTERS } from '../src/builder/kinds';
import { writeLink } from '../src/links/link';
import { blankHost } from './authoring';
import { currentOf, movesMade } from './playing';
import { useSite } from './site';

const site = useSite();
const PAGES = readdirSync(SITE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.html'))
  .map((name) => name.replaceAll(path.sep, '/'));

test('every released address is there', () => {
  const pages = ['index', 'gallery', 'workbench', 'builder', 'sheet', 'lessons/bean', 'lessons/nim'];
  expect(PAGES).toEqual(expect.arrayContaining(pages.map((name) => `${name}.html`)));
});

test("a page's own script runs from a file, and in a sandboxed frame", async () => {
  const page = await site.open(pathToFileURL(path.join(SITE, 'workbench.html')).href);
  await typeMove(page, '7 13');
  await expect.poll(() => movesMade(page.locator('bean-game'))).toBe(2);

  const host = await blankHost();
  await host.upload(
    'index.html',
    `<iframe sandbox="allow-scripts" src="${site.url('workbench.html')}"></iframe>`,
  );
  await page.goto(host.url);
  await expect.poll(() => currentOf(page.frameLocator('iframe').locator('bean-game'))).toBe('9 12');
});

test.each(PAGES)(
  '%s has no axe finding in light or dark, fits a phone, and has no broken link',
  async (name) => {
    const link = /^(sheet|builder)/.test(name) ? writeLink(STARTERS['A five-question homework']()) : '';
    // Tables start when they are seen, so the window is as tall as any page.
    const page = await site.open(name + link, { viewport: { width: 320, height: 16_000 } });
    await page.locator('bean-game [part=frame], li svg').last().waitFor();
    await page.evaluate(() =>
      document.querySelectorAll('details').forEach((each) => each.setAttribute('open', '')),
    );
    await page.evaluate(axe.source);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const findings = await page.evaluate(async (isRepeat) => {
        const options = {
          resultTypes: ['violations'],
          runOnly: isRepeat ? ['color-contrast', 'link-in-text-block'] : undefined,
        };
        const { violations } = await window.axe.run(options);
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      }, colorScheme === 'dark');
      expect(findings, colorScheme).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const links = await page
      .locator('a[href]')
      .evaluateAll((all) => all.map((each) => each.href.split('#')[0]));
    const local = links.filter((each) => new URL(each).hostname === '127.0.0.1');
    const isThere = (each: string) =>
      each.startsWith(site.url()) && existsSync(path.join(SITE, each.slice(site.url().length)));
    expect(local.filter((each) => !isThere(each))).toEqual([]);
  },
);

test('the front page counts the losing positions among a trillion', async () => {
  const page = await site.open();
  await page.getByRole('button', { name: 'Solve', exact: true }).click();
  // The three diagonals with |x - y| <= 1 hold 10^6 + 2 (10^6 - 1) cells.
  await expect.poll(() => page.locator('#large-solve').innerText()).toMatch(/2,999,998\D+1,000,000,000,000/);
  await page.getByLabel('Every heap below').fill('lots');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('#large-solve').innerText()).toContain('"lots"');
});

test('the board is playable during a long solve, which shows its progress and can be cancelled', async () => {
  const game = 'symmetric (x, y) -> (x - n, y) if gcd(x + y, n) = 1';
  const page = await site.open(`workbench.html${writeLink({ game, position: '1 1', large: '5000' })}`);
  const [panel, board] = [page.locator('#large-solve'), page.locator('bean-game')];
  await panel.getByRole('button', { name: 'Solve' }).click();
  await expect.poll(() => panel.locator('progress').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await typeMove(board, '0 1');
  await expect.poll(() => currentOf(board)).toBe('0 0');
  const cancel = button(panel, 'Cancel');
  expect(await cancel.isEnabled()).toBe(true);
  await cancel.click();
  expect(await cancel.isEnabled()).toBe(false);
  expect(await panel.locator('progress').evaluate((bar) => bar.value)).toBe(0);
});

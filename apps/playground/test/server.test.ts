import { expect, onTestFinished, test } from 'vitest';
import { serveFolder, SITE } from '../build/server';

test('the server takes a later port when its own is busy, and serves only the site', async () => {
  const first = await serveFolder(SITE);
  onTestFinished(first.close);
  const port = Number(new URL(first.url).port);
  const second = await serveFolder(SITE, port);
  onTestFinished(second.close);
  expect(Number(new URL(second.url).port)).toBeGreaterThan(port);
  expect(await (await fetch(second.url)).text()).toContain('<bean-game');
  for (const path of ['missing.html', '..%2Fpackage.json', '%']) {
    expect((await fetch(second.url + path)).status).toBe(404);
  }
});

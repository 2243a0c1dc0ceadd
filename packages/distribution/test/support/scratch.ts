import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';
import { SCRIPT } from './script';

/** A folder outside the checkout that lasts for one test file. */
export function useScratchFolder(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'bean-game-test-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Saves a page beside a copy of the script, and gives its file:// address. */
export function savePage(folder: string, markup: string): string {
  writeFileSync(path.join(folder, 'bean-game.js'), SCRIPT);
  writeFileSync(path.join(folder, 'page.html'), markup);
  return pathToFileURL(path.join(folder, 'page.html')).href;
}

/** What an author does with the builder's outputs. */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from 'playwright';
import { onTestFinished } from 'vitest';
import { serveFolder } from '../build/server';

export interface Host {
  readonly url: string;
  /** Gives the file's path on disk. */
  upload(name: string, content: string | Uint8Array): Promise<string>;
}

/** An empty site on an origin of its own, which lasts for one test. */
export async function blankHost(): Promise<Host> {
  const folder = await mkdtemp(path.join(tmpdir(), 'bean-game-host-'));
  const served = await serveFolder(folder);
  onTestFinished(async () => {
    await served.close();
    await rm(folder, { recursive: true });
  });
  return {
    url: served.url,
    async upload(name, content) {
      await writeFile(path.join(folder, name), content);
      return path.join(folder, name);
    },
  };
}

export async function download(page: Page, label: string): Promise<{ name: string; content: Buffer }> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText(label, { exact: true }).click(),
  ]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

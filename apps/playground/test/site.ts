import { setPace } from '@bean-game/distribution/testing/pace';
import { findChromium } from '@bean-game/web-components/testing/chromium';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serveFolder, SITE, type Served } from '../build/server';

export interface Site {
  /** The address of a page of the built site, such as `lessons/nim.html`. */
  url(path?: string): string;
  /** Opens a page of the site, or a whole address, in a fresh browser context that lasts for one test. */
  open(path?: string, options?: BrowserContextOptions): Promise<Page>;
}

/**
 * Serves the built site from a sub-path, and starts a browser, for the tests of one file. A test fails if one of its
 * pages throws, asks for a file that is missing, or asks for anything that is not on this machine.
 */
export function useSite(): Site {
  let served: Served;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    served = await serveFolder(SITE, 0, '/some/sub-path/');
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), served.close()]));

  const url = (path = ''): string => new URL(path, served.url).href;
  return {
    url,
    async open(path, options) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      await setPace(context, 0);
      await context.route(
        ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
        (route) => {
          faults.push(`outside request: ${route.request().url()}`);
          return route.abort();
        },
      );
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('response', (response) => {
        if (response.status() >= 400 && !response.url().endsWith('favicon.ico')) {
          faults.push(`missing: ${response.url()}`);
        }
      });
      const page = await context.newPage();
      await page.goto(url(path));
      return page;
    },
  };
}

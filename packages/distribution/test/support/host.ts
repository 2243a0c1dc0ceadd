import { findChromium } from '@bean-game/web-components/testing/chromium';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { setPace } from './pace';
import { startServer, type Server } from './server';

export const SCRIPT_TAG = '<script src="/bean-game.js"></script>';

export interface VisitOptions extends BrowserContextOptions {
  /** Multiplies the computer's pauses. It is 0, unless a test has to act during one. */
  readonly pace?: number;
}

export interface PageOptions extends VisitOptions {
  /** In place of the script's tag. */
  readonly head?: string;
  /** A content security policy. */
  readonly policy?: string;
}

export interface Host {
  readonly server: Server;
  /** Uncaught errors and requests that leave this machine. A test fails if it leaves any here. */
  readonly faults: string[];
  /** Opens an address in a browser context that lasts for one test. */
  visit(address: string, options?: VisitOptions): Promise<Page>;
  /** Serves and opens an article that holds this markup. */
  open(body: string, options?: PageOptions): Promise<Page>;
}

declare global {
  /** What the page has seen, from before its first script. */
  var seen: {
    events: { type: string; detail: unknown }[];
    violations: string[];
    workerMessages: unknown[];
  };
}

export const article = (body: string, head = SCRIPT_TAG): string =>
  `<!doctype html><html lang="en"><title>Beans</title>${head}<main><h1>Beans</h1>${body}</main></html>`;

/** Starts a server and Chromium for the tests of one file. */
export function useHost(...flags: string[]): Host {
  let server: Server;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    server = await startServer();
    browser = await chromium.launch({ executablePath: findChromium(), args: flags });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  const visit: Host['visit'] = async (address, { pace = 0, ...options } = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await context.addInitScript(watchPage);
    await setPace(context, pace);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
  return {
    get server() {
      return server;
    },
    faults,
    visit,
    open: (body, { head, policy, ...options } = {}) =>
      visit(
        server.put('/', article(body, head), policy ? { 'content-security-policy': policy } : {}),
        options,
      ),
  };
}

function watchPage(): void {
  globalThis.seen = { events: [], violations: [], workerMessages: [] };
  for (const type of ['bean-move', 'bean-end', 'bean-score', 'bean-error'] as const)
    document.addEventListener(type, ({ detail }) => seen.events.push({ type, detail }));
  document.addEventListener('securitypolicyviolation', (event) =>
    seen.violations.push(event.effectiveDirective),
  );
  globalThis.Worker = class extends Worker {
    constructor(...given: ConstructorParameters<typeof Worker>) {
      super(...given);
      this.addEventListener('message', ({ data }) => seen.workerMessages.push(data));
    }
  };
}

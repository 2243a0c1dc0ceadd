import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { savePage, useScratchFolder } from '../support/scratch';
import { startServer, type Server } from '../support/server';
import { biggestMove, isLosing, movesFrom } from '../support/truth';
import type { Driver } from './driver';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';
import { words } from '../support/words';

declare const workerMessages: number;

/** Counts the messages from workers, since solving would also succeed without one. */
const COUNTER = `<script>
  let workerMessages = 0;
  Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', () => workerMessages++);
    }
  };
</script>`;

const folder = useScratchFolder();
let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

describe.each([
  { name: 'Firefox', start: startFirefox },
  { name: 'WebKit', start: startWebKit },
])('$name', ({ start }) => {
  let browser: Driver;
  beforeAll(async () => {
    browser = await start();
    return () => browser.close();
  });

  test('plays a whole game from a file on disk, against a worker', async () => {
    await browser.visit(
      savePage(
        folder,
        `${COUNTER}<script src="bean-game.js"></script><bean-game style="--bean-pace: 0"></bean-game>`,
      ),
    );
    const history = () => browser.evaluate(() => document.querySelector('bean-game')!.history);
    const focusMoveBox = () =>
      browser.evaluate(() =>
        document
          .querySelector('bean-game')!
          .shadowRoot!.querySelector<HTMLElement>('[part=frame] input:not([part=heaps] input)')!
          .focus(),
      );
    await expect
      .poll(() =>
        browser.evaluate(() => Boolean(document.querySelector('bean-game')!.shadowRoot?.firstElementChild)),
      )
      .toBe(true);
    await browser.evaluate(() =>
      document.querySelector('bean-game')!.shadowRoot!.querySelector<HTMLElement>('[aria-expanded]')!.click(),
    );
    for (let position = '19 20', moves = 2; movesFrom(position).length > 0; moves += 2) {
      await focusMoveBox();
      await browser.enter(biggestMove(position));
      await expect.poll(history).toHaveLength(moves);
      position = (await history()).at(-1)!.to;
      expect(isLosing(position)).toBe(true);
    }
    expect(
      await browser.evaluate(() => document.querySelector('bean-game')!.shadowRoot!.textContent),
    ).toContain(words.board.computerWins);
    expect(await browser.evaluate(() => workerMessages)).toBeGreaterThan(0);
  });

  test('solves in the background, cancels, and keeps an error whole', async () => {
    await browser.visit(server.put('/', `${COUNTER}<script src="/bean-game.js"></script>`));
    const found = await browser.evaluate(async () => {
      const solver = BeanGame.createSolver();
      const controller = new AbortController();
      const slow = {
        size: 1000,
        show: 'grundy',
        signal: controller.signal,
        onProgress: () => controller.abort(),
      } as const;
      const cancelled = await solver
        .table('(x, y) -> (x - a, y - b) if (a*a + b*y) mod 7 = 3', slow)
        .catch(({ name }) => name);
      const grid = await solver.table('nim', { size: 512, heaps: 2, show: 'grundy' });
      const mistake = await solver.solve('no such game', '1').catch(({ code }) => code);
      return { cancelled, grundy: grid.at([300, 411]), mistake, usedWorker: workerMessages > 0 };
    });
    expect(found).toEqual({
      cancelled: 'AbortError',
      grundy: 300 ^ 411,
      mistake: 'unknown-game',
      usedWorker: true,
    });
  });

  test.each(['blob:', "'none'"])(
    'shows the other elements under a strict policy with worker-src %s',
    async (workers) => {
      const markup = `<!doctype html><script src="/bean-game.js"></script>
      <bean-table size="100" position="40 41"></bean-table><bean-explain game="nim" position="3 4 5"></bean-explain>
      <bean-proof claim="|x - y| <= 1"></bean-proof><bean-quiz></bean-quiz>`;
      const policy = `default-src 'none'; script-src 'self'; worker-src ${workers}`;
      await browser.visit(server.put('/', markup, { 'content-security-policy': policy }));
      const texts = () =>
        browser.evaluate(() =>
          [...document.body.children].map((element) => element.shadowRoot?.textContent?.replace(/\s+/g, ' ')),
        );
      await expect
        .poll(texts)
        .toEqual(
          [
            words.table.verdict([40, 41], 'losing'),
            '(1, 4, 5)',
            words.proof.proved,
            words.quiz.question(1, 5),
          ].map((text) => expect.stringContaining(text)),
        );
    },
  );
});

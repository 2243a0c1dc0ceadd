import { findChromium } from '@bean-game/web-components/testing/chromium';
import type { Solver } from '@bean-game/worker';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { DIST } from './measure';
import type { Job } from './workloads';

/** All in milliseconds. */
export interface Smoothness {
  /** The longest gap between 4 ms timers on the page, so no task was longer. */
  readonly longestTask: number;
  /** The slowest of the short questions asked of the same worker during the job, as a board's are. */
  readonly slowestReply: number;
  /** From a cancel until the worker has read it, which an answer to the next question shows. */
  readonly cancel: number;
  readonly whole: number;
}

/** Runs in the page, so it may use nothing from outside itself. */
async function observe({ game, size, ...options }: Job): Promise<Smoothness> {
  const solver = (globalThis as unknown as { BeanGame: { createSolver(): Solver } }).BeanGame.createSolver();
  const timed = async (work: Promise<unknown>, start = performance.now()): Promise<number> =>
    work.then(() => performance.now() - start);
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const reply = (): Promise<number> => timed(solver.solve('bean', [9, 25]));
  const run = (signal?: AbortSignal): Promise<unknown> =>
    size === undefined
      ? solver.period(game, { ...options, signal })
      : solver.table(game, { ...options, size, signal });
  await reply();

  let [longestTask, lastTick, slowestReply, whole] = [0, performance.now(), 0, 0];
  const ticker = setInterval(
    () => (longestTask = Math.max(longestTask, -lastTick + (lastTick = performance.now()))),
    4,
  );
  const controller = new AbortController();
  run(controller.signal).catch(() => undefined);
  await pause(60);
  controller.abort();
  const cancel = await reply();

  solver.close();
  await reply();
  const running = timed(run()).then((ms) => (whole = ms));
  for (await pause(10); whole === 0; await pause(10)) slowestReply = Math.max(slowestReply, await reply());
  await running;
  clearInterval(ticker);
  solver.close();
  return { longestTask, slowestReply, cancel, whole };
}

/** Runs each job in Chromium, from the one-file script, on a page that also holds a board. */
export async function* inBrowser(jobs: readonly Job[]): AsyncGenerator<Smoothness> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const job of jobs) {
      const page = await browser.newPage();
      // tsx wraps each named function in a call to this.
      await page.setContent('<script>__name = (fn) => fn</script><bean-game></bean-game>');
      await page.addScriptTag({ path: fileURLToPath(new URL('bean-game.js', DIST)) });
      yield await page.evaluate(observe, job);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

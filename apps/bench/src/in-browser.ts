import { findChromium } from '@bean-game/web-components/testing/chromium';
import type { Solver } from '@bean-game/worker';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { DIST } from './measure';
import type { Job, Workload } from './workloads';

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
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const reply = (): Promise<number> => timed(() => solver.solve('bean', [9, 25]));
  const run = (signal?: AbortSignal): Promise<unknown> =>
    size === undefined
      ? solver.period(game, { ...options, signal })
      : solver.table(game, { ...options, size, signal });
  await reply();

  let longestTask = 0;
  let lastTick = performance.now();
  const ticker = setInterval(() => {
    const now = performance.now();
    longestTask = Math.max(longestTask, now - lastTick);
    lastTick = now;
  }, 4);

  const controller = new AbortController();
  run(controller.signal).catch(() => undefined);
  await pause(60);
  controller.abort();
  const cancel = await reply();

  // A new worker has nothing cached from the cancelled run.
  solver.close();
  await reply();
  let isRunning = true;
  const running = timed(run).finally(() => {
    isRunning = false;
  });
  let slowestReply = 0;
  await pause(10);
  while (isRunning) {
    slowestReply = Math.max(slowestReply, await reply());
    await pause(10);
  }
  const whole = await running;
  clearInterval(ticker);
  solver.close();
  return { longestTask, slowestReply, cancel, whole };
}

/** Runs each job in Chromium, from the one-file script, on a page that also holds a board. */
export async function* inBrowser(
  workloads: readonly Workload[],
): AsyncGenerator<{ name: string; smoothness: Smoothness }> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const { name, full } of workloads) {
      const page = await browser.newPage();
      // tsx wraps each named function in a call to this.
      await page.setContent('<script>__name = (fn) => fn</script><bean-game></bean-game>');
      await page.addScriptTag({ path: fileURLToPath(new URL('bean-game.js', DIST)) });
      yield { name, smoothness: await page.evaluate(observe, full) };
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { button, expectSettled, expectText } from './support/controls';
import { useHost } from './support/host';
import { detailsOf, expectBeanTable } from './support/reader';
import { words } from './support/words';

const host = useHost();

/** No shortcut is known for these rules, and their table takes minutes. */
const SLOW = {
  game: '(x, y) -> (x - a, y - b) if (a*a + b*y) mod 7 = 3',
  size: 1000,
  show: 'grundy',
} as const;
const SLOW_TABLE = `<bean-table game="${SLOW.game}" size="${SLOW.size}" show="${SLOW.show}"></bean-table>`;

/** Whether the page's worker takes a turn of work in a quarter of a second. It posts to itself before each. */
const isWorking = (page: Page) =>
  page.workers()[0].evaluate(async () => {
    const { postMessage } = MessagePort.prototype;
    let turns = 0;
    MessagePort.prototype.postMessage = function (message: unknown) {
      turns++;
      postMessage.call(this, message);
    };
    await new Promise((resolve) => setTimeout(resolve, 250));
    MessagePort.prototype.postMessage = postMessage;
    return turns > 0;
  });

/** Starts the slow table on a solver of its own, and waits until it has reported progress. */
const startSlowSolve = (page: Page) =>
  page.evaluateHandle(async ({ game, ...options }) => {
    const solver = BeanGame.createSolver();
    const controller = new AbortController();
    let failure!: Promise<{ name: string; code: unknown; message: string } | undefined>;
    await new Promise((onProgress) => {
      failure = solver.table(game, { ...options, signal: controller.signal, onProgress }).then(
        () => undefined,
        ({ name, code, message }) => ({ name, code, message }),
      );
    });
    return { solver, controller, failure };
  }, SLOW);

test('thirty elements share one worker, which starts on first need', async () => {
  const page = await host.open('<bean-game opponent="human"></bean-game>', {
    viewport: { width: 1500, height: 4000 },
    reducedMotion: 'reduce',
  });
  await expectSettled(page);
  expect(page.workers()).toHaveLength(0);
  let started = 0;
  page.on('worker', () => started++);
  const sizes = [3, 4, 5, 6, 7, 8];
  const markup = sizes.map(
    (n) => `<div id="set${n}"><bean-game position="0 ${3 * n}" first="computer"></bean-game>
      <bean-table size="${n}"></bean-table><bean-explain position="${n} ${n}"></bean-explain>
      <bean-proof game="subtraction(1..${n})" claim="x mod ${n + 1} = 0"></bean-proof><bean-quiz count="${n}"></bean-quiz></div>`,
  );
  await page.evaluate((markup) => {
    document.body.innerHTML = `<div style="columns: 3">${markup}</div>`;
  }, markup.join(''));
  for (const n of sizes) {
    const child = (tag: string) => page.locator(`#set${n} > ${tag}`);
    await expectText(child('bean-game'), `(${n}, ${n})`);
    await expectBeanTable(child('bean-table'), n);
    await expectText(child('bean-explain'), `(${n}, ${n})`);
    await expectText(child('bean-proof'), words.proof.proved);
    await expectText(child('bean-quiz'), words.quiz.question(1, n));
  }
  expect(started).toBe(1);
});

describe('cancelling', () => {
  test('a signal stops the work, and short questions pass a long one', async () => {
    const page = await host.open('');
    const job = await startSlowSolve(page);
    expect((await job.evaluate(({ solver }) => solver.solve('bean', [19, 20]))).outcome).toBe('losing');
    await expect.poll(() => isWorking(page)).toBe(true);
    await job.evaluate(({ controller }) => controller.abort());
    expect(await job.evaluate(({ failure }) => failure)).toMatchObject({ name: 'AbortError' });
    await expect.poll(() => isWorking(page)).toBe(false);
  });

  test('without a worker, the page still answers the Cancel button', async () => {
    const page = await host.open(SLOW_TABLE, { policy: "worker-src 'none'" });
    await button(page, words.cancel).click();
    await button(page, words.table.solve).waitFor();
    expect(await page.evaluate(() => seen.workerMessages)).toEqual([]);
  });

  test("a table's work stops when the reader cancels it, and when it is removed", async () => {
    const page = await host.open(SLOW_TABLE);
    await button(page, words.cancel).click();
    await expect.poll(() => isWorking(page)).toBe(false);
    await button(page, words.table.solve).click();
    await expect.poll(() => isWorking(page)).toBe(true);
    await page.locator('bean-table').evaluate((table) => table.remove());
    await expect.poll(() => isWorking(page)).toBe(false);
  });
});

describe('a dead worker', () => {
  test('that went in silence fails its questions, and the next starts another', async () => {
    const page = await host.open('');
    const job = await startSlowSolve(page);
    const [dead] = page.workers();
    await dead.evaluate(() => {
      setTimeout(() => close());
    });
    expect(await job.evaluate(({ failure }) => failure)).toMatchObject({
      name: 'BeanGameError',
      code: 'worker-failed',
      message: expect.stringMatching(/\w/),
    });
    expect((await job.evaluate(({ solver }) => solver.solve('nim', [1, 2, 3]))).outcome).toBe('losing');
    expect(page.workers().filter((worker) => worker !== dead)).toHaveLength(1);
  });

  test('that crashed is reported in place, and the element works again', async () => {
    const page = await host.open(SLOW_TABLE);
    const table = page.locator('bean-table');
    await button(page, words.cancel).waitFor();
    await page.workers()[0].evaluate(() => reportError(new Error('A crash made by this test')));
    await expect.poll(() => detailsOf(page, 'bean-error')).toMatchObject([{ code: 'worker-failed' }]);
    const [{ message }] = (await detailsOf(page, 'bean-error')) as { message: string }[];
    await expectText(table, message);
    await table.evaluate((table) => {
      Object.assign(table, { game: 'bean', size: 5, show: 'outcome' });
    });
    await expectBeanTable(table, 5);
    expect(host.faults.splice(0).filter((fault) => !fault.includes('made by this test'))).toEqual([]);
  });
});

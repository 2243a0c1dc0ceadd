// No old browser can be installed, so the code is checked against MDN's data, and run in a Chromium made to look old.
import type { Identifier } from '@mdn/browser-compat-data';
import { build } from 'esbuild';
import path from 'node:path';
import { expect, test } from 'vitest';
import {
  api,
  BROWSERS,
  javascript,
  lacks,
  newBuiltInsIn,
  newCssFeatures,
  type Browser,
} from './support/compatibility';
import { expectText } from './support/controls';
import { filesIn } from './support/docs';
import { useHost } from './support/host';
import { detailsOf, EVERY_ELEMENT, expectDrawn, TAGS, useEveryElement } from './support/reader';
import { ROOT, SCRIPT } from './support/script';

const host = useHost();

const SHIPPED = [
  ...['messages', 'engine', 'worker', 'web-components'].map((name) => `packages/${name}/src`),
  'apps/playground/src',
];

/** The newer built-ins that may be used. */
const PROVIDED_FOR = [
  // Polyfilled.
  /^Array\.(toSorted|toReversed|toSpliced|with)$/,
  // Used only where they are found.
  /\.(adoptedStyleSheets|replaceSync|roundRect)$/,
  // Safari lacks these only where there is no touch screen.
  /^Touch/,
  // Without it, a stale result in the workbench can still be focused.
  /^HTMLElement\.inert$/,
];

const newCss = newCssFeatures();

test('no built-in is used that the oldest browsers lack', () => {
  const used = [...newBuiltInsIn(SHIPPED)];
  expect(used.map(([name]) => name)).toContain('Array.toSorted');
  expect(used.filter(([name]) => !PROVIDED_FOR.some((pattern) => pattern.test(name)))).toEqual([]);
});

/** Code that deletes every standard global and member that a browser lacks. */
function codeToAge(browser: Browser): string {
  const owners = Object.entries<Identifier>({ ...api, ...javascript.builtins });
  const missing = owners.map(([name, owner]) => ({
    name,
    isMissing: lacks(browser, owner),
    members: Object.keys(owner).filter((member) => member !== '__compat' && lacks(browser, owner[member])),
  }));
  return `for (const { name, isMissing, members } of ${JSON.stringify(missing)}) {
    const owner = name === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : globalThis[name];
    for (const member of owner ? members : []) {
      delete owner[member.replace(/_static$/, '')];
      delete owner.prototype?.[member];
    }
    if (isMissing) delete globalThis[name];
  }`;
}

/** Runs in the page. It misspells newer CSS on its way to the browser, which then drops it as an old one would. */
function hideCss(spellings: string[]): void {
  if (typeof document === 'undefined') return;
  const misspell = (sheet: string) =>
    spellings.reduce((text, spelling) => {
      const isUnit = /^[a-z]+$/.test(spelling);
      const pattern = `${isUnit ? '(?<=\\d)' : ''}${spelling.replace('(', '\\(')}`;
      return text.replace(new RegExp(pattern, 'g'), spelling.replace(/[a-z]/, 'unknown-$&'));
    }, sheet);
  const { supports } = CSS;
  CSS.supports = (condition: string) => supports(misspell(condition));
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (sheet) {
    replaceSync.call(this, misspell(sheet));
  };
  Object.defineProperty(HTMLStyleElement.prototype, 'textContent', {
    set(sheet: string) {
      this.replaceChildren(misspell(sheet));
    },
  });
}

/** The code goes inside the function whose text starts the worker, so that it runs there too. */
function headWith(code: string): string {
  const changed = SCRIPT.toString().replace('function beanGameScript() {', (opening) => opening + code);
  return `<script src="${host.server.put('/old.js', changed)}"></script>`;
}

test.for(BROWSERS)(
  'every element works and has a sound shape with only what the oldest %s has',
  async (browser) => {
    expect([...newCss.keys()]).toContain('color-mix(');
    const page = await host.open(
      `${EVERY_ELEMENT}<bean-table id="large" size="300" position="3 4"></bean-table>`,
      {
        head: headWith(`(${hideCss})(${JSON.stringify([...newCss.keys()])}); ${codeToAge(browser)}`),
        viewport: { width: 768, height: 1024 },
      },
    );
    expect(await page.evaluate(() => 'canParse' in URL)).toBe(false);
    for (const part of ['#board [part=piece]', '#table [part=cell]']) {
      const box = (await page.locator(part).first().boundingBox())!;
      for (const side of [box.width, box.height]) {
        expect(side, part).toBeGreaterThan(12);
        expect(side, part).toBeLessThan(100);
      }
    }
    await useEveryElement(page);
    await expectDrawn(page.locator('#large'));
    expect(await page.evaluate(() => seen.workerMessages.length)).toBeGreaterThan(0);
    for (const frame of await page.locator('main > * > [part=frame]').all()) {
      expect(await frame.evaluate((frame) => getComputedStyle(frame).borderTopWidth)).toBe('1px');
      // The tallest is a proof with its argument.
      const { width, height } = (await frame.boundingBox())!;
      expect(width).toBeGreaterThan(300);
      expect(height).toBeLessThan(2000);
    }
  },
);

const LOOK_BEHIND = /\(\?<[=!]/;

test('no regular expression looks behind, which Safari cannot before 16.4', () => {
  const sources = SHIPPED.flatMap((folder) => filesIn(folder, '.ts')).filter(
    ({ name }) => !name.endsWith('.test.ts'),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter(({ text }) => LOOK_BEHIND.test(text)).map(({ name }) => name)).toEqual([]);
  // The script also holds other people's code.
  expect(LOOK_BEHIND.test(SCRIPT.toString())).toBe(false);
});

/** The build leaves any look-behind to the constructor, so this meets those written as literals too. */
const WITHOUT_LOOK_BEHIND = `globalThis.RegExp = new Proxy(RegExp, {
  construct(Native, given) {
    if (${LOOK_BEHIND}.test(given[0])) throw new SyntaxError('No look-behind');
    return new Native(...given);
  },
});`;

test('without look-behind, a game is played, and a mistake is shown with its suggestion', async () => {
  const page = await host.open(
    `${EVERY_ELEMENT}<bean-game id="mistaken" game="x -> x - n, n is odd" position="5"></bean-game>`,
    { head: headWith(WITHOUT_LOOK_BEHIND) },
  );
  await expect(page.evaluate(() => new RegExp('(?<=a)'))).rejects.toThrow('No look-behind');
  await expectText(page.locator('#mistaken'), 'x - n if n mod 2 = 1');
  expect(await detailsOf(page, 'bean-error')).toHaveLength(1);
  await page.evaluate(() => seen.events.splice(0));
  await useEveryElement(page);
});

test.for(BROWSERS)('the modules answer with only what the oldest %s has', async (browser) => {
  const { outputFiles } = await build({
    stdin: {
      contents: "import './elements.js'; export * from './worker.js';",
      resolveDir: path.join(ROOT, 'dist'),
    },
    bundle: true,
    globalName: 'BeanGame',
    write: false,
  });
  const age = codeToAge(browser);
  const ageWorkers = `globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super([${JSON.stringify(age)}, ...parts], options);
    }
  };`;
  const address = host.server.put('/modules.js', age + ageWorkers + outputFiles[0].text);
  const page = await host.open(EVERY_ELEMENT, {
    head: `<meta charset="utf-8"><script src="${address}"></script>`,
  });
  await useEveryElement(page);
  const solution = await page.evaluate(() => BeanGame.createSolver().solve('subtraction(4, 1, 3)', '7'));
  expect(solution.outcome).toBe('losing');
  expect(await page.evaluate(() => seen.workerMessages.length)).toBeGreaterThan(0);
});

test('Chrome 99 and Safari 15.3 keep the fallback text', async () => {
  const page = await host.open(TAGS.map((tag) => `<${tag}>In words.</${tag}>`).join(''), {
    head: headWith('delete AbortSignal.prototype.throwIfAborted;'),
  });
  expect((await page.locator('main').innerText()).match(/In words/g)).toHaveLength(TAGS.length);
});

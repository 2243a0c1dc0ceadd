// The script is rewritten to be small, and the modules are not, so the modules are the truth for it.
import type * as Library from '@bean-game/engine';
import { build } from 'esbuild';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { useHost } from './support/host';
import { button, EVERY_ELEMENT, expectText, typeMove, useEveryElement } from './support/reader';
import { ROOT } from './support/script';

const host = useHost();
const library: typeof Library = await import(pathToFileURL(path.join(ROOT, 'dist/index.js')).href);

const BEAN_RULES = library.games().find(({ name }) => name === 'bean').rules;
const LARGE = '10^30';
const QUESTIONS = [
  ...library
    .games()
    .flatMap(({ name, rules, position }) => [
      ['solve', name, position],
      ['solve', name, position.replace(/\d+/g, (size) => String(size % 8)), { misere: true }],
      ['solve', rules, position.replace(/\d+/g, (size) => String(size % 7)), { show: 'remoteness' }],
      ...['outcome', 'grundy', 'remoteness'].map((show) => ['table', name, { size: 7, show }]),
      ['table', rules, { size: 6, misere: true }],
      ['period', name, { limit: 300 }],
    ]),
  ...['bean', 'wythoff', 'euclid', 'nim', 'moore(2)'].map((game) => ['solve', game, `${LARGE} 10^20`]),
  ...['kayles', 'subtraction(1, 3, 4)', 'lasker'].map((game) => ['solve', game, LARGE]),
  ['solve', 'kayles + wythoff', '9 + 3 4'],
  ['solve', 'nim', [3, 2n ** 70n, 5]],
  ['solve', BEAN_RULES, `${LARGE} 7`],
  ['table', BEAN_RULES, { size: 300 }],
  ['table', 'wythoff', { size: 100, show: 'grundy' }],
  ['table', 'nim', { size: 5, heaps: 3 }],
  ['period', 'octal(0.45)'],
  ...['|x - y| <= 1', 'x = y', 'x xor y = 0', 'x * y = 4', 'x +', 'q = 1'].flatMap((claim) => [
    ['prove', 'bean', claim],
    ['prove', 'nim', claim, { heaps: 2 }],
  ]),
  ['prove', 'subtraction(1..3)', 'x mod 4 = 0', { strategy: 'x -> x - a if a = x mod 4' }],
  ['prove', 'subtraction(1..3)', 'x mod 4 = 0', { strategy: 'x -> x - 1' }],
  ...['bean', 'subtraction(1, 3, 4)', 'dawsons-kayles'].map((game) => ['discover', game]),
  ['discover', 'nim', { heaps: 3 }],
  ['solve', 'x -> x - 1; x -> x + 1 if x < 5 and x > 2', '4'],
  ...['', 'nmi', 'x ->', 'x -> x + a', 'x -> y', '(x, y -> x', 'x → x − 1 if x ≥ 1 ∧', 'octal(0.9)'].map(
    (game) => ['solve', game, '3'],
  ),
  ...['1', '1 2 3', '-1 2', '1.5 2', 'one two', '10^2000 1', [2 ** 60, 1]].map((position) => [
    'solve',
    'bean',
    position,
  ]),
  ...[{ size: 0 }, { size: 1e9, show: 'grundy' }, { size: 4, show: 'colour' }, { size: 4, heaps: 3 }].map(
    (options) => ['table', 'bean', options],
  ),
];

/** Runs in Node and in the page. It gives text, so that the names and order of the fields count too. */
async function answers(questions, solver = BeanGame.createSolver()) {
  const texts = [];
  for (const [name, ...given] of questions) {
    let answer;
    try {
      answer = await solver[name](...given);
      if (name === 'table') {
        const losing = [...answer.losing()];
        answer = { ...answer, losing, first: losing.length > 0 && answer.at(losing[0]) };
      }
    } catch (error) {
      answer = { name: error.name, text: String(error), error };
    }
    texts.push(
      JSON.stringify([name, given, answer], (_, value) => (typeof value === 'bigint' ? `${value}n` : value)),
    );
  }
  return texts;
}

const expected = await answers(QUESTIONS, library);

test('the questions reach every method and many errors', () => {
  const found = (field) => new Set(expected.map((text) => JSON.parse(text)[2]).map(field));
  expect([...found(({ method }) => method)]).toEqual(
    expect.arrayContaining(['theorem', 'period', 'proof', 'table']),
  );
  expect(found(({ error }) => error?.code).size).toBeGreaterThan(7);
  expect(expected.filter((text) => /"name":"(Type|Range|Reference)Error"/.test(text))).toEqual([]);
});

test.each([
  ['in a worker', undefined],
  ['on the main thread', "worker-src 'none'"],
])("the script gives the library's answers and errors %s", async (_, policy) => {
  const page = await host.open('', { policy });
  expect(await page.evaluate(answers, QUESTIONS)).toEqual(expected);
  expect(await page.evaluate(() => seen.workerMessages.length > 0)).toBe(!policy);
});

const MORE_ELEMENTS = `
  <bean-game id="kayles" game="kayles" position="7" hints="always" seed="1" opponent="human"></bean-game>
  <bean-game id="random" game="nim" position="3 5 400" opponent="random" seed="2"></bean-game>
  <bean-table id="steps" game="wythoff" size="5" mode="steps" show="grundy"></bean-table>
  <bean-table game="subtraction(1, 3)" size="12" position="7" show="remoteness" letters="NP"></bean-table>
  <bean-table size="4" mode="quiz"></bean-table>
  <bean-table size="200" highlight="x = y"></bean-table>
  <bean-explain game="nim" position="3 5 7"></bean-explain>
  <bean-explain game="nim" misere position="1 1 4"></bean-explain>
  <bean-explain game="wythoff" position="10 20"></bean-explain>
  <bean-explain game="subtraction(1..3)" position="21"></bean-explain>
  <bean-explain game="kayles" position="4 6"></bean-explain>
  <bean-proof id="wrong" claim="x = y"></bean-proof>
  <bean-quiz game="nim" heaps="3" seed="3"></bean-quiz>
  <bean-table id="faulty" size="2"></bean-table>`;

async function useElements(head?: string): Promise<Page> {
  const options = { head, reducedMotion: 'reduce', viewport: { width: 800, height: 9000 } } as const;
  const page = await host.open(EVERY_ELEMENT + MORE_ELEMENTS, options);
  await useEveryElement(page);
  await typeMove(page.locator('#kayles'), '2 4');
  await typeMove(page.locator('#kayles'), '9');
  await typeMove(page.locator('#random'), '3 5 6');
  await button(page.locator('#steps'), 'Next').click();
  await page.locator('#faulty').evaluate((table) => table.setAttribute('game', 'x ->'));
  await expectText(page.locator('#wrong'), 'Refuted');
  return page;
}

/** Runs in the page: a line for each node in the shadow trees, with its attributes and computed style. */
function describeElements() {
  const describe = (node) => {
    if (node instanceof Text) return node.data.trim() ? [node.data.trim().replace(/\s+/g, ' ')] : [];
    if (!(node instanceof Element)) return [];
    const style = getComputedStyle(node);
    // Custom properties keep their spelling, which minifying changes; they show in the properties that use them.
    const styles = [...style]
      .filter((name) => !name.startsWith('--'))
      .map((name) => style.getPropertyValue(name));
    const hash = [...styles.join()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
    const attributes = [...node.attributes].map(
      ({ name, value }) => `${name}="${value.replace(/\s+/g, ' ')}"`,
    );
    // A quiz's state starts with a random number.
    const state = node.localName === 'bean-quiz' ? node.state.replace(/^\w+:/, '') : node.state;
    const line = `<${node.localName} ${attributes.join(' ')}> ${node.value ?? ''} ${state ?? ''} style ${hash}`;
    return [line, ...[...(node.shadowRoot ?? node).childNodes].flatMap(describe)];
  };
  const events = seen.events.map((event) => JSON.stringify(event)).sort();
  return [...describe(document.querySelector('main')), ...events];
}

test('the elements show the same text and styles as those of the modules', async () => {
  const { outputFiles } = await build({
    entryPoints: [path.join(ROOT, 'dist/elements.js')],
    bundle: true,
    write: false,
  });
  const address = host.server.put('/elements.js', outputFiles[0].text);
  const fromScript = await useElements();
  const fromModules = await useElements(`<meta charset="utf-8"><script src="${address}"></script>`);
  await expect
    .poll(
      async () => {
        const [ours, theirs] = await Promise.all(
          [fromScript, fromModules].map((page) => page.evaluate(describeElements)),
        );
        expect(ours).toEqual(theirs);
        return ours.length;
      },
      { timeout: 60_000 },
    )
    .toBeGreaterThan(1000);
});

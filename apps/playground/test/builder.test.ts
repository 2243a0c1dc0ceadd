import { button, expectSettled, expectText, outcomeButton } from '@bean-game/distribution/testing/controls';
import { words } from '@bean-game/distribution/testing/words';
import { strFromU8, unzipSync } from 'fflate';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { KINDS, STARTERS } from '../src/builder/kinds';
import { writeLink } from '../src/links/link';
import { ATTRIBUTES } from '../src/sheet/sheet';
import { blankHost, download } from './authoring';
import { leaveEqualHeaps, scoreOf, win } from './playing';
import { useSite } from './site';

const site = useSite();
const NIM = writeLink({
  title: 'Nim',
  items: [
    { text: 'Can you win?' },
    { tag: 'bean-game', attributes: { game: 'nim', position: '1 3' } },
    { tag: 'bean-table', attributes: { for: 'true' } },
  ],
});
const snippetOf = (page: Page, kind: string) =>
  page.getByRole('textbox', { name: `${kind} snippet` }).inputValue();

test('the builder offers the attributes that the elements have, and buttons and starters that they accept', async () => {
  const withButtons = Object.entries(KINDS).map(([tag, { buttons = {} }]) => ({
    tag,
    attributes: { controls: Object.keys(buttons).join(' ') },
  }));
  const items = [...withButtons, ...Object.values(STARTERS).flatMap((make) => make().items)];
  const page = await site.open(`builder.html${writeLink({ items })}`);
  await page.setViewportSize({ width: 1000, height: 12_000 });
  await expectSettled(page);
  for (const [tag, attributes] of Object.entries(ATTRIBUTES)) {
    const observed = await page.evaluate((name) => customElements.get(name).observedAttributes, tag);
    // The spellings of `misère` with its accent are read, but not offered.
    const offered = observed.filter((name) => name !== 'state' && /^[a-z]+$/.test(name));
    expect(offered.sort(), tag).toEqual([...attributes].sort());
  }
  expect(await page.locator('[part="error"]').allInnerTexts()).toEqual([]);
});

test('a sheet is built item by item, and Back undoes a removal', async () => {
  const page = await site.open('builder.html');
  const tags = async () => (await snippetOf(page, 'HTML')).match(/(?<=\n<)[\w-]+/g);
  await page.getByLabel('Game: a name').fill('nim');
  await page.getByLabel('Position', { exact: true }).fill('5 5');
  await page.getByText('More settings').click();
  await page.getByLabel('Choose who starts').uncheck();
  await page.getByText('The reader cannot win this board').waitFor();
  await page.getByLabel('First move').selectOption('The computer');
  expect(await page.getByText('The reader cannot win this board').count()).toBe(0);

  await page.getByRole('button', { name: '+ Paragraph' }).click();
  await page.keyboard.type('Copy me.');
  await page.getByRole('button', { name: 'Move up: paragraph' }).click();
  await page.getByRole('button', { name: '+ Quiz' }).click();
  expect(await snippetOf(page, 'HTML')).toContain(
    '<bean-game game="nim" position="5 5" controls="undo restart review" first="computer">',
  );
  expect(await snippetOf(page, 'HTML')).toContain('<bean-quiz game="nim">');
  await page.getByRole('button', { name: 'Remove board' }).click();
  expect(await tags()).toEqual(['p', 'bean-quiz']);
  await page.goBack();
  await page.reload();
  expect(await tags()).toEqual(['p', 'bean-game', 'bean-quiz']);
  expect(await page.getByLabel('Text', { exact: true }).inputValue()).toBe('Copy me.');
});

test('the snippet and its script play on a blank host', async () => {
  const [builder, host] = [await site.open(`builder.html${NIM}`), await blankHost()];
  const card = builder.getByRole('region', { name: 'HTML snippet' });
  expect(await card.getByRole('alert').innerText()).toContain('localhost');
  await builder.getByLabel('Where will bean-game.js be hosted?').fill('/bean-game.js');
  expect(await card.getByRole('alert').count()).toBe(0);
  const script = await download(builder, 'Download bean-game.js');
  await host.upload(script.name, script.content);
  await host.upload('index.html', await snippetOf(builder, 'HTML'));

  const page = await site.open(host.url);
  await page.locator('bean-table').scrollIntoViewIfNeeded();
  await expectText(page.locator('bean-table'), words.table.verdict([1, 3], 'winning'));
  await win(page.locator('bean-game'), leaveEqualHeaps);
});

test('the HTML file plays from disk with no network, in a worker', async () => {
  const { name, content } = await download(await site.open(`builder.html${NIM}`), 'Download the HTML file');
  expect(name).toBe('nim.html');
  const file = await (await blankHost()).upload(name, content);
  const page = await site.open(pathToFileURL(file).href, { offline: true });
  await win(page.locator('bean-game'), leaveEqualHeaps);
  expect(page.workers()).toHaveLength(1);
});

test('the iframe plays in a sandbox on a blank host, and reports its height', async () => {
  const [builder, host] = [await site.open(`builder.html${NIM}`), await blankHost()];
  const resizer = `addEventListener('message', ({ data }) => {
    if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
  })`;
  const iframe = (await snippetOf(builder, 'Iframe')).replace('<iframe', '<iframe sandbox="allow-scripts"');
  await host.upload('index.html', `<!doctype html><script>${resizer}</script>${iframe}`);

  const page = await site.open(host.url);
  const frame = page.frameLocator('iframe');
  await win(frame.locator('bean-game'), leaveEqualHeaps);
  const slack = () => frame.locator('main').evaluate((main) => Math.abs(innerHeight - main.offsetHeight));
  await expect.poll(slack).toBeLessThanOrEqual(1);
});

test('an author’s text is only ever text, in every output', async () => {
  const text = `"'></title></script><!-- <img src=x> &amp; ]]> é 🫘`;
  const items = [
    { text },
    { tag: 'bean-game', attributes: { description: text, names: `${text}, B`, opponent: 'human' } },
  ];
  const [builder, host] = [
    await site.open(`builder.html${writeLink({ title: text, items })}`),
    await blankHost(),
  ];
  const zip = unzipSync((await download(builder, 'Download the SCORM zip')).content);
  for (const [name, content] of Object.entries(zip)) await host.upload(name, content);
  await host.upload('file.html', (await download(builder, 'Download the HTML file')).content);
  await host.upload('snippet.html', await snippetOf(builder, 'HTML'));
  await host.upload('iframe.html', await snippetOf(builder, 'Iframe'));

  const page = await site.open(host.url);
  for (const name of ['index', 'file', 'snippet', 'iframe']) {
    await page.goto(`${host.url}${name}.html`);
    const root = name === 'iframe' ? page.frameLocator('iframe') : page;
    await expectText(root.locator('bean-game'), text);
    expect(await root.locator('h1, h2').first().textContent(), name).toBe(text);
    expect(await root.locator('p').first().textContent(), name).toBe(text);
    expect(await root.locator('img').count(), name).toBe(0);
  }
  expect(await page.locator('iframe').getAttribute('title')).toBe(text);

  const manifest = await page.evaluate((xml) => {
    const all = (name: string) => [
      ...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(name),
    ];
    return {
      errors: all('parsererror').length,
      titles: all('title').map((title) => title.textContent),
      files: all('file').map((file) => file.getAttribute('href')),
    };
  }, strFromU8(zip['imsmanifest.xml']));
  const files = Object.keys(zip).filter((name) => name !== 'imsmanifest.xml');
  expect(manifest).toEqual({ errors: 0, titles: [text, text], files });
});

test('a broken item is named beside every way to take the sheet away, until it is mended', async () => {
  const page = await site.open('builder.html');
  const warnings = page.locator('#outputs').getByRole('alert').filter({ hasText: /\b1\b/ });
  await page.getByLabel('Game: a name').fill('nimm');
  await expect.poll(() => warnings.count()).toBe(4);
  await page.getByLabel('Game: a name').fill('nim');
  await expect.poll(() => warnings.count()).toBe(0);
});

test('a sheet keeps progress over a reload, and answers from two attempts do not finish it', async () => {
  const table = { tag: 'bean-table', attributes: { game: 'subtraction(1)', mode: 'quiz', size: '2' } };
  const items = [table, { tag: 'bean-quiz', attributes: { positions: '3 3' } }];
  const file = await download(
    await site.open(`builder.html${writeLink({ items })}`),
    'Download the HTML file',
  );
  const path = await (await blankHost()).upload(file.name, file.content);
  for (const address of [`sheet.html${writeLink({ items })}`, pathToFileURL(path).href]) {
    const page = await site.open(address);
    const grid = page.locator('main > bean-table');
    const expectScore = (percent: number, finished: number) =>
      expect.poll(() => scoreOf(page)).toEqual({ percent, finished, items: 2 });
    await outcomeButton(grid, true).click();
    await button(grid, words.table.restart).click();
    await outcomeButton(grid, true).click();
    await button(page, words.quiz.iLose).click();
    await expectScore(75, 1);
    await page.reload();
    await expectScore(75, 1);
    await outcomeButton(grid, false).click();
    await expectScore(100, 2);
    await button(page, 'Start afresh').click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Erase my work').click()]);
    await expectScore(0, 0);
  }
});

// Every piece of markup that we give an author to copy, and what it means for one to survive a publishing tool.
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { htmlSnippet, iframeSnippet } from '../../../../apps/playground/src/outputs/snippets';
import type { Sheet } from '../../../../apps/playground/src/sheet/sheet';
import { expectSettled } from './controls';
import { blocks, filesIn, pages } from './docs';
import type { Host } from './host';
import { currentOf, detailsOf, TAGS } from './reader';

/** Turns the source of a post into the markup of its page. */
export type Publish = (post: string) => string | Promise<string>;

/** It has every character that some tool reads as its own. */
const AWKWARD = 'Take "2*n" or 3*n -- `a` <b> & {c} [gallery] [d](e) _f_ \\. → ½ :)';
const SHEET: Sheet = {
  title: AWKWARD,
  items: [
    { text: AWKWARD },
    {
      tag: 'bean-game',
      attributes: {
        game: 'x -> x - n if n in {1, 3, 4}\nx -> 0 if x <= 2',
        misere: 'true',
        description: AWKWARD,
      },
    },
    { tag: 'bean-proof', attributes: { for: 'true', claim: 'x mod 7 in {0, 2} or 2*x > 3*x' } },
  ],
};

const elementsIn = (text: string): string =>
  (text.match(/<(bean-[a-z]+)\s[^]*?<\/\1\s*>/g) ?? []).join('\n\n');
const inlineTagsIn = (text: string): string =>
  [...text.matchAll(/`(<(bean-[a-z]+) [^`\n]*?>)(<\/\2>)?`/g)]
    .map(([, tag, name]) => `${tag}</${name}>`)
    .join('\n');

const EXAMPLES = [
  ...blocks('(?:html|md|markdown)', /<bean-|<iframe/),
  ...pages.map(({ name, text }) => ({ title: `${name}, within sentences`, code: inlineTagsIn(text) })),
  ...filesIn('apps/playground/content', '.html').map(({ name, text }) => ({
    title: name,
    code: elementsIn(text),
  })),
  { title: "the builder's HTML", code: htmlSnippet(SHEET, '/wp-content/uploads/2026/09/bean-game.js') },
  { title: "the builder's iframe", code: iframeSnippet(SHEET, 'https://example.org/beans/', 500) },
].filter(({ code }) => code !== '');

/** It ends with quotes and a tag, which a tag that was left open would swallow. */
const postWith = (code: string): string =>
  `Before.\n\n${code.trim()}\n\nThen "after".\n\n<p id="rest">The rest.</p>\n`;

/** Our elements and their attributes as a browser reads them, and whether the post goes on after them. */
function meaningOf(page: Page, markup: string): Promise<unknown> {
  return page.evaluate(
    ({ markup, selector }) => {
      const post = new DOMParser().parseFromString(markup, 'text/html');
      // WordPress adds this, harmlessly.
      for (const frame of post.querySelectorAll('iframe')) frame.removeAttribute('loading');
      const elements = [...post.querySelectorAll(selector)].map((element) => ({
        tag: element.localName,
        attributes: Object.fromEntries(
          element.getAttributeNames().map((name) => [name, element.getAttribute(name)]),
        ),
      }));
      return { elements, rest: post.querySelector('body > #rest')?.textContent };
    },
    { markup, selector: [...TAGS, 'iframe'].join() },
  );
}

/** Declares the tests for one publishing tool. */
export function testExamples(host: Host, publish: Publish): void {
  test('leaves every published example as it is', async () => {
    const page = await host.open('', { head: '' });
    expect(EXAMPLES.length).toBeGreaterThan(10);
    for (const { title, code } of EXAMPLES) {
      const post = postWith(code);
      expect.soft(await meaningOf(page, await publish(post)), title).toEqual(await meaningOf(page, post));
    }
  });

  test('does damage rules that are written plainly', async () => {
    const page = await host.open('', { head: '' });
    const post = postWith('<bean-game game="x -> x - n if n in {1, 3, 4}" position="20"></bean-game>');
    expect(await meaningOf(page, await publish(post))).not.toEqual(await meaningOf(page, post));
  });

  test("gives a page in which the README's own game is played", async () => {
    const [{ code }] = blocks('html', /id="mine"/);
    const page = await host.open(await publish(postWith(code)), { viewport: { width: 900, height: 5000 } });
    await expectSettled(page);
    await page.evaluate(() => document.querySelector('bean-game:not(#mine)')?.remove());
    expect(await currentOf(page)).toBe('20');
    await page.evaluate(() => document.querySelector('bean-game')?.play(17));
    // 0 and 2 modulo 7 lose.
    await expect.poll(() => currentOf(page)).toMatch(/^1[46]$/);
    expect(await detailsOf(page, 'bean-error')).toEqual([]);
  });
}

import type { Locator } from 'playwright';
import { expect, test } from 'vitest';
import { SCRIPT_TAG, useHost } from './support/host';

const host = useHost();

/** Where the first character of some words is drawn, and the language that they are marked as. */
function find(part: Locator, words: string): Promise<{ left: number; language?: string }> {
  return part.evaluate((part, words) => {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const start = text.data.indexOf(words);
      if (start < 0) continue;
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, start + 1);
      const language = text.parentElement!.closest<HTMLElement>('[lang]')?.lang;
      return { left: range.getBoundingClientRect().left, language };
    }
    throw new Error(`${words} is not shown`);
  }, words);
}

const openBoard = (attributes: string) =>
  host.open(`<div lang="he" dir="rtl"><bean-game ${attributes}></bean-game></div>`, {
    head: `<meta charset="utf-8">${SCRIPT_TAG}`,
  });

test('a Hebrew description runs right to left, and its mathematics left to right', async () => {
  const page = await openBoard('description="קחו 7 - 5 אבנים!"');
  const [first, seven, five, last, stop] = await Promise.all(
    ['קחו', '7', '5', 'אבנים', '!'].map((words) => find(page.locator('[part=description]'), words)),
  );
  const fromLeft = [stop, last, seven, five, first].map(({ left }) => left);
  expect(fromLeft).toEqual(fromLeft.toSorted((a, b) => a - b));
  expect(first.language).toBe('he');
});

test('a Hebrew label runs right to left', async () => {
  const page = await openBoard('labels="ימין!, שמאל"');
  const heap = page.locator('[part=heap]').first();
  const [word, stop] = await Promise.all([find(heap, 'ימין'), find(heap, '!')]);
  expect(stop.left).toBeLessThan(word.left);
});

test('a Hebrew label is marked as Hebrew', async () => {
  const page = await openBoard('labels="ימין, שמאל"');
  const { language } = await find(page.locator('[part=heap]').first(), 'ימין');
  expect(language).toBe('he');
});

test('so is the Hebrew label of a counter', async () => {
  const page = await openBoard('game="fibonacci-nim" labels="אבנים, גבול"');
  const { language } = await find(page.locator('[part=heaps]'), 'גבול');
  expect(language).toBe('he');
});

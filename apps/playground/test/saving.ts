/** Sheets for the tests of saved progress, and a reader's work on them through the elements' own interface. */
import type { BeanGameElement } from '@bean-game/web-components';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { SITE } from '../build/server';
import type { Load } from '../src/outputs/files';
import { readSheet, type Sheet } from '../src/sheet/sheet';
import { STYLED } from './released';

type Within = Page | FrameLocator;

export const loadBuilt: Load = (name) => readFile(path.join(SITE, name), 'utf8');

/** Boards of Nim with one heap, each won by taking it all. */
export const boards = (...positions: number[]): Sheet => ({
  title: 'Boards',
  items: positions.map((heap) => ({ tag: 'bean-game', attributes: { game: 'nim', position: String(heap) } })),
});

/** `STYLED`, with more or other attributes on each item. */
export function restyled(...changes: Record<string, string>[]): Sheet {
  const items = STYLED.items.map(({ tag, attributes }, i) => ({
    tag,
    attributes: { ...attributes, ...changes[i] },
  }));
  return readSheet({ ...STYLED, items });
}

export const boardAt = (sheet: Within, index: number): Locator => sheet.locator('bean-game').nth(index);

export const warningIn = (sheet: Within): Locator => sheet.locator('main > [role=alert]');

export async function play(sheet: Within, index: number, position: string): Promise<void> {
  const board = boardAt(sheet, index);
  await board.scrollIntoViewIfNeeded();
  const isLegal = (): Promise<boolean> =>
    board.evaluate((element: BeanGameElement, to) => element.play(to).legal, position);
  await expect.poll(isLegal).toBe(true);
}

export const winBoard = (sheet: Within, index: number): Promise<void> => play(sheet, index, '0');

/** The share of an element that is inside the browser's window. */
export function shareInView(element: Locator): Promise<number> {
  return element.evaluate(
    (target) =>
      new Promise<number>((resolve) => {
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(target);
      }),
  );
}

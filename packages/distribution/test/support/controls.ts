// What a reader does with the elements, in any host. The playground's tests use it too.
import type { Frame, FrameLocator, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { words } from './words';

type Within = Page | Frame | FrameLocator | Locator;

export const numbersIn = (text: string | null): number[] => text?.match(/\d+/g)?.map(Number) ?? [];

export const button = (within: Within, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const moveBox = (within: Within): Locator => within.getByLabel(words.board.moveBox);
export const heapBox = (within: Within, number: number): Locator =>
  within.getByLabel(words.board.heap(number), { exact: true });
export const claimBox = (proof: Locator): Locator => proof.getByRole('textbox').first();
export const outcomeButton = (table: Locator, isLosing: boolean): Locator =>
  table.getByRole('button', { name: words.outcome(isLosing ? 'losing' : 'winning') }).first();

/** The board's main button, which is there once a move is chosen. */
export const moveButton = (within: Within): Locator => within.locator('[part~=move]');

/** Brings out a board's move box, Restart and the choice of who starts. */
export async function openMore(within: Within): Promise<void> {
  const more = button(within, words.board.more);
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
}

export async function typeMove(within: Within, position: string): Promise<void> {
  await openMore(within);
  await moveBox(within).fill(position);
  await moveBox(within).press('Enter');
}

export async function prove(proof: Locator, claim: string): Promise<void> {
  await claimBox(proof).fill(claim);
  await button(proof, words.proof.prove).click();
}

/** The heaps of the blank cell that a table in quiz mode is asking about. */
export async function askedCell(table: Locator): Promise<number[]> {
  const cell = table.getByRole('gridcell', { selected: true, name: words.table.blank });
  return numbersIn(await cell.getAttribute('aria-label'));
}

/** Waits until an element shows some text. */
export async function expectText(element: Locator, text: string | RegExp): Promise<void> {
  const frame = element.locator('[part=frame]').first();
  await expect.poll(async () => (await frame.innerText()).replace(/\s+/g, ' ')).toMatch(text);
}

/** Waits until every element in a page is drawn and has its answers. A table must be in sight for that. */
export async function expectSettled(page: Page): Promise<void> {
  const elements = page.locator('bean-game, bean-table, bean-explain, bean-proof, bean-quiz');
  await elements.first().waitFor({ state: 'attached' });
  const undrawn = elements.filter({ hasNot: page.locator('[part=frame]') });
  const busy = elements.locator('[aria-busy=true], progress');
  await expect.poll(() => undrawn.or(busy).filter({ visible: true }).count()).toBe(0);
}

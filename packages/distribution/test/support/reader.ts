// What a reader does with the elements.
import type { Frame, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { isLosing } from './truth';

type Place = Page | Frame;

export const TAGS = ['bean-game', 'bean-table', 'bean-explain', 'bean-proof', 'bean-quiz'];

export const EVERY_ELEMENT = `
  <bean-game id="board" position="2 2"></bean-game>
  <bean-table id="table" size="6"></bean-table>
  <bean-explain id="explain" for="board"></bean-explain>
  <bean-proof id="proof" claim="|x - y| <= 1"></bean-proof>
  <bean-quiz id="quiz" positions="4 4 | 1 5"></bean-quiz>`;

export const moveBox = (within: Place | Locator): Locator => within.getByLabel('Type the new position');
export const button = (within: Place | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export async function typeMove(within: Place | Locator, position: string): Promise<void> {
  await moveBox(within).fill(position);
  await moveBox(within).press('Enter');
}

/** Waits until an element shows some text. */
export async function expectText(element: Locator, text: string | RegExp): Promise<void> {
  const frame = element.locator('[part=frame]').first();
  await expect.poll(async () => (await frame.innerText()).replace(/\s+/g, ' ')).toMatch(text);
}

export const currentOf = (place: Place): Promise<string | undefined> =>
  place.evaluate(() => document.querySelector('bean-game')?.current);

export const detailsOf = (place: Place, type: string): Promise<unknown[]> =>
  place.evaluate(
    (type) => seen.events.filter((event) => event.type === type).map(({ detail }) => detail),
    type,
  );

/** The positions that a small table calls losing or winning, by what it tells a screen reader. */
export async function cellsOf(table: Locator): Promise<{ position: string; losing: boolean }[]> {
  const labels = await table
    .locator('[part=cell]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.flatMap((label) => {
    const [, position, outcome] = /^(.*): (losing|winning)/.exec(label ?? '') ?? [];
    return position ? { position, losing: outcome === 'losing' } : [];
  });
}

export async function expectBeanTable(table: Locator, size: number): Promise<void> {
  await table.scrollIntoViewIfNeeded();
  await expect.poll(() => cellsOf(table)).toHaveLength(size * size);
  expect((await cellsOf(table)).filter(({ position, losing }) => losing !== isLosing(position))).toEqual([]);
}

/** Waits for a large table's picture. Until it comes, there is no cell to choose. */
export async function expectDrawn(table: Locator): Promise<void> {
  await table.scrollIntoViewIfNeeded();
  await expectText(table, /in view: \d/);
}

/** Uses each element of `EVERY_ELEMENT` with the pointer, and checks each answer. */
export async function useEveryElement(place: Place): Promise<void> {
  const board = place.locator('#board');
  await board.locator('[part=piece]').first().click();
  await button(board, 'Confirm').click();
  await expectBeanTable(place.locator('#table'), 6);
  await expectText(place.locator('#proof'), 'Proved for every position.');
  await button(place.locator('#quiz'), 'I lose').click();
  await expectText(place.locator('#quiz'), 'Right.');
  await expectText(board, 'Computer wins!');
  await expectText(board, '→ (1, 1)');
  await expectText(place.locator('#explain'), '(1, 1) is losing');
  expect(await detailsOf(place, 'bean-end')).toEqual([{ winner: 2, by: 'computer' }]);
  expect(await detailsOf(place, 'bean-error')).toEqual([]);
}

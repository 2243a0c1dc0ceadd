// What a reader finds in the pages of host.ts.
import type { Frame, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { button, expectText, moveButton } from './controls';
import { isLosing } from './truth';
import { words } from './words';

type Place = Page | Frame;

export const TAGS = ['bean-game', 'bean-table', 'bean-explain', 'bean-proof', 'bean-quiz'];

export const EVERY_ELEMENT = `
  <bean-game id="board" position="2 2"></bean-game>
  <bean-table id="table" size="6"></bean-table>
  <bean-explain id="explain" for="board"></bean-explain>
  <bean-proof id="proof" claim="|x - y| <= 1"></bean-proof>
  <bean-quiz id="quiz" positions="4 4 | 1 5"></bean-quiz>`;

export const currentOf = (place: Place): Promise<string | undefined> =>
  place.evaluate(() => document.querySelector('bean-game')?.current);

export const detailsOf = (place: Place, type: string): Promise<unknown[]> =>
  place.evaluate(
    (type) => seen.events.filter((event) => event.type === type).map(({ detail }) => detail),
    type,
  );

export const cellOf = (table: Locator, position: string): Locator =>
  table.getByRole('gridcell', { name: position });

/** The positions that a small table calls losing or winning, by what it tells a screen reader. */
export async function cellsOf(table: Locator): Promise<{ position: string; losing: boolean }[]> {
  const labels = await table
    .locator('[part=cell]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.flatMap((label) => {
    const [position, about = ''] = label?.split(': ') ?? [''];
    const losing = about.startsWith(words.outcome('losing'));
    return losing || about.startsWith(words.outcome('winning')) ? { position, losing } : [];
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
  await expectText(table, new RegExp(`${words.table.inView}\\d`));
}

/** Uses each element of `EVERY_ELEMENT` with the pointer, and checks each answer. */
export async function useEveryElement(place: Place): Promise<void> {
  const board = place.locator('#board');
  for (const piece of [0, 1]) await board.locator('[part=piece]').nth(piece).click();
  await moveButton(board).click();
  await expectBeanTable(place.locator('#table'), 6);
  await expectText(place.locator('#proof'), words.proof.proved);
  await button(place.locator('#quiz'), words.quiz.iLose).click();
  await expectText(place.locator('#quiz'), words.quiz.right);
  await expectText(board, words.board.computerWins);
  await expectText(board, '(1, 1)');
  await expectText(place.locator('#explain'), words.explain.verdict([1, 1], 'losing'));
  expect(await detailsOf(place, 'bean-end')).toEqual([{ winner: 2, by: 'computer' }]);
  expect(await detailsOf(place, 'bean-error')).toEqual([]);
}

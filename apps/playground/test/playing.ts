/** What a reader does on the playground's pages. */
import { expectText, numbersIn, typeMove } from '@bean-game/distribution/testing/controls';
import { words } from '@bean-game/distribution/testing/words';
import type { BeanGameElement } from '@bean-game/web-components';
import type { FrameLocator, Locator, Page } from 'playwright';
import { expect } from 'vitest';

export const currentOf = (board: Locator): Promise<string> =>
  board.evaluate((element: BeanGameElement) => element.current);

export const movesMade = (board: Locator): Promise<number> =>
  board.evaluate((element: BeanGameElement) => element.history.length);

/** Plays on against the computer, choosing each move with `strategy`, and expects to win. */
export async function win(board: Locator, strategy: (heaps: number[]) => number[]): Promise<void> {
  const status = board.locator('[part=status]');
  const won = status.getByText(words.board.youWin);
  await expectText(board, words.board.yourTurn);
  while (!(await won.isVisible())) {
    const before = await movesMade(board);
    await typeMove(board, strategy(numbersIn(await currentOf(board))).join(' '));
    await expect.poll(() => movesMade(board)).toBeGreaterThan(before);
    await won.or(status.getByText(words.board.yourTurn)).waitFor();
  }
}

/** The line under a sheet. */
export const scoreLine = (sheet: Page | FrameLocator): Locator => sheet.locator('main > [role=status]');

export async function scoreOf(sheet: Page | FrameLocator): Promise<Record<string, number>> {
  const [percent, finished, items] = numbersIn(await scoreLine(sheet).innerText());
  return { percent, finished, items };
}

/** Wins the game of taking 1 to 3. */
export const leaveMultipleOfFour = ([heap]: number[]): number[] => [heap - (heap % 4)];

/** Wins Nim with two heaps. */
export const leaveEqualHeaps = (heaps: number[]): number[] => heaps.map(() => Math.min(...heaps));

/** What a reader does to a board. */
import type { Locator } from 'playwright';
import { expect } from 'vitest';

export const currentOf = (board: Locator): Promise<string> =>
  board.evaluate((element) => String(Reflect.get(element, 'current')));

export async function typeMove(board: Locator, position: string): Promise<void> {
  const field = board.getByLabel('Type the new position');
  await field.fill(position);
  await field.press('Enter');
}

/** Plays a whole game against the computer, choosing each move with `strategy`, and expects to win it. */
export async function win(board: Locator, strategy: (heaps: number[]) => number[]): Promise<void> {
  for (;;) {
    await board.getByText('Your turn.').first().waitFor();
    const next = strategy((await currentOf(board)).split(' ').map(Number));
    await typeMove(board, next.join(' '));
    if (next.every((heap) => heap === 0)) return board.getByText('You win!').first().waitFor();
    await expect.poll(async () => total(await currentOf(board))).toBeLessThan(total(next.join(' ')));
  }
}

const total = (position: string): number => position.split(' ').reduce((sum, heap) => sum + Number(heap), 0);

/** Wins the game of taking 1 to 3. */
export const leaveMultipleOfFour = ([heap]: number[]): number[] => [heap - (heap % 4)];

/** Wins Nim with two heaps. */
export const leaveEqualHeaps = (heaps: number[]): number[] => heaps.map(() => Math.min(...heaps));

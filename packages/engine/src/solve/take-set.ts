/*
 * A subtraction game with a few small takes, at any size. A heap's value depends only on the values just before it, as
 * far back as the largest take. So once such a window comes round again, the values repeat for ever.
 *
 * Taking 1, 3 or 4 gives 0 1 0 1 2 3 2 0 1 0 1, where the window 0 1 0 1 is back after 7 heaps.
 */
import type { Heaps } from '../game/position';
import type { Theorem } from '../game/theorem';
import { numbersIn, type Range } from '../support/ranges';

/** The search for a repeat cannot pause, so it is kept to some milliseconds. */
const LARGEST_TAKE = 1000;
const MOST_STEPS = 1_000_000;

type Values = (heap: bigint) => number;

/** `valueFrom` gives a heap's value from those that its moves reach. */
function repeating(takes: readonly number[], valueFrom: (reached: number[]) => number): Values | undefined {
  const largest = Math.max(...takes);
  const values: number[] = [];
  const heapAfterWindow = new Map<string, number>();
  for (let heap = 0; heap * largest < MOST_STEPS; heap++) {
    const window = values.slice(-largest).join();
    const from = heapAfterWindow.get(window);
    if (from !== undefined) {
      const period = BigInt(heap - from);
      return (any) => values[any < from ? Number(any) : from + Number((any - BigInt(from)) % period)];
    }
    heapAfterWindow.set(window, heap);
    values.push(valueFrom(takes.filter((take) => take <= heap).map((take) => values[heap - take])));
  }
  return undefined;
}

function mex(values: readonly number[]): number {
  const seen = new Set(values);
  let least = 0;
  while (seen.has(least)) least++;
  return least;
}

/** 0 for a heap that loses under misère play, and 1 for one that wins. */
const misereValue = (reached: readonly number[]): number =>
  reached.length === 0 || reached.includes(0) ? 1 : 0;

/** `undefined` if the takes are too large, or no repeat is found soon. */
export function takeSetTheorem(ranges: readonly Range[]): Theorem | undefined {
  const takes = numbersIn(ranges, LARGEST_TAKE);
  const values = takes && repeating(takes, mex);
  if (!takes || !values) return undefined;
  const misereValues = repeating(takes, misereValue);
  const movesFrom = (heap: bigint): Heaps[] =>
    takes.filter((take) => take <= heap).map((take) => [heap - BigInt(take)]);
  return {
    evaluate([heap, other], misere) {
      if (!misere || !misereValues || other !== undefined) return undefined;
      const winningMoves = movesFrom(heap).filter(([left]) => misereValues(left) === 0);
      return { losing: misereValues(heap) === 0, winningMoves, reason: { tag: 'moves' } };
    },
    grundy: {
      value: ([heap]) => BigInt(values(heap)),
      movesTo: ([heap], value) => movesFrom(heap).filter(([left]) => BigInt(values(left)) === value),
    },
  };
}

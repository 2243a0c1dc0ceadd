/*
 * Wythoff's game in which a move may take from both heaps in amounts that differ by less than k (Fraenkel, 1982 and 1984).
 *
 * The losing positions are pairs, numbered from 0. Pair n starts with the least number that no earlier pair holds, and
 * its numbers differ by kn. For k = 2 they are (0, 0), (1, 3), (2, 6), (4, 10), (5, 13), ... So the smaller number is
 * floor(n * alpha), where alpha = (2 - k + sqrt(k^2 + 4)) / 2, and 1 / alpha = (k - 2 + sqrt(k^2 + 4)) / 2k.
 *
 * Under misère play with k > 1 they differ by kn + 1, and the smaller is floor(n * alpha + 1 / alpha). With k = 1 only
 * the first two pairs change, to (2, 2) and (0, 1).
 */
import type { Heaps } from '../game/position';
import type { TheoremResult } from '../game/theorem';
import { abs, isqrt } from '../support/integers';

/** floor(n * sqrt(k^2 + 4)). */
const timesRoot = (k: bigint, n: bigint): bigint => isqrt(n * n * (k * k + 4n));

function losingPair(k: bigint, n: bigint, misere: boolean): Heaps {
  if (misere && k > 1n) {
    const smaller = (timesRoot(k, k * n + 1n) + (2n - k) * (k * n - 1n)) / (2n * k);
    return [smaller, smaller + k * n + 1n];
  }
  if (misere && n < 2n) return n === 0n ? [2n, 2n] : [0n, 1n];
  const smaller = (timesRoot(k, n) + (2n - k) * n) / 2n;
  return [smaller, smaller + k * n];
}

/** The numbers of the pairs that may hold one of the heaps, or have nearly their difference. No move reaches any other. */
function nearbyPairs(k: bigint, [x, y]: Heaps): Set<bigint> {
  const estimates = [abs(x - y) / k];
  for (const heap of [x, y]) {
    // About heap / alpha of the numbers up to a heap are the smaller of their pair, and the rest are the larger.
    const smallerOnes = (timesRoot(k, heap) + (k - 2n) * heap) / (2n * k);
    estimates.push(smallerOnes, heap - smallerOnes);
  }
  return new Set(estimates.flatMap((n) => [n - 2n, n - 1n, n, n + 1n]).filter((n) => n >= 0n));
}

export function evaluateByPairs(k: bigint, [x, y]: Heaps, misere: boolean): TheoremResult {
  const losing = [...nearbyPairs(k, [x, y])].flatMap((n) => {
    const pair = losingPair(k, n, misere);
    return pair[0] === pair[1] ? [pair] : [pair, pair.toReversed()];
  });
  const isMove = ([a, b]: Heaps): boolean => {
    if (a > x || b > y || a + b === x + y) return false;
    return a === x || b === y || abs(x - a - (y - b)) < k;
  };
  return {
    losing: losing.some(([a, b]) => a === x && b === y),
    winningMoves: losing.filter(isMove),
    reason: { tag: 'moves' },
  };
}

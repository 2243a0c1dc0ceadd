import { ruleMoves } from '../../game/rule-moves';
import type { Ruleset } from '../../game/ruleset';
import { IntList } from '../../support/int-list';
import type { Work } from '../../support/work';

/** A take, and its copy when the list grows. */
export const BYTES_PER_TAKE = 8;
const TAKES_PER_PAUSE = 4096;

/**
 * The numbers up to `most` that may be taken, in order. They are the moves of a heap of that size. `reserve` is told
 * their bytes as the list grows, and may refuse.
 */
export function* takesUpTo(
  ruleset: Ruleset,
  most: number,
  reserve?: (bytes: number) => void,
): Work<Int32Array> {
  const takes = new IntList();
  let isRising = true;
  for (const rule of ruleset.rules) {
    for (const left of ruleMoves(ruleset, rule, [BigInt(most)])) {
      if (left) {
        const take = most - Number(left[0]);
        isRising &&= takes.length === 0 || take > takes.items[takes.length - 1];
        takes.push(take);
      }
      if (left && takes.length % TAKES_PER_PAUSE !== 0) continue;
      reserve?.(BYTES_PER_TAKE * takes.length);
      yield;
    }
  }
  return isRising ? takes.view() : withoutRepeats(takes.view().sort());
}

/** In place. */
function withoutRepeats(sorted: Int32Array): Int32Array {
  let count = 0;
  for (const value of sorted) {
    if (count > 0 && value === sorted[count - 1]) continue;
    sorted[count] = value;
    count++;
  }
  return sorted.subarray(0, count);
}

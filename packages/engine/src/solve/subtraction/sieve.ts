import type { Ruleset } from '../../game/ruleset';
import { firstAtLeast } from '../../support/integers';
import { SLICE, spend, type Work } from '../../support/work';
import { LOSING, WINNING } from '../grid';
import { takesUpTo } from './takes';

/**
 * Outcomes of heaps below `size`, as the sieve of Eratosthenes finds primes: an unmarked heap loses, and marks as
 * winning all that can move to it. Taking squares, 0 marks 1, 4, 9, ...; so 2 loses, and marks 3, 6, 11, ...
 */
export function* sieve(ruleset: Ruleset, size: number, misere: boolean): Work<Int8Array> {
  const takes = yield* takesUpTo(ruleset, size - 1);
  const cells = new Int8Array(size).fill(WINNING);
  // The marks are scattered, so they are kept as bits, which stay in the processor's cache.
  const marks = new Int32Array(Math.ceil(size / 32));
  for (let heap = misere ? (takes[0] ?? size) : 0; heap < size;) {
    heap = sieveSlice(cells, marks, takes, heap);
    spend(SLICE);
    if (heap < size) yield heap / size;
  }
  return cells;
}

function sieveSlice(cells: Int8Array, marks: Int32Array, takes: Int32Array, heap: number): number {
  for (let effort = 0; effort < 2 * SLICE && heap < cells.length; heap++, effort++) {
    // Where the rest of the word is marked too, skip to its end.
    const rest = marks[heap >> 5] >> heap;
    if (rest === -1) heap |= 31;
    if (rest & 1) continue;
    cells[heap] = LOSING;
    effort += markAbove(marks, takes, heap, firstAtLeast(takes, cells.length - heap));
  }
  return heap;
}

/** V8 checks each array again on every round, so a round does four takes. */
function markAbove(marks: Int32Array, takes: Int32Array, heap: number, count: number): number {
  let i = 0;
  for (; i < (count & 3); i++) setBit(marks, heap + takes[i]);
  for (; i < count; i += 4) {
    setBit(marks, heap + takes[i]);
    setBit(marks, heap + takes[i + 1]);
    setBit(marks, heap + takes[i + 2]);
    setBit(marks, heap + takes[i + 3]);
  }
  return count;
}

function setBit(bits: Int32Array, index: number): void {
  bits[index >> 5] |= 1 << index;
}

import type { Heaps } from '../../game/position';

/*
 * Heaps of any size as a list of 32-bit integers. A heap is its digits in base 2^28, highest first, and every digit but
 * the last is complemented to show that more follow. So the heaps 5 and 2^28 + 7 are the list 5, ~1, 7.
 */

const HEX_PER_DIGIT = 7;
const BASE = 16n ** BigInt(HEX_PER_DIGIT);

export function packHeaps(heaps: Heaps): number[] {
  const digits = [];
  for (const heap of heaps) {
    if (heap < BASE) digits.push(Number(heap));
    else digits.push(...packLarge(heap));
  }
  return digits;
}

/** By way of text, since repeated division would take quadratic time. */
function packLarge(heap: bigint): number[] {
  const hex = heap.toString(16);
  const digits = [];
  for (let end = hex.length; end > 0; end -= HEX_PER_DIGIT) {
    const digit = parseInt(hex.slice(Math.max(end - HEX_PER_DIGIT, 0), end), 16);
    digits.push(end === hex.length ? digit : ~digit);
  }
  return digits.reverse();
}

export function unpackHeaps(digits: readonly number[]): Heaps {
  const heaps = [];
  let high = 0n;
  for (const digit of digits) {
    if (digit < 0) {
      high = (high + BigInt(~digit)) * BASE;
    } else {
      heaps.push(high + BigInt(digit));
      high = 0n;
    }
  }
  return heaps;
}

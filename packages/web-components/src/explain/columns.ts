import type { Heaps } from '@bean-game/engine/game';
import { bitLength, max, nimSum, range, total } from '@bean-game/engine/support';
import { explain as say } from '../words/explain';
import type { Block } from './blocks';

/** A table with more rows or binary columns than this would hide the idea. */
export const MOST_LINES = 12;

/** The numbers in binary, and under each column its sum mod `modulus`. The first sum that is not 0 is marked. */
export function binaryTable(noun: string, numbers: Heaps, modulus = 2): Block[] {
  const width = bitLength(numbers.reduce(max, 1n));
  if (max(width, numbers.length) > MOST_LINES) return [];
  const places = range(width).map((column) => 1n << BigInt(width - 1 - column));
  const bits = numbers.map((number) => places.map((place) => (number / place) % 2n));
  const sums = range(width).map((column) => total(bits.map((row) => row[column])) % BigInt(modulus));
  const rows = [
    [noun, ...places],
    ...bits.map((row, index) => [numbers[index], ...row]),
    [modulus > 2 ? `mod ${modulus}` : say.nimSumRow, ...sums],
  ];
  return [{ rows, marked: sums.findIndex(Boolean) + 1 }];
}

/** Bouton's argument, for heaps or for the Grundy values of `parts`. */
export function nimSumBlocks(noun: string, numbers: Heaps, parts?: readonly string[]): Block[] {
  const sum = nimSum(numbers);
  const reduced = numbers.find((number) => (number ^ sum) < number);
  return [
    say.nimSum(noun, sum),
    ...binaryTable(noun, numbers),
    reduced
      ? say.highestBit(1n << BigInt(bitLength(sum) - 1), reduced, sum, parts?.[numbers.indexOf(reduced)])
      : say.balanced(noun),
  ];
}

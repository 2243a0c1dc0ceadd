import type { Heaps } from '../../game/position';
import type { Stream } from '../../support/work';
import { valueAt, type Sequence } from '../sequence';
import type { Octal } from './shape';

/**
 * What a move of a take-and-break game may leave to reach a Grundy value; the rules say which
 * are legal. With a period, a split whose parts are both large has the value of one with a small part.
 */
export function* octalOptions(
  { digits }: Octal,
  sequence: Sequence,
  heap: bigint,
  target: number,
): Stream<Heaps> {
  const { preperiod = Infinity, period = 0 } = sequence.period ?? {};
  const repeatsFrom = Math.max(preperiod, 1);
  for (const [take, digit] of digits.entries()) {
    const rest = heap - BigInt(take);
    if (rest < 0n) return;
    if (digit & 3 && valueAt(sequence, rest) === target) yield* rest > 0n ? [[rest]] : [[], [0n]];
    const half = digit & 4 ? Number(rest / 2n) : 0;
    const bothOrders = (part: number): Heaps[] => [
      [BigInt(part), rest - BigInt(part)],
      [rest - BigInt(part), BigInt(part)],
    ];
    const repeating: number[] = [];
    for (let part = 1; part <= half && part < repeatsFrom + period; part++) {
      if (part % 8192 === 0) yield;
      if ((sequence.values[part] ^ valueAt(sequence, rest - BigInt(part))) !== target) continue;
      if (part >= repeatsFrom) repeating.push(part);
      yield* bothOrders(part);
    }
    for (let shift = period; repeating[0] + shift <= half; shift += period) {
      for (const part of repeating) if (part + shift <= half) yield* bothOrders(part + shift);
    }
  }
}

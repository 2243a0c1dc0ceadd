/*
 * Take any number but those of a finite set. The Grundy values can be handed out a value at a time (Sleator and Slusky,
 * 2012). The least heap that has none yet gets the next value. So does each later heap without one that cannot move to
 * any heap with that value, and such heaps lie a forbidden number away. For all-but(2, 3, 7):
 *
 *   heap   0 1 2 3 4 5 6 7 8 9 10 11
 *   value  0 1 0 1 2 3 2 3 4 5  4  5
 *
 * What happens next depends only on which of the heaps just ahead already have a value. Once that pattern comes round
 * again, the values repeat for ever, further along and higher by a fixed amount.
 */
import { message } from '@bean-game/messages';
import type { GrundyFormula } from '../game/theorem';
import { written, type Entry } from './entry';
import { formatRanges, isAmount, numbersIn, type Range } from '../support/ranges';

/** The search for a repeat cannot pause, so it is kept to a few milliseconds. Without one, tables answer. */
const LARGEST_FORBIDDEN = 1000;
const MOST_STEPS = 200_000;

/** The heaps that have each value, up to where the pattern before the value `from` comes round again. */
interface Repeat {
  readonly heapsByValue: readonly (readonly number[])[];
  readonly from: number;
  /** How much further along the heaps are in each new round. */
  readonly shift: number;
}

function findRepeat(forbidden: ReadonlySet<number>): Repeat | undefined {
  const heapsByValue: number[][] = [];
  const valueAtPattern = new Map<bigint, number>();
  let least = 0;
  // Bit i says whether the heap `least + i` has a value.
  let pattern = 0n;
  while (heapsByValue.length * forbidden.size < MOST_STEPS) {
    const from = valueAtPattern.get(pattern);
    if (from !== undefined) return { heapsByValue, from, shift: least - heapsByValue[from][0] };
    valueAtPattern.set(pattern, heapsByValue.length);
    const offsets = [0];
    for (const offset of forbidden) {
      const bit = 1n << BigInt(offset);
      if (pattern & bit || !offsets.every((earlier) => forbidden.has(offset - earlier))) continue;
      offsets.push(offset);
      pattern |= bit;
    }
    heapsByValue.push(offsets.map((offset) => least + offset));
    do {
      least++;
      pattern >>= 1n;
    } while (pattern & 1n);
  }
  return undefined;
}

function formulaOf(forbidden: ReadonlySet<number>, { heapsByValue, from, shift }: Repeat): GrundyFormula {
  const rise = BigInt(heapsByValue.length - from);
  const valueOfHeap = new Map(heapsByValue.flatMap((heaps, value) => heaps.map((heap) => [heap, value])));
  // The first round may leave gaps among its last heaps, which the next rounds fill.
  const lastHeap = [...valueOfHeap.keys()].reduce((a, b) => Math.max(a, b));
  return {
    value([heap]) {
      let rounds = heap > lastHeap ? (heap - BigInt(lastHeap)) / BigInt(shift) : 0n;
      for (;;) {
        const value = valueOfHeap.get(Number(heap - rounds * BigInt(shift)));
        if (value !== undefined) return BigInt(value) + rounds * rise;
        rounds++;
      }
    },
    movesTo([heap], value) {
      const rounds = value > from ? (value - BigInt(from)) / rise : 0n;
      const heaps = heapsByValue[Number(value - rounds * rise)].map(
        (each) => BigInt(each) + rounds * BigInt(shift),
      );
      return heaps.filter((left) => left < heap && !forbidden.has(Number(heap - left))).map((left) => [left]);
    },
  };
}

function risingValues(ranges: readonly Range[]): GrundyFormula | undefined {
  const numbers = numbersIn(ranges, LARGEST_FORBIDDEN);
  if (!numbers) return undefined;
  const forbidden = new Set(numbers);
  const repeat = findRepeat(forbidden);
  return repeat && formulaOf(forbidden, repeat);
}

export const allBut: Entry = {
  name: 'all-but',
  aliases: ['all but subtraction', 'all but nim'],
  forms: ['all-but(2, 3, 7)'],
  create(parameters) {
    const ranges = parameters.text ? parameters.ranges() : [];
    if (ranges.length === 0) parameters.refuse(message('catalogue.allButUsage'));
    if (!ranges.every(isAmount)) parameters.refuse(message('catalogue.badListedNumber'));
    const set = formatRanges(ranges);
    const grundy = risingValues(ranges);
    return {
      text: `all-but(${set})`,
      title: message('catalogue.allButTitle'),
      description: message('catalogue.allButDescription', { ranges }),
      known: grundy && message('catalogue.allButKnown'),
      arity: 1,
      rules: written(`x -> x - n if not (n in {${set}})`),
      theorem: grundy && { grundy },
      start: () => [9n, 14n],
      piece: 'bean',
    };
  },
};

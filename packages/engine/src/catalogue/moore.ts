import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import { heapNames, refuseTooManyHeaps } from '../game/ruleset';
import { bitLength, max, range } from '../support/integers';
import { LIMITS } from '../support/limits';
import { isPauseDue, spend, type Stream } from '../support/work';
import { written, type Entry } from './entry';

const STEPS_PER_LOWERED_HEAP = 64;

/** Sets of `size` numbers below `count`, lazily. Each is the same array, changed in place. */
function* subsets(count: number, size: number): Generator<readonly number[]> {
  if (size > count) return;
  const picks = range(size);
  for (;;) {
    yield picks;
    const last = picks.findLastIndex((pick, i) => pick < count - size + i);
    if (last < 0) return;
    picks[last]++;
    for (let i = last + 1; i < size; i++) picks[i] = picks[i - 1] + 1;
  }
}

/**
 * How many heaps have a 1 in each binary column, lowest first. All the columns are counted at once, in binary:
 * `planes[i]` holds bit i of every count, and a heap is added with a ripple of carries.
 */
function columnCounts(heaps: Heaps): number[] {
  const planes: bigint[] = [];
  for (const heap of heaps) {
    let carry = heap;
    for (let i = 0; carry !== 0n; i++) {
      const plane = planes[i] ?? 0n;
      planes[i] = plane ^ carry;
      carry &= plane;
    }
  }
  return range(bitLength(heaps.reduce(max))).map((column) =>
    planes.reduceRight((count, plane) => 2 * count + Number((plane >> BigInt(column)) & 1n), 0),
  );
}

/**
 * Moore (1910): a position loses when every binary column adds up to a multiple of k + 1. From the highest column
 * down, a heap that was lowered above may take either bit, and a heap not yet lowered may join by losing its bit.
 * Every way to balance the columns so far can be finished, so no branch is wasted.
 */
function* balancingMoves(heaps: Heaps, counts: readonly number[], k: number): Stream<Heaps> {
  /** The heaps that have been lowered, and their new sizes so far. */
  const lowered: { readonly place: number; size: bigint }[] = [];
  const isLowered = heaps.map(() => false);

  /** Takes each way to balance a column in turn, and undoes it when it is resumed. */
  function* balance(column: number): Generator<void> {
    const bit = 1n << BigInt(column);
    const holdsBit = (place: number): boolean => (heaps[place] & bit) !== 0n;
    const earlier = lowered.length;
    const holding = counts[column] - lowered.filter(({ place }) => holdsBit(place)).length;
    for (let joining = 0; joining <= Math.min(k - earlier, holding); joining++) {
      const missing = (k + 1 - ((holding - joining) % (k + 1))) % (k + 1);
      if (missing > earlier) continue;
      // At most k columns have a heap that joins, and only those look at every heap.
      const holders = joining > 0 ? range(heaps.length).filter((i) => !isLowered[i] && holdsBit(i)) : [];
      for (const joiners of subsets(holding, joining)) {
        for (const place of joiners.map((joiner) => holders[joiner])) {
          lowered.push({ place, size: heaps[place] & -(2n * bit) });
          isLowered[place] = true;
        }
        for (const raised of subsets(earlier, missing)) {
          spend(STEPS_PER_LOWERED_HEAP * (1 + lowered.length));
          for (const i of raised) lowered[i].size += bit;
          yield;
          for (const i of raised) lowered[i].size -= bit;
        }
        for (const { place } of lowered.splice(earlier)) isLowered[place] = false;
      }
    }
  }

  function heapsLeft(): Heaps {
    const left = [...heaps];
    for (const { place, size } of lowered) left[place] = size;
    return left;
  }

  const columns = counts.length;
  // A depth-first search with a level for each column, on a stack of its own since there may be thousands.
  const stack = [balance(columns - 1)];
  while (stack.length > 0) {
    if (isPauseDue(0)) yield;
    if (stack[stack.length - 1].next().done) stack.pop();
    else if (stack.length < columns) stack.push(balance(columns - 1 - stack.length));
    else if (lowered.length > 0) yield heapsLeft();
  }
}

function rules(k: number, heaps: number): string {
  refuseTooManyHeaps(heaps, k <= 2 ? LIMITS.headHeaps : LIMITS.choices);
  const names = heapNames(heaps);
  const rule = (changed: readonly number[]): string => {
    const results = names.map((name, i) => (changed.includes(i) ? `${name} - n${i + 1}` : name));
    return `(${names}) -> (${results})`;
  };
  return range(Math.min(k, heaps))
    .flatMap((size) => Array.from(subsets(heaps, size + 1), rule))
    .join('; ');
}

export const moore: Entry = {
  name: 'moore',
  aliases: ['moores nim', 'moore nim'],
  forms: ['moore(2)'],
  create(parameters) {
    const [most, extra] = parameters.text ? parameters.numbers() : [];
    if (most === undefined || extra !== undefined || most < 1n) {
      parameters.refuse(message('catalogue.mooreUsage'));
    }
    const k = Math.min(Number(most), LIMITS.positionHeaps);
    return {
      text: `moore(${most})`,
      title: message('catalogue.mooreTitle', { most }),
      description: message('catalogue.mooreDescription', { most }),
      known: message('catalogue.mooreKnown', { modulus: most + 1n }),
      arity: 'all',
      rules: written((heaps) => rules(k, heaps)),
      theorem: {
        evaluate(heaps, misere) {
          if (misere) return undefined;
          const counts = columnCounts(heaps);
          const losing = counts.every((count) => count % (k + 1) === 0);
          const reason = { tag: 'columns', modulus: k + 1, counted: 'all' } as const;
          return { losing, winningMoves: losing ? [] : balancingMoves(heaps, counts, k), reason };
        },
      },
      start: () => [3n, 5n, 6n],
      piece: 'bean',
    };
  },
};

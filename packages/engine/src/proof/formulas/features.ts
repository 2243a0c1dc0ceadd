/*
 * The features of a position: the quantities that a person might try when looking for a pattern. For two heaps,
 *
 *   common   x   y   x + y   x - y   min(x, y)   max(x, y)   x xor y   |x - y|   x mod 9 ... y mod 2
 *   rare     (x + 1) xor (y + 1)   (x mod 2) xor (y mod 2)   (x / 2) xor (y / 2) ...   x - 2y ... 9x - 8y
 *
 * The order matters: of two formulas that are equally short, the search keeps the first.
 */
import type { Base } from '../../automata/digits';
import { gcd, range } from '../../support/integers';
import type { Vector } from '../../support/vector';
import { compileQuantity, type Quantity } from './formula';

export interface Feature {
  readonly quantity: Quantity;
  readonly valueAt: (position: Vector) => number;
  /** The heaps that it depends on. */
  readonly heaps: Vector;
  /** The rare ones are so many that one will fit a few small positions by chance, and explain nothing. */
  readonly isRare: boolean;
}

/** Up to this many heaps, every group of them has features. */
const MOST_MIXED_HEAPS = 5;
const STEEPEST = 9;
const LARGEST_MODULUS = 32;
const LARGEST_DIVISOR = 4;
/** Largest first, since the largest modulus that all members agree on says the most. */
const HEAP_MODULI = [9, 8, 7, 6, 5, 4, 3, 2];

const heapAt = (heap: number): Quantity => ({ op: 'heap', heap });

function featureOf(quantity: Quantity, heaps: Vector, isRare = false): Feature {
  return { quantity, valueAt: compileQuantity(quantity), heaps, isRare };
}

/** The features of so many heaps. The heaps themselves come first, so feature i is heap i. */
export function featuresOf(count: number): Feature[] {
  const heaps = range(count);
  const groups = groupsOf(heaps);
  const remainders = (by: number): Feature[] =>
    heaps.map((heap) => featureOf({ op: 'mod', of: heapAt(heap), by }, [heap]));
  return [
    ...heaps.map((heap) => featureOf(heapAt(heap), [heap])),
    ...groups.flatMap((group) => commonQuantities(group, count).map((each) => featureOf(each, group))),
    ...HEAP_MODULI.flatMap(remainders),
    ...groups.flatMap((group) => rareQuantities(group, count).map((each) => featureOf(each, group, true))),
  ];
}

/** The words that the features of digits are written with. A heap of such a name takes that word for itself. */
const DIGIT_WORDS = ['lowbit', 'popcount', 'floor', 'phi', 'φ'];

/** The features that look at digits, which only one base can read. */
export function digitFeaturesOf(names: readonly string[], base: Base): Feature[] {
  if (names.some((name) => DIGIT_WORDS.includes(name.toLowerCase()))) return [];
  const heaps = range(names.length);
  const pairs = heaps.flatMap((a) => heaps.filter((b) => b !== a).map((b) => [a, b]));
  if (base === 'fibonacci')
    return pairs.flatMap((pair) => goldenGaps(pair).map((gap) => featureOf(gap, pair)));
  const lowbitGaps = pairs.map(([a, b]) =>
    featureOf({ op: 'gap', left: heapAt(a), right: { op: 'lowbit', of: heapAt(b) } }, [a, b]),
  );
  return [...heaps.flatMap((heap) => bitsOf(heap).map((bits) => featureOf(bits, [heap]))), ...lowbitGaps];
}

function goldenGaps([a, b]: Vector): Quantity[] {
  const gap = (left: Quantity, of: Quantity): Quantity => ({ op: 'gap', left, right: { op: 'golden', of } });
  const ordered = gap(heapAt(a), heapAt(b));
  if (a > b) return [ordered];
  const heaps = [a, b];
  return [
    ordered,
    gap({ op: 'min', heaps }, { op: 'distance', heaps }),
    gap({ op: 'max', heaps }, { op: 'min', heaps }),
  ];
}

/** A power of two leaves 1 or 2 on division by 3, as its exponent is even or odd. */
function bitsOf(heap: number): Quantity[] {
  const shifted = [1, 2, 3].map((by): Quantity => ({ op: '+', of: heapAt(heap), by }));
  return [heapAt(heap), ...shifted].flatMap((of): Quantity[] => [
    { op: 'popcount', of },
    { op: 'lowbit', of },
    { op: 'mod', of: { op: 'lowbit', of }, by: 3 },
  ]);
}

/** Whether a quantity is a remainder or a nim-sum of remainders, and so has only a few values. */
export function isModular(quantity: Quantity): boolean {
  return quantity.op === 'xor' ? quantity.parts.every(isModular) : quantity.op === 'mod';
}

/** Every group of two or more heaps. Of many heaps, just all of them, and every second one as in Staircase Nim. */
function groupsOf(heaps: Vector): Vector[] {
  if (heaps.length > MOST_MIXED_HEAPS) return [heaps, heaps.filter((heap) => heap % 2 === 0)];
  const subsets = range(1 << heaps.length).map((mask) => heaps.filter((heap) => (mask & (1 << heap)) !== 0));
  return subsets.filter((subset) => subset.length > 1);
}

/** The total of a group, given the weight of each of its heaps. */
function totalOf(group: Vector, weightsInGroup: Vector, count: number): Quantity {
  const weights = range(count).map((heap) =>
    group.includes(heap) ? weightsInGroup[group.indexOf(heap)] : 0,
  );
  return { op: 'total', weights };
}

function commonQuantities(group: Vector, count: number): Quantity[] {
  const isPair = group.length === 2;
  const ones = group.map(() => 1);
  // y - x says no more than x - y does.
  const placesToSubtract = isPair ? [1] : range(group.length);
  const quantities: Quantity[] = [
    totalOf(group, ones, count),
    ...placesToSubtract.map((place) => totalOf(group, ones.with(place, -1), count)),
    { op: 'min', heaps: group },
    { op: 'max', heaps: group },
    { op: 'xor', parts: group.map(heapAt) },
  ];
  if (isPair) quantities.push({ op: 'distance', heaps: group });
  return quantities;
}

function rareQuantities(group: Vector, count: number): Quantity[] {
  const nimSum = (op: '+' | '/' | 'mod', by: number): Quantity => ({
    op: 'xor',
    parts: group.map((heap) => ({ op, of: heapAt(heap), by })),
  });
  const quantities = [nimSum('+', 1)];
  for (let by = 2; by <= LARGEST_MODULUS; by++) {
    quantities.push(nimSum('mod', by));
    if (by <= LARGEST_DIVISOR) quantities.push(nimSum('/', by));
  }
  if (group.length > 2) return quantities;
  for (let a = 1; a <= STEEPEST; a++) {
    for (let b = 1; b <= STEEPEST; b++) {
      const isNewSlope = a !== b && gcd(BigInt(a), BigInt(b)) === 1n;
      if (isNewSlope) quantities.push(totalOf(group, [a, -b], count));
    }
  }
  return quantities;
}

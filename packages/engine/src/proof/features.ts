import { gcd, range } from '../support/integers';
import { dot, type Vector } from '../support/vector';

/** A number that a person might work out from a position. */
export interface Feature {
  readonly text: string;
  readonly of: (heaps: Vector) => number;
  /** The heaps that it depends on. */
  readonly heaps: Vector;
  /** Such as 3x - 2y. These are so many that one will fit a few small positions by chance, and explain nothing. */
  readonly isRare?: boolean;
}

const MOST_MIXED_HEAPS = 5;
const STEEPEST = 9;
const LARGEST_MODULUS = 32;

/** A weighted total as text, with what is added before what is taken. */
export function formatTotal(weights: Vector, names: readonly string[]): string {
  const terms = (sign: number): string[] =>
    weights.flatMap((weight, i) => {
      const size = weight * sign;
      return size > 0 ? `${size > 1 ? `${size}*` : ''}${names[i]}`.replace(/\*(?=[^eE]$)/, '') : [];
    });
  return [terms(1).join(' + '), ...terms(-1)].join(' - ');
}

/** The heaps themselves first; then sums, differences, extremes and nim-sums, plain ones before rare ones. */
export function featuresOf(names: readonly string[]): Feature[] {
  const all = range(names.length);
  const linear = (weights: Vector): Feature => ({
    text: formatTotal(weights, names),
    of: (heaps) => dot(weights, heaps),
    heaps: all.filter((i) => weights[i]),
  });
  const twoOf = (i: number, a: number, j: number, b: number): Feature =>
    linear(all.map((heap) => (heap === i ? a : heap === j ? b : 0)));
  const nimSum = (heaps: Vector, text: (name: string) => string, of: (heap: number) => number): Feature => ({
    text: heaps.map((i) => text(names[i])).join(' xor '),
    of: (position) => heaps.reduce((sum, i) => sum ^ of(position[i]), 0),
    heaps,
  });
  const groups =
    names.length > MOST_MIXED_HEAPS
      ? [all, all.filter((i) => i % 2 === 0)]
      : range(1 << names.length).map((mask) => all.filter((i) => (mask >> i) & 1));
  const plain = all.map((i) => twoOf(i, 1, i, 1));
  const rare: Feature[] = [];
  for (const heaps of groups.filter(({ length }) => length > 1)) {
    const [i, j, third] = heaps;
    for (const taken of [-1, ...heaps.slice(third ? 0 : 1)]) {
      plain.push(linear(all.map((heap) => (heap === taken ? -1 : Number(heaps.includes(heap))))));
    }
    for (const extreme of ['min', 'max'] as const) {
      const of = (position: Vector): number => Math[extreme](...heaps.map((heap) => position[heap]));
      plain.push({ text: `${extreme}(${heaps.map((heap) => names[heap]).join(', ')})`, of, heaps });
    }
    plain.push(nimSum(heaps, String, Number));
    rare.push(
      nimSum(
        heaps,
        (name) => `(${name} + 1)`,
        (heap) => heap + 1,
      ),
    );
    for (let m = 2; m <= LARGEST_MODULUS; m++) {
      rare.push(
        nimSum(
          heaps,
          (name) => `(${name} mod ${m})`,
          (heap) => heap % m,
        ),
      );
      if (m < 5)
        rare.push(
          nimSum(
            heaps,
            (name) => `(${name} / ${m})`,
            (heap) => (heap / m) | 0,
          ),
        );
    }
    if (third) continue;
    plain.push({ text: `|${names[i]} - ${names[j]}|`, of: (p) => Math.abs(p[i] - p[j]), heaps });
    for (let a = 1; a <= STEEPEST; a++) {
      for (let b = 1; b <= STEEPEST; b++) {
        if (a + b > 2 && gcd(BigInt(a), BigInt(b)) === 1n) rare.push(twoOf(i, a, j, -b));
      }
    }
  }
  // The largest modulus that all members agree on says the most.
  const remainders = [9, 8, 7, 6, 5, 4, 3, 2].flatMap((m) =>
    all.map((i) =>
      nimSum(
        [i],
        (name) => `${name} mod ${m}`,
        (heap) => heap % m,
      ),
    ),
  );
  return [...plain, ...remainders, ...rare.map((feature) => ({ ...feature, isRare: true }))];
}

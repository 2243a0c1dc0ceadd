/*
 * Grundy values of a take-and-break game, by the sparse-space method (Berlekamp, Conway and Guy).
 *
 * Under some bit mask nearly all values have odd parity, and are called common; the rest are rare. Parities add under xor,
 * so a split's value is common only if one part is rare. So try every split with a rare part, which gives the least common
 * value that no move reaches. Then scan the other splits only until each rare value below it has appeared.
 *
 * In Kayles, with the mask 1111, the values 1, 2, 4, 7 and 8 are common, and 0, 3, 5 and 6 are rare. Only ten heaps have
 * a rare value, and the last is 70, so a large heap needs few of its splits. The mask affects the speed, never the values.
 */
import { IntList } from '../../support/int-list';
import { SLICE, spend, type Work } from '../../support/work';
import type { Period, Recurrence } from '../sequence';
import { largestSmallPart, LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, type Octal } from './shape';

/** How many splits a scan tries before it looks again at what is missing: more, the longer it has gone on. */
const blockAfter = (scanned: number): number => 48 + (scanned >> 2);

/** 1 if an odd number of bits are on, and otherwise 0. Each fold keeps the parity in half as many bits. */
function parity(bits: number): number {
  let folded = bits ^ (bits >> 16);
  folded ^= folded >> 8;
  folded ^= folded >> 4;
  folded ^= folded >> 2;
  folded ^= folded >> 1;
  return folded & 1;
}

/** In place: entry m becomes the sum of all entries i, each negated if `i & m` has odd parity. */
function walshHadamard(entries: Int32Array): void {
  for (let bit = 1; bit < entries.length; bit *= 2) {
    for (let i = 0; i < entries.length; i++) {
      if (i & bit) continue;
      const off = entries[i];
      const on = entries[i | bit];
      entries[i] = off + on;
      entries[i | bit] = off - on;
    }
  }
}

export class OctalRecurrence implements Recurrence {
  readonly key: string;
  readonly lengthToProve?: (candidate: Period) => number;

  /** The takes after which a heap may be split. */
  private readonly splitTakes: Int32Array;
  /** If those are all even or all odd, the parity of the heap can join the mask, as its lowest bit. */
  private readonly usesHeapParity: boolean;
  /** How many heaps have each signature. */
  private readonly counts: number[] = [];
  private mask = 0;
  /** The mask is chosen again on reaching this heap. */
  private nextChoice = 32;
  private readonly rareHeaps = new IntList();
  private readonly rareValues = new IntList();
  /** For each value, the last heap with a move to it. Its length is a power of two above every value. */
  private seen = new Int32Array(4).fill(-1);
  private effort = 0;

  constructor(private readonly octal: Octal) {
    const { digits, unequal } = octal;
    this.key = `octal ${digits.join('')} ${unequal}`;
    this.splitTakes = Int32Array.from(digits.flatMap((digit, take) => (digit & LEAVES_TWO ? [take] : [])));
    const takeParities = new Set(this.splitTakes.map((take) => take & 1));
    // Equal halves have the value 0, so where they are barred 0 must stay rare, and be found by a scan.
    this.usesHeapParity = !unequal && takeParities.size === 1;
    // Guy and Smith (1956). A part must not shrink to nothing, hence a preperiod of at least 1.
    if (!unequal) {
      this.lengthToProve = ({ preperiod, period }) => 2 * Math.max(preperiod, 1) + 2 * period + digits.length;
    }
  }

  *extend(values: IntList, length: number): Work<void> {
    values.reserve(length - values.length);
    while (values.length < length) {
      if (values.length >= this.nextChoice) this.chooseMask(values.view());
      this.slice(values, Math.min(length, this.nextChoice));
      if (this.effort < SLICE) continue;
      spend(this.effort);
      this.effort = 0;
      yield values.length;
    }
  }

  private slice(values: IntList, end: number): void {
    while (values.length < end && this.effort < SLICE) {
      const heap = values.length;
      const value = this.valueOf(heap, values.items);
      values.push(value);
      while (2 * value >= this.seen.length) this.seen = new Int32Array(2 * this.seen.length).fill(-1);
      const signature = this.signature(heap, value);
      while (this.counts.length <= signature) this.counts.push(0);
      this.counts[signature]++;
      this.noteIfRare(heap, value);
    }
  }

  private valueOf(heap: number, values: Int32Array): number {
    const { seen, splitTakes } = this;
    const { digits } = this.octal;
    for (let take = 1; take < digits.length && take <= heap; take++) {
      const leaves = take === heap ? LEAVES_NOTHING : LEAVES_ONE;
      if (digits[take] & leaves) seen[values[heap - take]] = heap;
    }
    for (let i = 0; i < splitTakes.length; i++) this.splitOffRare(heap, heap - splitTakes[i], values);
    /** Every split whose smaller part is at most this has been tried. */
    let scanned = 0;
    for (let mex = 0; ; mex++) {
      if (seen[mex] === heap) continue;
      if (splitTakes.length === 0 || this.isCommon(heap, mex)) return mex;
      while (seen[mex] !== heap) {
        if (2 * scanned > heap) return mex;
        for (let i = 0; i < splitTakes.length; i++) this.scan(heap, heap - splitTakes[i], values, scanned);
        scanned += blockAfter(scanned);
      }
    }
  }

  /** Marks the value of each split of `rest` that has a rare part. */
  private splitOffRare(heap: number, rest: number, values: Int32Array): void {
    const { seen } = this;
    const parts = this.rareHeaps.items;
    let count = this.rareHeaps.length;
    while (count > 0 && parts[count - 1] >= rest) count--;
    const zeroBefore = seen[0];
    markRare(seen, heap, values, rest, parts, this.rareValues.items, count);
    if (this.octal.unequal) seen[0] = zeroBefore;
    this.effort += count + 200;
  }

  /** Marks the values of the next block of splits of `rest`, whose smaller parts follow `after`. */
  private scan(heap: number, rest: number, values: Int32Array, after: number): void {
    const last = Math.min(after + blockAfter(after), largestSmallPart(rest, this.octal.unequal));
    markSplits(this.seen, heap, values, after + 1, (rest - after - 1) | 0, last - after);
    this.effort += blockAfter(after);
  }

  /** A heap's value, with the parity that it carries into a split as an extra lowest bit. */
  private signature(heap: number, value: number): number {
    const heapParity = this.usesHeapParity ? (heap + this.splitTakes[0]) & 1 : 0;
    return 2 * value + heapParity;
  }

  private isCommon(heap: number, value: number): boolean {
    return parity(this.signature(heap, value) & this.mask) === 1;
  }

  private noteIfRare(heap: number, value: number): void {
    if (heap === 0 || this.isCommon(heap, value)) return;
    this.rareHeaps.push(heap);
    this.rareValues.push(value);
  }

  /** The Walsh-Hadamard transform of the counts gives, for every mask at once, its rare heaps less its common ones. */
  private chooseMask(values: Int32Array): void {
    const balance = new Int32Array(2 * this.seen.length);
    balance.set(this.counts);
    walshHadamard(balance);
    const mask = balance.reduce((best, each, i) => (each < balance[best] ? i : best), 0);
    this.nextChoice = Math.ceil(1.25 * values.length);
    if (mask === this.mask) return;
    this.mask = mask;
    this.rareHeaps.length = 0;
    this.rareValues.length = 0;
    values.forEach((value, heap) => this.noteIfRare(heap, value));
  }
}

// Nearly all the time goes in these two loops. V8 checks each array again on every round, so a round does four splits.

/** Marks the splits of `rest` into each of the first `count` parts and what remains. */
function markRare(
  seen: Int32Array,
  mark: number,
  values: Int32Array,
  rest: number,
  parts: Int32Array,
  partValues: Int32Array,
  count: number,
): void {
  let i = 0;
  for (; i < (count & 3); i++) seen[partValues[i] ^ values[rest - parts[i]]] = mark;
  for (; i < count; i += 4) {
    seen[partValues[i] ^ values[rest - parts[i]]] = mark;
    seen[partValues[i + 1] ^ values[rest - parts[i + 1]]] = mark;
    seen[partValues[i + 2] ^ values[rest - parts[i + 2]]] = mark;
    seen[partValues[i + 3] ^ values[rest - parts[i + 3]]] = mark;
  }
}

/** Marks `count` splits: `left` and `right`, then `left + 1` and `right - 1`, and so on. */
function markSplits(
  seen: Int32Array,
  mark: number,
  values: Int32Array,
  left: number,
  right: number,
  count: number,
): void {
  for (; count >= 4; count -= 4, left += 4, right -= 4) {
    seen[values[left] ^ values[right]] = mark;
    seen[values[left + 1] ^ values[right - 1]] = mark;
    seen[values[left + 2] ^ values[right - 2]] = mark;
    seen[values[left + 3] ^ values[right - 3]] = mark;
  }
  for (; count > 0; count--, left++, right--) seen[values[left] ^ values[right]] = mark;
}

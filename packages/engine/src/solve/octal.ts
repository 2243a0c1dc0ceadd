import { IntList } from '../base/int-list';
import { SLICE, type Work } from '../base/work';
import type { Octal } from '../rules/shape-octal';
import type { Period, Recurrence } from './sequence';

/** Splits are tried this many at a time, between looks at what is still missing. */
const BLOCK = 96;

/**
 * Grundy values of a take-and-break game, by the sparse-space method (Berlekamp, Conway and Guy). Under some bit
 * mask nearly all values have odd parity, and are called common; a split's value is then common only if one part
 * is rare. So try every split with a rare part, which gives the least common value that no move reaches, and scan
 * the other splits only until each rare value below it has appeared. The mask affects the speed, never the values.
 */
export class OctalRecurrence implements Recurrence {
  readonly key: string;
  readonly lengthToProve?: (candidate: Period) => number;

  /** The takes after which a heap may be split. */
  private readonly splitTakes: readonly number[];
  /** If those are all even or all odd, the parity of the heap can join the mask, as its lowest bit. */
  private readonly parity: number | undefined;
  private mask = 0;
  private maskChosenAt = 0;
  private readonly rareHeaps = new IntList();
  private readonly rareValues = new IntList();
  private effort = 0;
  /** 1 for each value that a move of the present heap reaches. Its length is a power of two above every value. */
  private seen = new Uint8Array(4);

  constructor(private readonly octal: Octal) {
    const { digits, unequal } = octal;
    this.key = `octal ${digits.join('')} ${unequal}`;
    this.splitTakes = digits.flatMap((digit, take) => (digit & 4 ? [take] : []));
    const parities = new Set(this.splitTakes.map((take) => take & 1));
    this.parity = parities.size === 1 ? this.splitTakes[0] & 1 : undefined;
    // Guy and Smith (1956). A part must not shrink to nothing, hence a preperiod of at least 1.
    if (!unequal) {
      this.lengthToProve = ({ preperiod, period }) => 2 * Math.max(preperiod, 1) + 2 * period + digits.length;
    }
  }

  *extend(values: IntList, length: number): Work<void> {
    values.reserve(length - values.length);
    while (values.length < length) {
      if (values.length > 1.25 * this.maskChosenAt + 32) yield* this.chooseMask(values.view());
      const end = Math.min(length, Math.ceil(1.25 * this.maskChosenAt) + 33);
      this.slice(values, end);
      if (this.effort < 4 * SLICE) continue;
      this.effort = 0;
      yield values.length;
    }
  }

  private slice(values: IntList, end: number): void {
    while (values.length < end && this.effort < 4 * SLICE) {
      const heap = values.length;
      const value = this.valueOf(heap, values.items);
      values.push(value);
      while (2 * value >= this.seen.length) this.seen = new Uint8Array(2 * this.seen.length);
      this.noteIfRare(heap, value);
    }
  }

  private valueOf(heap: number, values: Int32Array): number {
    const { seen, splitTakes } = this;
    const { digits, unequal } = this.octal;
    seen.fill(0);
    for (let take = 1; take < digits.length && take <= heap; take++) {
      if (digits[take] & (take === heap ? 1 : 2)) seen[values[heap - take]] = 1;
    }
    for (const take of splitTakes) this.splitOffRare(heap - take, values);
    let common = 0;
    while (common < seen.length && (seen[common] === 1 || !this.isCommon(heap, common))) common++;

    let mex = 0;
    const lastPart = (heap - splitTakes[0] - Number(unequal)) >> 1;
    for (let from = 1; ; from += BLOCK) {
      while (seen[mex] === 1) mex++;
      if (mex === common || !(from <= lastPart) || splitTakes.length === 0) return mex;
      for (const take of splitTakes) {
        const rest = heap - take;
        markSplits(seen, values, rest, from, Math.min(from + BLOCK - 1, (rest - Number(unequal)) >> 1));
        this.effort += BLOCK;
      }
    }
  }

  private splitOffRare(rest: number, values: Int32Array): void {
    const { seen, rareHeaps, rareValues } = this;
    let count = rareHeaps.length;
    while (count > 0 && rareHeaps.items[count - 1] >= rest) count--;
    // Equal halves have the value 0, which only another move may give where the parts must differ.
    const zeroBefore = seen[0];
    markRareSplits(seen, values, rest, rareHeaps.items, rareValues.items, count);
    if (this.octal.unequal) seen[0] = zeroBefore;
    this.effort += count + 64;
  }

  /** A heap's value, with the parity that it carries into a split as an extra lowest bit. */
  private signature(heap: number, value: number): number {
    return 2 * value + (this.parity === undefined ? 0 : (heap + this.parity) & 1);
  }

  private isCommon(heap: number, value: number): boolean {
    let bits = this.signature(heap, value) & this.mask;
    bits ^= bits >> 16;
    bits ^= bits >> 8;
    bits ^= bits >> 4;
    return ((0x6996 >> (bits & 15)) & 1) === 1;
  }

  private noteIfRare(heap: number, value: number): void {
    if (heap === 0 || this.isCommon(heap, value)) return;
    this.rareHeaps.push(heap);
    this.rareValues.push(value);
  }

  /** The Walsh-Hadamard transform of the counts gives, for every mask at once, its rare heaps less its common ones. */
  private *chooseMask(values: Int32Array): Work<void> {
    const balance = new Int32Array(2 * this.seen.length);
    for (let heap = 1; heap < values.length; heap++) {
      balance[this.signature(heap, values[heap])]++;
      if (heap % SLICE === 0) yield;
    }
    for (let bit = 1; bit < balance.length; bit *= 2) {
      for (let i = 0; i < balance.length; i++) {
        if (!(i & bit))
          [balance[i], balance[i | bit]] = [balance[i] + balance[i | bit], balance[i] - balance[i | bit]];
      }
    }
    // Where the parts must differ, 0 has to stay rare: see splitOffRare.
    const allowed = (mask: number): boolean => !this.octal.unequal || (mask & 1) === 0;
    const mask = balance.reduce((best, each, i) => (allowed(i) && each < balance[best] ? i : best), 0);
    this.maskChosenAt = values.length;
    if (mask === this.mask) return;
    this.mask = mask;
    this.rareHeaps.length = this.rareValues.length = 0;
    values.forEach((value, heap) => this.noteIfRare(heap, value));
  }
}

function markRareSplits(
  seen: Uint8Array,
  values: Int32Array,
  rest: number,
  heaps: Int32Array,
  theirValues: Int32Array,
  count: number,
): void {
  for (let i = 0; i < count; i++) seen[theirValues[i] ^ values[rest - heaps[i]]] = 1;
}

function markSplits(seen: Uint8Array, values: Int32Array, rest: number, from: number, to: number): void {
  for (let part = from; part <= to; part++) seen[values[part] ^ values[rest - part]] = 1;
}

import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Repeatable random choices. */
export class Chance {
  private readonly generator;

  constructor(seed: string) {
    // FNV-1a, so that seeds that differ a little give unrelated choices.
    let hash = 0x811c9dc5;
    for (let i = 0; i < seed.length; i++) hash = Math.imul(hash ^ seed.charCodeAt(i), 0x01000193);
    this.generator = xoroshiro128plus(hash);
    for (let warming = 0; warming < 8; warming++) this.generator.next();
  }

  /** From 0 to `most`. */
  upTo(most: bigint): bigint {
    return uniformBigInt(this.generator, 0n, most);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items.length > 0 ? items[Number(this.upTo(BigInt(items.length - 1)))] : undefined;
  }

  happens(probability: number): boolean {
    return Number(this.upTo(999_999n)) < probability * 1_000_000;
  }
}

import { IntList } from '../../support/int-list';
import { inChunks, scaled, SLICE, type Work } from '../../support/work';

const EMPTY = -1;

/** Numbers positions 0, 1, 2, ... as they are met: a hash table with open addressing, in typed arrays. */
export class PositionIds {
  /** The heaps of each position in turn. */
  private readonly heaps = new IntList();
  /** Ids, at most half full. Its length is a power of two. */
  private slots = new Int32Array(1024).fill(EMPTY);
  count = 0;

  /** `width` is how many heaps each position has. */
  constructor(private readonly width: number) {}

  get bytes(): number {
    return this.heaps.bytes + this.slots.byteLength;
  }

  /** The id of the position whose heaps start at `offset`. A new position gets the id `count`. */
  idOf(heaps: ArrayLike<number>, offset: number): number {
    const slot = this.slotOf(heaps, offset);
    if (this.slots[slot] !== EMPTY) return this.slots[slot];
    const id = this.count;
    this.count++;
    this.slots[slot] = id;
    for (let i = 0; i < this.width; i++) this.heaps.push(heaps[offset + i]);
    return id;
  }

  /** Copies a position's heaps to the start of an array. */
  read(id: number, into: Float64Array): void {
    const { items } = this.heaps;
    for (let i = 0; i < this.width; i++) into[i] = items[id * this.width + i];
  }

  /** Whether this many more positions can be added before `grow` is due. */
  hasRoomFor(more: number): boolean {
    return 2 * (this.count + more) <= this.slots.length;
  }

  /** Doubles the table. It is built aside, so dropping this work loses nothing. */
  *grow(): Work<void> {
    const { width, count } = this;
    const slots = new Int32Array(2 * this.slots.length).fill(EMPTY);
    const mask = slots.length - 1;
    const placing = (from: number, to: number): void => {
      for (let id = from; id < to; id++) {
        let slot = this.hashOf(this.heaps.items, id * width) & mask;
        while (slots[slot] !== EMPTY) slot = (slot + 1) & mask;
        slots[slot] = id;
      }
    };
    yield* scaled(inChunks(count, placing, SLICE / 32), () => undefined);
    this.slots = slots;
  }

  private hashOf(heaps: ArrayLike<number>, offset: number): number {
    let hash = 0;
    for (let i = 0; i < this.width; i++)
      hash = Math.imul(hash + heaps[offset + i], 0x9e3779b1) ^ (hash >>> 15);
    return hash ^ (hash >>> 15);
  }

  /** The slot that holds a position, or the empty one where it belongs. */
  private slotOf(heaps: ArrayLike<number>, offset: number): number {
    const { slots, width } = this;
    const known = this.heaps.items;
    const mask = slots.length - 1;
    for (let slot = this.hashOf(heaps, offset) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot];
      if (id === EMPTY) return slot;
      let same = 0;
      while (same < width && known[id * width + same] === heaps[offset + same]) same++;
      if (same === width) return slot;
    }
  }
}

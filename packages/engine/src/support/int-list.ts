/** A growing list of 32-bit integers. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length] = value;
    this.length++;
  }

  /** Makes room for `count` more. */
  reserve(count: number): void {
    if (this.length + count <= this.items.length) return;
    const larger = new Int32Array(this.capacityWith(count));
    larger.set(this.items);
    this.items = larger;
  }

  get bytes(): number {
    return this.items.byteLength;
  }

  /** The bytes once there is room for `count` more. */
  bytesWith(count: number): number {
    return Int32Array.BYTES_PER_ELEMENT * this.capacityWith(count);
  }

  private capacityWith(count: number): number {
    const needed = this.length + count;
    return needed <= this.items.length ? this.items.length : Math.max(2 * this.items.length, needed);
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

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
    const larger = new Int32Array(Math.max(2 * this.items.length, this.length + count));
    larger.set(this.items);
    this.items = larger;
  }

  get bytes(): number {
    return this.items.byteLength;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** The standard methods that the code uses and that the oldest browsers lack. Newer browsers keep their own. */
const ARRAY_METHODS = {
  toSorted<T>(this: readonly T[], compare?: (a: T, b: T) => number): T[] {
    return Array.from(this).sort(compare);
  },
  toReversed<T>(this: readonly T[]): T[] {
    return Array.from(this).reverse();
  },
  toSpliced<T>(this: readonly T[], ...change: [start: number, count: number, ...items: T[]]): T[] {
    const copy = Array.from(this);
    copy.splice(...change);
    return copy;
  },
  with<T>(this: readonly T[], index: number, value: T): T[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = Array.from(this);
    copy.splice(index, 1, value);
    return copy;
  },
};

for (const [name, value] of Object.entries(ARRAY_METHODS)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

export {};

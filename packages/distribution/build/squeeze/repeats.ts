/** The runs that are counted: their length, the stretch of text within which a repeat is free, and a new one's cost. */
const RUNS = [
  { length: 4, stretch: 40_000, bits: 2 },
  { length: 5, stretch: 50_000, bits: 2 },
  { length: 6, stretch: 9000, bits: 1 },
  { length: 8, stretch: 60_000, bits: 1.5 },
];
/** A collision, or a count that wraps, only misjudges a cost; but with fewer bits that loses hundreds of bytes. */
const HASH_BITS = 26;
const MOST_LIFTED = 2 ** 14;

/**
 * A stand-in for deflate that is cheap to update: text costs more the more different runs of characters it has. They are
 * counted within stretches about as long as deflate's window, and within short ones, since a near repeat is cheaper.
 */
export class Repeats {
  private readonly counts = new Uint8Array(2 ** HASH_BITS);
  /** The runs over the lifted places: with `letter` there, the hash of one is `base + letter * factor`. */
  private readonly bases = new Int32Array(MOST_LIFTED);
  private readonly factors = new Int32Array(MOST_LIFTED);
  private readonly bits = new Float32Array(MOST_LIFTED);
  private size = 0;

  constructor(readonly text: Uint8Array) {
    RUNS.forEach(({ length }, kind) => {
      for (let start = 0; start + length <= text.length; start++) {
        this.note(kind, start);
        this.count(0, 1);
        this.size = 0;
      }
    });
  }

  /** Takes out the one letter that is at all these places, which are in order. */
  lift(places: readonly number[]): void {
    const letter = this.text[places[0]];
    for (const place of places) this.text[place] = 0;
    this.size = 0;
    RUNS.forEach(({ length }, kind) => {
      let start = 0;
      for (const place of places) {
        const last = Math.min(place, this.text.length - length);
        for (start = Math.max(start, place - length + 1); start <= last; start++) this.note(kind, start);
      }
    });
    this.count(letter, -1);
  }

  /** About how many bits this letter would cost at the lifted places. */
  cost(letter: number): number {
    const { counts, bases, factors, bits, size } = this;
    let cost = 0;
    for (let i = 0; i < size; i++) if (counts[slot(bases[i], factors[i], letter)]++ === 0) cost += bits[i];
    this.count(letter, -1);
    return cost;
  }

  put(places: readonly number[], letter: number): void {
    for (const place of places) this.text[place] = letter;
    this.count(letter, 1);
  }

  private note(kind: number, start: number): void {
    const { length, stretch, bits } = RUNS[kind];
    const { text } = this;
    let base = Math.imul(Math.floor(start / stretch) * RUNS.length + kind + 1, 0x632be5ab);
    let factor = 0;
    for (let at = start; at < start + length; at++) {
      base = Math.imul(base + text[at], 0x9e3779b1);
      factor = Math.imul(factor + (text[at] === 0 ? 1 : 0), 0x9e3779b1);
    }
    this.bases[this.size] = base;
    this.factors[this.size] = factor;
    this.bits[this.size++] = bits;
  }

  private count(letter: number, change: number): void {
    const { counts, bases, factors, size } = this;
    for (let i = 0; i < size; i++) counts[slot(bases[i], factors[i], letter)] += change;
  }
}

const slot = (base: number, factor: number, letter: number): number =>
  (base + Math.imul(letter, factor)) >>> (32 - HASH_BITS);

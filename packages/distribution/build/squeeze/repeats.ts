/** The runs that are counted: their length, the stretch of text within which a repeat is free, and a new one's cost. */
const RUNS = [
  { length: 4, stretch: 40_000, bits: 2 },
  { length: 5, stretch: 50_000, bits: 2 },
  { length: 6, stretch: 9000, bits: 1 },
  { length: 8, stretch: 60_000, bits: 1.5 },
];
/** A collision, or a count that wraps, only misjudges a cost. */
const HASH_BITS = 23;
const MULTIPLIER = 0x9e3779b1;

/** Places that always hold the same letter, and the runs over them. */
export interface Spot {
  readonly places: readonly number[];
  readonly runs: Int32Array;
  /** What each run's hash gains when the letter's code rises by 1. */
  readonly factors: Int32Array;
}

/**
 * A stand-in for deflate that is cheap to update: text costs more the more different runs of characters it has. They are
 * counted within stretches about as long as deflate's window, and within short ones, since a near repeat is cheaper.
 */
export class Repeats {
  private readonly counts = new Uint8Array(2 ** HASH_BITS);
  /** Whether each count is above 0. It is read far more often, and fits in the processor's cache. */
  private readonly present = new Int32Array(2 ** HASH_BITS / 32);
  /** For each place, a hash for each kind of run that starts there. */
  private readonly hashes: Int32Array;
  /** The runs over the lifted spot: with `letter` there, the hash of one is `base + letter * factor`. */
  private readonly bases = new Int32Array(2 ** 16);
  private readonly factors = new Int32Array(2 ** 16);
  private readonly bits = new Float32Array(2 ** 16);
  private readonly met = new Int32Array(2 ** 14);
  private size = 0;
  private turn = 0;

  constructor(readonly text: Uint8Array) {
    this.hashes = new Int32Array(text.length * RUNS.length).map((_, run) => {
      const [start, kind] = [Math.floor(run / RUNS.length), run % RUNS.length];
      const { length, stretch } = RUNS[kind];
      let hash = Math.imul(Math.floor(start / stretch) * RUNS.length + kind + 1, 0x632be5ab);
      for (let at = start; at < start + length; at++) hash = Math.imul(hash + (text[at] ?? 0), MULTIPLIER);
      this.add(hash);
      return hash;
    });
  }

  spotAt(places: readonly number[]): Spot {
    const factors = new Map<number, number>();
    RUNS.forEach(({ length }, kind) => {
      for (const place of places) {
        for (let start = place - length + 1, factor = MULTIPLIER; start <= place; start++) {
          const run = start * RUNS.length + kind;
          if (start >= 0) factors.set(run, (factors.get(run) ?? 0) + factor);
          factor = Math.imul(factor, MULTIPLIER);
        }
      }
    });
    return { places, runs: Int32Array.from(factors.keys()), factors: Int32Array.from(factors.values()) };
  }

  /** Takes a spot's letter out of the text. */
  lift({ places, runs, factors }: Spot): void {
    const { hashes, counts, present, met } = this;
    const letter = this.text[places[0]];
    const turn = Math.imul(++this.turn, MULTIPLIER);
    this.size = 0;
    for (let i = 0; i < runs.length; i++) {
      const hash = hashes[runs[i]];
      const slot = hash >>> (32 - HASH_BITS);
      if (--counts[slot] === 0) present[slot >> 5] &= ~(1 << slot);
      const base = (hashes[runs[i]] = (hash - Math.imul(letter, factors[i])) | 0);
      // A run that the spot itself repeats is paid for once.
      if (met[hash >>> 18] === (hash ^ turn)) continue;
      met[hash >>> 18] = hash ^ turn;
      this.bases[this.size] = base;
      this.factors[this.size] = factors[i];
      this.bits[this.size++] = RUNS[runs[i] % RUNS.length].bits;
    }
  }

  /** About how many bits a letter would cost at the lifted spot. */
  cost(letter: number): number {
    const { present, bases, factors, bits, size } = this;
    let cost = 0;
    for (let i = 0; i < size; i++) {
      const slot = (bases[i] + Math.imul(letter, factors[i])) >>> (32 - HASH_BITS);
      cost += bits[i] * (~(present[slot >> 5] >> slot) & 1);
    }
    return cost;
  }

  put({ places, runs, factors }: Spot, letter: number): void {
    for (const place of places) this.text[place] = letter;
    for (let i = 0; i < runs.length; i++) this.add((this.hashes[runs[i]] += Math.imul(letter, factors[i])));
  }

  private add(hash: number): void {
    const slot = hash >>> (32 - HASH_BITS);
    this.counts[slot]++;
    this.present[slot >> 5] |= 1 << slot;
  }
}

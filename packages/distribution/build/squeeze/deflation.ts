import { firstAtLeast } from '@bean-game/engine/base/integers';

/** How far back zlib looks for a match. */
const WINDOW = 32_500;
/** Node's zlib finds no shorter match. */
const SHORTEST = 4;
const LONGEST = 258;
const HASH_BITS = 18;
/** Codes are numbered in one list: letters, then classes of length, then classes of distance. */
const FIRST_LENGTH = 256;
const FIRST_DISTANCE = 320;

/** Deflate writes a number as a class, `2 ** fineness` to each doubling, and then the bits that are left. */
const extraBits = (value: number, fineness: number): number => Math.max(31 - Math.clz32(value) - fineness, 0);
const classOf = (value: number, fineness: number): number =>
  (extraBits(value, fineness) << fineness) + (value >> extraBits(value, fineness));

/** The letters and matches that zlib would cut a text into, kept up to date as single letters of it change. */
export class Deflation {
  /** The length of the token that starts at each place: 1 for a letter, 0 inside a match. */
  private readonly lengths: Int32Array;
  private readonly distances: Int32Array;
  /** For each hash of four letters, the places where they start, in order. */
  private readonly starts: number[][] = Array.from({ length: 2 ** HASH_BITS }, () => []);
  /** The bits for each letter, class of length and class of distance. */
  private readonly bits = new Float64Array(FIRST_DISTANCE + 32);
  /** A place, its length and its distance, for each token changed since the last trial began. */
  private readonly log: number[] = [];
  private distance = 0;
  /** What the trial has cost so far, in bits. */
  private spent = 0;

  constructor(readonly text: Uint8Array) {
    this.lengths = new Int32Array(text.length + 1);
    this.distances = new Int32Array(text.length + 1);
    for (let at = 0; at < text.length; at++) this.startsLike(at).push(at);
    this.refresh();
  }

  /** Cuts the whole text again, since trials miss a few distant effects, and finds what each code costs. */
  refresh(): void {
    const { lengths, distances, text, bits } = this;
    lengths.fill(0);
    lengths[text.length] = 1;
    this.cutFrom(0, text.length);
    const counts = bits.map(() => 0.1);
    for (let at = 0; at < text.length; at += lengths[at]) {
      counts[lengths[at] === 1 ? text[at] : FIRST_LENGTH + classOf(lengths[at] - 3, 2)]++;
      if (lengths[at] > 1) counts[FIRST_DISTANCE + classOf(distances[at] - 1, 1)]++;
    }
    const totals = [counts.subarray(0, FIRST_DISTANCE), counts.subarray(FIRST_DISTANCE)].map((each) =>
      each.reduce((a, b) => a + b),
    );
    counts.forEach((count, code) => (bits[code] = Math.log2(totals[+(code >= FIRST_DISTANCE)] / count)));
  }

  /** Puts a letter at some places, which all hold one other, if that costs at most `most` bits. */
  tryLetter(places: readonly number[], letter: number, most: number): boolean {
    const { text, lengths, distances, log, bits } = this;
    const earlier = text[places[0]];
    const changed = [...places];
    log.length = this.spent = 0;
    for (const place of places) this.findCopies(place, changed);
    for (const place of places) {
      this.write(place, letter);
      if (lengths[place] === 1) this.spent += bits[letter] - bits[earlier];
    }
    for (const place of changed) this.cutAround(place);
    for (const place of places) this.offer(place);
    if (this.spent <= most) return true;
    for (let i = log.length - 3; i >= 0; i -= 3) {
      lengths[log[i]] = log[i + 1];
      distances[log[i]] = log[i + 2];
    }
    for (const place of places) this.write(place, earlier);
    return false;
  }

  /** The later places that are copied from this one. */
  private findCopies(place: number, found: number[]): void {
    for (let from = place - SHORTEST + 1; from <= place; from++) {
      const starts = this.startsLike(from);
      for (let i = firstAtLeast(starts, from + 1); i < starts.length && starts[i] - from < WINDOW; i++) {
        const distance = starts[i] - from;
        const start = this.tokenAt(place + distance);
        if (this.distances[start] === distance && found.at(-1) !== place + distance)
          found.push(place + distance);
      }
    }
  }

  /** Cuts the text again wherever it may now be better copied from this place. */
  private offer(place: number): void {
    const { text, lengths, distances } = this;
    for (let from = place - SHORTEST + 1; from <= place; from++) {
      const starts = this.startsLike(from);
      for (let i = firstAtLeast(starts, from + 1); i < starts.length && starts[i] - from < WINDOW; i++) {
        // A longer run was met from further left.
        if (from > place - SHORTEST + 1 && text[from - 1] === text[starts[i] - 1]) continue;
        const distance = starts[i] - from;
        let [left, right] = [starts[i], starts[i] + SHORTEST];
        while (left > starts[i] - 32 && text[left - 1] === text[left - 1 - distance]) left--;
        while (right < starts[i] + LONGEST && text[right] === text[right - distance]) right++;
        for (let start = left - 1; start <= place + distance; start++) {
          const length = right - Math.max(start, left);
          const isBetter =
            length > lengths[start] ||
            (length === lengths[start] && start >= left && distance < distances[start]);
          if (lengths[start] > 0 && length >= SHORTEST && isBetter) {
            this.cutFrom(start, start);
            break;
          }
        }
      }
    }
  }

  private tokenAt(place: number): number {
    while (this.lengths[place] === 0) place--;
    return place;
  }

  private cutAround(place: number): void {
    let start = this.tokenAt(place - 1);
    while (this.lengths[start - 1] === 1 && start > place - SHORTEST) start--;
    this.cutFrom(start, place);
  }

  /** Cuts tokens until one ends past `place` where an old one starts. */
  private cutFrom(at: number, place: number): void {
    const { lengths } = this;
    let length = this.longestAt(at);
    for (;;) {
      const { distance } = this;
      // A match is given up for a longer one that starts a letter later.
      const next = this.longestAt(at + 1, length);
      if (length === 1 || next > length) {
        this.set(at++, 1, 0);
        length = next;
        if ((at > place || at >= lengths.length - 1) && lengths[at] > 0 && length === 1) return;
      } else {
        this.set(at, length, distance);
        for (const end = at++ + length; at < end; at++) if (lengths[at] > 0) this.set(at, 0, 0);
        if ((at > place || at >= lengths.length - 1) && lengths[at] > 0) return;
        length = this.longestAt(at);
      }
    }
  }

  /** The length of the nearest of the longest matches, if above `toBeat`, and otherwise 1. It leaves its `distance`. */
  private longestAt(at: number, toBeat = 1): number {
    const { text } = this;
    const starts = this.startsLike(at);
    const most = Math.min(LONGEST, text.length - at);
    let [longest, best] = [Math.max(toBeat, SHORTEST - 1), 1];
    for (let i = firstAtLeast(starts, at) - 1; i >= 0 && at - starts[i] < WINDOW; i--) {
      const from = starts[i];
      if (text[from + longest] !== text[at + longest]) continue;
      let length = 0;
      while (length < most && text[from + length] === text[at + length]) length++;
      if (length <= longest) continue;
      best = longest = length;
      this.distance = at - from;
    }
    return best;
  }

  private set(at: number, length: number, distance: number): void {
    const { lengths, distances } = this;
    if (lengths[at] === length && distances[at] === distance) return;
    this.log.push(at, lengths[at], distances[at]);
    this.spent -= this.costAt(at);
    lengths[at] = length;
    distances[at] = distance;
    this.spent += this.costAt(at);
  }

  private costAt(at: number): number {
    const length = this.lengths[at];
    if (length <= 1) return length * this.bits[this.text[at]];
    const distance = this.distances[at] - 1;
    const forLength = this.bits[FIRST_LENGTH + classOf(length - 3, 2)] + extraBits(length - 3, 2);
    return forLength + this.bits[FIRST_DISTANCE + classOf(distance, 1)] + extraBits(distance, 1);
  }

  private write(place: number, letter: number): void {
    for (let at = place - SHORTEST + 1; at <= place; at++) {
      const starts = this.startsLike(at);
      for (let i = firstAtLeast(starts, at) + 1; i < starts.length; i++) starts[i - 1] = starts[i];
      starts.pop();
    }
    this.text[place] = letter;
    for (let at = place - SHORTEST + 1; at <= place; at++) {
      const starts = this.startsLike(at);
      let i = starts.push(at) - 1;
      for (; i > 0 && starts[i - 1] > at; i--) starts[i] = starts[i - 1];
      starts[i] = at;
    }
  }

  private startsLike(at: number): number[] {
    const { text } = this;
    const letters = text[at] | (text[at + 1] << 8) | (text[at + 2] << 16) | (text[at + 3] << 24);
    return this.starts[Math.imul(letters, 0x9e3779b1) >>> (32 - HASH_BITS)];
  }
}

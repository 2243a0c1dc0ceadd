/** A piece of text, and the others that it shares something rare with. */
interface Piece<T> {
  readonly item: T;
  readonly text: string;
  readonly length: number;
  readonly kin: { readonly piece: Piece<T>; readonly weight: number }[];
  middle: number;
}

const ROUNDS = 6;
/** A run that more pieces have than this is likely to be near in any order. */
const MOST_SHARING = 30;
/** The bits that distance, in 64s, adds to a repeat. Past 32 kB, deflate must spell the text again. */
const BITS = Float64Array.from({ length: 1024 }, (_, far) => (far < 512 ? Math.log2(far + 2) : 15));

/** Reorders texts to bring alike ones together. Two never pass each other if the first `mustPrecede` the second. */
export function gatherKin<T extends { readonly text: string }>(
  items: readonly T[],
  mustPrecede: (first: T, second: T) => boolean,
): T[] {
  let end = 0;
  const pieces = items.map((item): Piece<T> => {
    // Local and private names are still to be chosen, so all count as the same.
    const text = item.text.replace(/\w+\$\$\d+|\b\w\b/g, 'e');
    const { length } = text;
    end += length;
    return { item, text, length, kin: [], middle: end - (length >> 1) };
  });
  findKin(pieces);
  for (let round = 0; round < ROUNDS; round++)
    for (const piece of [...pieces]) sift(pieces, piece, mustPrecede);
  return pieces.map(({ item }) => item);
}

function findKin(pieces: readonly Piece<unknown>[]): void {
  const holders = new Map<string, Set<(typeof pieces)[number]>>();
  for (const piece of pieces) {
    const tokens = piece.text.match(/[\w$]+|./g) ?? [];
    tokens.forEach((token, i) => {
      for (const run of [token, tokens.slice(i, i + 3).join(''), tokens.slice(i, i + 5).join('')]) {
        holders.set(run, (holders.get(run) ?? new Set()).add(piece));
      }
    });
  }
  const weights = new Map(pieces.map((piece) => [piece, new Map<typeof piece, number>()]));
  for (const sharing of holders.values()) {
    if (sharing.size > MOST_SHARING) continue;
    for (const piece of sharing) {
      const own = weights.get(piece);
      for (const other of sharing)
        if (other !== piece) own?.set(other, (own.get(other) ?? 0) + 1 / (sharing.size - 1));
    }
  }
  for (const [{ kin }, own] of weights) own.forEach((weight, piece) => kin.push({ piece, weight }));
}

/** What it would cost in bits to move a piece by so many characters, past a neighbour that stays as near. */
function strain<T>({ kin, middle }: Piece<T>, by: number, passed: Piece<T>): number {
  let bits = 0;
  for (const { piece, weight } of kin) {
    if (piece === passed) continue;
    const distance = middle - piece.middle;
    bits +=
      weight *
      (BITS[Math.min(Math.abs(distance + by) >> 6, 1023)] - BITS[Math.min(Math.abs(distance) >> 6, 1023)]);
  }
  return bits;
}

/** Slides a piece as far as it may go each way, and leaves it where it cost least. */
function sift<T>(pieces: Piece<T>[], piece: Piece<T>, mustPrecede: (first: T, second: T) => boolean): void {
  const home = pieces.indexOf(piece);
  let at = home;
  const step = (way: number): void => {
    const other = pieces[at + way];
    piece.middle += way * other.length;
    other.middle -= way * piece.length;
    pieces[at] = other;
    pieces[(at += way)] = piece;
  };
  const goTo = (place: number): void => {
    while (at !== place) step(Math.sign(place - at));
  };
  const mayPass = (way: number, other?: Piece<T>): boolean =>
    other !== undefined &&
    !(way < 0 ? mustPrecede(other.item, piece.item) : mustPrecede(piece.item, other.item));
  let [best, least] = [home, 0];
  for (const way of [-1, 1]) {
    for (let change = 0; mayPass(way, pieces[at + way]);) {
      const other = pieces[at + way];
      change += strain(piece, way * other.length, other) + strain(other, -way * piece.length, piece);
      step(way);
      if (change < least) [best, least] = [at, change];
    }
    goTo(home);
  }
  goTo(best);
}

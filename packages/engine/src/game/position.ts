export type Heaps = readonly bigint[];
/** The heaps of each part of a sum. Most positions have one part. */
export type Position = readonly Heaps[];

/** The canonical text. */
export function formatPosition(position: Position): string {
  return position.map((heaps) => heaps.join(' ')).join(' + ');
}

/** Cuts a list of heaps into parts of the given lengths. */
export function inParts(heaps: Heaps, lengths: readonly number[]): Position {
  const rest = [...heaps];
  return lengths.map((length) => rest.splice(0, length));
}

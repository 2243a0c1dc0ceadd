/* How values are written in a sentence, in any language. */

/** The heaps of each part of a sum. */
export type Position = readonly (readonly (bigint | number)[])[];

export function shorten(text: string): string {
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** A user's text, quoted and cut short enough for a sentence. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** A position as the notation writes it: `19 20`, or `3 + 4 5`. */
export function plainPosition(position: Position): string {
  return position.map((heaps) => heaps.join(' ')).join(' + ');
}

/** A position as people write it: `(19, 20)`, or `21` for one heap. Unless it is cut short, it reads back as itself. */
export function shownPosition(position: Position): string {
  const LONGEST = 160;
  const part = (heaps: Position[number]): string =>
    heaps.length > 1 ? `(${heaps.slice(0, LONGEST).join(', ')})` : heaps.join();
  const shown = position.slice(0, LONGEST).map(part).join(' + ');
  return shown.length > LONGEST ? `${shown.slice(0, LONGEST - 3)}…` : shown;
}

import { parsePosition, takesAnyNumberOfHeaps, type Game } from '@bean-game/engine/game';
import { badOption, heapsOfParts, readCount } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import { heapsOf, type Plane } from '@bean-game/engine/tables';
import { words } from '../words';

type Given = number | string | undefined;

export interface LayoutOptions {
  readonly size?: Given;
  readonly heaps?: Given;
  readonly wrap?: Given;
  readonly slice?: string;
}

/** The largest size that is shown as a real table. */
export const smallSize = (isStrip: boolean): number => (isStrip ? 400 : 32);

/** With no size given, the table is not made larger than this many cells to hold a position. */
const MOST_UNASKED = 1e5;

export const readOptional = (name: string, given: Given, least?: number): number | undefined =>
  given === undefined || given === '' ? undefined : readCount(name, given, least);

/**
 * Lays out a table, choosing what the author left open so that it holds `positions` and is sliced at `chosen`.
 * A table to be filled in cell by cell is small.
 */
export function layOut(
  game: Game,
  options: LayoutOptions,
  positions: readonly string[],
  chosen: string | undefined,
  isExercise: boolean,
): Plane & { readonly heaps: number } {
  const first = /^\d+( \d+){0,5}$/.exec(positions[0])?.[0];
  const isOpen = first && takesAnyNumberOfHeaps(game) && !game.traits.has('splits');
  const parts = heapsOfParts(
    game,
    readOptional('number of heaps', options.heaps) ?? (isOpen ? heapsOf(first).length : undefined),
  );
  const heaps = parts.reduce((a, b) => a + b);
  const isStrip = heaps === 1;
  const held = Math.max(heaps - 2, 0);
  const given = options.slice?.trim()
    ? parsePosition(options.slice, () => held)
        .flat()
        .map(Number)
    : undefined;

  const most = Math.min(
    isExercise ? smallSize(isStrip) : 1000,
    Math.max(2, Math.floor(MOST_UNASKED ** (1 / heaps))),
  );
  const usual = Math.min(most, isStrip ? (isExercise ? 10 : 30) : isExercise ? 6 : 10);
  const needed = [...positions.flatMap(heapsOf), ...(given ?? [])].reduce(
    (a, b) => Math.max(a, b + 1),
    usual,
  );
  const size = readOptional('size', options.size) ?? (needed > most ? usual : needed);
  const isSmall = size <= smallSize(isStrip);
  if (isExercise && !isSmall) throw badOption('size', words.table.sizeToFill(smallSize(isStrip)), size);

  const slice = given ?? range(held).map((heap) => Math.min(heapsOf(chosen ?? '')[heap + 2] ?? 0, size - 1));
  if (slice.length !== held || slice.some((heap) => heap >= size))
    throw badOption('slice', words.table.slice(held, size), options.slice);
  const wrap =
    readOptional('wrap', options.wrap) ??
    (isSmall ? (size > 12 ? 10 : size) : 10 ** Math.floor(Math.log10(size * 10) / 2));
  return { size, heaps, parts, isStrip, slice, columns: isStrip ? Math.min(wrap, size) : size };
}

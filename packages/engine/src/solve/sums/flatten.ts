import type { Game, Summand } from '../../game/game';
import { inParts, type Heaps, type Position } from '../../game/position';
import { sideBySide, type Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { range } from '../../support/integers';
import type { Context } from '../../support/work';

/** Past this many, equal heaps are better searched as a multiset than laid out in a box. */
const MOST_SIDE_BY_SIDE = 4;

/** A position whose heaps all move by one set of rules. */
export interface Flat {
  readonly ruleset: Ruleset;
  readonly heaps: Heaps;
  /** The position, in the game's own parts, that has these heaps. */
  positionOf(heaps: Heaps): Position;
}

/** Copies of one set of rules side by side. They are kept, along with what was worked out about their shape. */
export function copiesOf(ruleset: Ruleset, count: number, { cache }: Context): Ruleset {
  const key: CacheKey<Ruleset> = `side by side ${count} ${ruleset.key}`;
  const copies = range(count).map(() => ruleset);
  return cache.get(key) ?? cache.set(key, sideBySide(copies), 50_000 + 500 * key.length);
}

/** The rules of one game for a number of heaps: its own, or those of its one heap side by side. */
export function rulesFor(summand: Summand, heaps: number, context: Context): Ruleset {
  const isCopies = summand.traits.has('heapwise') && heaps > 1;
  return isCopies ? copiesOf(summand.rules(1), heaps, context) : summand.rules(heaps);
}

/** For a game that is no sum and does not split. `undefined` if the position has too many components. */
export function flatten(
  { summands: [summand] }: Game,
  position: Position,
  context: Context,
): Flat | undefined {
  const heaps = position.flat();
  const isFlat = summand.traits.has('heapwise') ? heaps.length <= MOST_SIDE_BY_SIDE : position.length === 1;
  if (!isFlat) return undefined;
  const lengths = position.map(({ length }) => length);
  const positionOf = (flat: Heaps): Position => inParts(flat, lengths);
  return { ruleset: rulesFor(summand, heaps.length, context), heaps, positionOf };
}

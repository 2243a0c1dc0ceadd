import type { Stream } from '../support/work';
import { rulesOf, summandOf, type Component, type Game } from './game';
import { componentMoves, pinning, type Move } from './moves';
import type { Heaps, Position } from './position';

/** The moves that put exactly these heaps in a component's place, found without listing the others. */
export function* movesLeaving(component: Component, left: Heaps): Stream<Move> {
  for (const length of new Set(rulesOf(component).rules.map(({ results }) => results.length))) {
    for (const results of resultsLeaving(component, left, length)) {
      const pinned = pinning(results);
      yield* componentMoves(component, (rule) => (rule.results.length === length ? pinned(rule) : undefined));
    }
  }
}

/** The lists of `length` results that leave these heaps. */
function resultsLeaving(component: Component, left: Heaps, length: number): Iterable<Heaps> {
  const isSplit = length > component.heaps.length;
  if (isSplit) return withEmptyParts(left, length);
  return left.length === length ? [left] : [];
}

/** Every way to fill some parts up to `length` with empty ones. */
function* withEmptyParts(parts: Heaps, length: number): Generator<Heaps> {
  if (parts.length === length) {
    if (!parts.includes(0n)) yield parts;
  } else if (parts.length < length) {
    if (parts[0]) for (const rest of withEmptyParts(parts.slice(1), length - 1)) yield [parts[0], ...rest];
    for (const rest of withEmptyParts(parts, length - 1)) yield [0n, ...rest];
  }
}

/** Each component that one move might have changed to get from one position to another, and what it left. */
export function* changes(game: Game, from: Position, to: Position): Generator<readonly [Component, Heaps]> {
  if (from.length !== to.length) return;
  const changed = from.flatMap((heaps, part) => (heaps.join() === to[part].join() ? [] : [part]));
  if (changed.length > 1) return;
  for (const part of changed.length === 1 ? changed : from.keys()) {
    const summand = summandOf(game, part);
    const [before, after] = [from[part], to[part]];
    if (!summand.traits.has('heapwise')) {
      yield [{ summand, part, at: 0, heaps: before }, after];
      continue;
    }
    const gained = after.length - before.length;
    if (gained < -1 || (gained !== 0 && !summand.traits.has('splits'))) return;
    // The heap that moved has only unchanged heaps before it, and after it.
    const firstChanged = before.findIndex((heap, i) => heap !== after[i]);
    const lastChanged = before.findLastIndex((heap, i) => heap !== after[i + gained]);
    const earliest = Math.max(lastChanged, 0);
    const latest = firstChanged < 0 ? before.length - 1 : firstChanged;
    for (let at = earliest; at <= latest; at++) {
      const component = { summand, part, at, heaps: [before[at]] };
      yield [component, after.slice(at, at + gained + 1)];
      // A part with no heap left is written 0.
      if (before.length === 1 && after.join() === '0') yield [component, []];
    }
  }
}

/** The moves from one position to another. */
export function* movesBetween(game: Game, from: Position, to: Position): Stream<Move> {
  for (const [component, left] of changes(game, from, to)) yield* movesLeaving(component, left);
}

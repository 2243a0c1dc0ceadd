import { isPauseDue, mapStream, spend, type Stream } from '../support/work';
import { constant, equal, join } from '../terms/terms';
import { heapsLeft, STEPS_PER_RULE, type MoveConstraints } from './effects';
import { components, rulesOf, summandOf, unordered, type Component, type Game } from './game';
import { applyMove, componentMoves, pinning, type Move } from './moves';
import { formatPosition, type Heaps, type Position } from './position';
import type { Rule } from './ruleset';
import type { Trait } from './traits';

/**
 * The moves that put exactly these heaps in a component's place, found without listing the others. It covers the
 * rules whose results are those heaps themselves; `movesBetween` covers all.
 */
export function* movesLeaving(component: Component, left: Heaps): Stream<Move> {
  const isPlain = (rule: Rule): boolean => rule.counts === 0 && !(rule.splits && rule.width > 1);
  const formOf = (rule: Rule): string => `${rule.splits} ${rule.results.length}`;
  const forms = new Map(
    rulesOf(component)
      .rules.filter(isPlain)
      .map((rule) => [formOf(rule), rule]),
  );
  for (const [form, example] of forms) {
    for (const results of resultsLeaving(example, left)) {
      const pinned = pinning(results);
      yield* componentMoves(component, (rule) =>
        isPlain(rule) && formOf(rule) === form ? pinned(rule) : undefined,
      );
    }
  }
}

/** The results with which a rule would leave these heaps. */
function resultsLeaving({ splits, results: { length } }: Rule, left: Heaps): Iterable<Heaps> {
  if (splits) return withEmptyParts(left, length);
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

/** With these traits, comparing two positions heap by heap does not show what a move left. */
const REARRANGING: readonly Trait[] = ['tuples', 'copies', 'any', 'coins'];

export const rearranges = ({ traits }: Game): boolean => REARRANGING.some((trait) => traits.has(trait));

/** The moves from one position to another. */
export function* movesBetween(game: Game, from: Position, to: Position): Stream<Move> {
  if (rearranges(game)) yield* movesMatching(game, from, to, (each) => unordered(game, each));
  else for (const [component, left] of changes(game, from, to)) yield* movesLeaving(component, left);
}

/** The moves to a position that is like `to` once `normalize` is applied to both. */
export function movesMatching(
  game: Game,
  from: Position,
  to: Position,
  normalize: (position: Position) => Position,
): Stream<Move> {
  const wanted = formatPosition(normalize(to));
  const isMatch = (move: Move): boolean => {
    spend(wanted.length);
    return formatPosition(normalize(applyMove(from, move))) === wanted;
  };
  return mapStream(movesWithHeapsAmong(game, from, to.flat()), (move) => (isMatch(move) ? move : undefined));
}

/**
 * The moves that might lead to a position with these heaps. Every heap that a move leaves shows there, unless it is
 * empty or is a coin turned to tails. So a few numbers bound the search, however many moves there are.
 */
export function* movesWithHeapsAmong(game: Game, from: Position, heaps: Heaps): Stream<Move> {
  for (const component of components(game, from)) {
    const { counters, coins } = rulesOf(component);
    const numbers = [...new Set([0n, ...heaps, ...(coins ? from[component.part] : [])])].map(constant);
    const constraints: MoveConstraints = ({ results, counts, width }) => {
      const sizes = results.slice(0, results.length - counts);
      return sizes.flatMap((size, slot) => {
        const isCounter = slot % width >= width - counters.length;
        // Two coins that are turned on one place show in neither position.
        const candidates = coins ? [...numbers, ...sizes.toSpliced(slot, 1)] : numbers;
        // A part of which there are no copies may have any size.
        const absent = results.slice(sizes.length).map((count) => equal(count, constant(0n)));
        return isCounter ? [] : join('or', [...candidates.map((other) => equal(size, other)), ...absent]);
      });
    };
    for (const move of componentMoves(component, constraints)) {
      if (!move || isPauseDue(STEPS_PER_RULE)) yield;
      const hasTooManyCopies = move?.copies && heapsLeft(move) > heaps.length * (1 + counters.length);
      if (move && !hasTooManyCopies) yield move;
    }
  }
}

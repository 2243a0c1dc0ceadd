import { ascending, max, min, range, total } from '../support/integers';
import { LIMITS } from '../support/limits';
import { isPauseDue, type Stream } from '../support/work';
import { constant, type LinearTerm } from '../terms/terms';
import { tooManyCopies, type Effect, type MoveConstraints } from './effects';
import type { Heaps } from './position';
import { ruleMoves } from './rule-moves';
import { partsOf, type Part, type Picking, type Rule, type Ruleset } from './ruleset';

/*
 * The moves of a game whose rules say `any`. A rule picks distinct non-empty heaps, in any order, and its results take
 * their places: the first result that of the first heap picked, and so on. Results that are left over follow the last.
 *
 * With `any (x, y) -> x + y` at 3 1 2, picking the 3 and the 2 leaves 5 1.
 */

const STEPS_PER_PICK = 256;

const MEASURE: Readonly<Record<Picking['measures'][number], (heaps: Heaps) => bigint>> = {
  largest: (heaps) => heaps.reduce(max),
  smallest: (heaps) => heaps.reduce(min),
  total,
  count: (heaps) => BigInt(heaps.length),
};

export const nonEmpty = (heaps: Heaps): Heaps => heaps.filter((heap) => heap > 0n);

/**
 * The effects on a row of heaps, lazily. Each leaves one component: the whole new row. Of those that differ only in
 * order, the first stands for all, unless there are constraints that tell places apart.
 */
export function* anyEffectsOf(
  { pickings }: Ruleset,
  heaps: Heaps,
  constraints?: MoveConstraints,
): Stream<Effect> {
  const live = nonEmpty(heaps);
  const listed = new Set<string>();
  for (const { picks, measures, ruleset } of pickings) {
    if (live.length < picks) continue;
    const [rule] = ruleset.rules;
    const measured = measures.map((measure) => MEASURE[measure](live));
    // Equal heaps give equal moves, unless the constraints tell their places apart.
    for (const places of selections(heaps, picks, constraints === undefined)) {
      if (isPauseDue(STEPS_PER_PICK + heaps.length)) yield;
      const conditions = constraints
        ? constraints({ ...rule, results: termsByPlace(rule, heaps, places) })
        : [];
      if (!conditions) continue;
      const seen = [...places.map((place) => heaps[place]), ...measured];
      for (const results of ruleMoves(ruleset, rule, seen, conditions)) {
        if (!results || isPauseDue(4 * heaps.length)) yield;
        if (!results) continue;
        const effect = effectOnRow(rule, results, heaps, places);
        const key = effect.left[0].toSorted(ascending).join();
        if (constraints || !listed.has(key)) yield effect;
        listed.add(key);
      }
    }
  }
}

/** Every list of `count` different places that hold non-empty heaps, in dictionary order. */
function* selections(
  heaps: Heaps,
  count: number,
  skipsEqual: boolean,
  chosen: readonly number[] = [],
): Generator<readonly number[]> {
  if (chosen.length === count) {
    yield chosen;
    return;
  }
  const tried = new Set<bigint>();
  for (const [place, heap] of heaps.entries()) {
    if (heap === 0n || chosen.includes(place) || tried.has(heap)) continue;
    if (skipsEqual) tried.add(heap);
    yield* selections(heaps, count, skipsEqual, [...chosen, place]);
  }
}

/** A value for each place of the row, and then the results that are left over, and any counts of copies. */
function byPlace<Value>(
  rule: Rule,
  results: readonly Value[],
  row: readonly Value[],
  places: readonly number[],
  empty: Value,
): Value[] {
  const parts = partsOf(rule, results);
  const sizes = parts.map(({ heaps }) => heaps[0]);
  const placed = [...row];
  for (const [pick, place] of places.entries()) placed[place] = sizes[pick] ?? empty;
  return [...placed, ...sizes.slice(places.length), ...parts.flatMap(({ copies }) => copies ?? [])];
}

function termsByPlace(rule: Rule, heaps: Heaps, places: readonly number[]): LinearTerm[] {
  return byPlace(rule, rule.results, heaps.map(constant), places, constant(0n));
}

function effectOnRow(rule: Rule, results: Heaps, heaps: Heaps, places: readonly number[]): Effect {
  const parts = partsOf(rule, results);
  const writeOut = (some: readonly Part<bigint>[]): Heaps =>
    some.flatMap(({ heaps: [size], copies = 1n }) => {
      if (size > 0n && copies > LIMITS.positionHeaps) throw tooManyCopies();
      return size > 0n ? range(Number(copies)).map(() => size) : [];
    });
  const row = heaps.flatMap((heap, place) => {
    const pick = places.indexOf(place);
    if (pick < 0) return heap > 0n ? heap : [];
    return writeOut(parts.slice(pick, pick === places.length - 1 ? undefined : pick + 1));
  });
  return {
    left: [row.length > 0 ? row : [0n]],
    splits: false,
    results: byPlace(rule, results, heaps, places, 0n),
  };
}

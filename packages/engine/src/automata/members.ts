import type { Heaps } from '../game/position';
import { bitLength, max, range } from '../support/integers';
import { isPauseDue, type Stream, type Work } from '../support/work';
import { add, constant, equal, variable, type LinearTerm } from '../terms/terms';
import { after, isEmpty, lettersOf, reachedBy, type Automaton } from './automaton';
import { restrict, VARIABLES } from './logic';

/* Reading tuples back out of an automaton. */

/** The letters that spell the first variables, with 0 on every other track. */
function spell({ tracks }: Automaton, values: Heaps, padding = 0): number[] {
  const length = bitLength(values.reduce(max, 0n)) + padding;
  const rows = tracks.map((track) => (values[track] ?? 0n).toString(2).padStart(length, '0'));
  return range(length).map((column) => rows.reduce((letter, row, i) => letter | (+row[column] << i), 0));
}

export function accepts(a: Automaton, values: Heaps): boolean {
  return a.accepting[spell(a, values).reduce((state, letter) => after(a, state, letter), 0)];
}

/** Every member whose first variables are `known`, by a depth-first search that remembers its dead ends. */
export function* completions(a: Automaton, known: Heaps): Stream<Heaps> {
  const isFree = (letter: number): boolean =>
    a.tracks.every((track, i) => track >= known.length || !((letter >> i) & 1));
  const free = lettersOf(a.tracks).filter(isFree);
  // The other variables may be longer, but by more columns than this only if they can be endlessly so.
  const columns = spell(a, known, (yield* reachedBy(a, free)).length);
  const deadEnds = new Set<number>();
  const path = [{ state: 0, tried: 0, isLive: false }];
  const placeOf = (state: number): number => path.length * a.accepting.length + state;
  while (path.length > 0) {
    if (isPauseDue(16)) yield;
    const last = path[path.length - 1];
    const column = columns[path.length - 1];
    if (column !== undefined && last.tried < free.length) {
      const state = after(a, last.state, column | free[last.tried++]);
      if (!deadEnds.has(placeOf(state))) path.push({ state, tried: 0, isLive: false });
      continue;
    }
    path.pop();
    if (column === undefined && a.accepting[last.state]) {
      const values = [...known];
      for (const [i, track] of a.tracks.entries()) {
        values[track] ??= BigInt(`0b${path.map(({ tried }) => (free[tried - 1] >> i) & 1).join('')}`);
      }
      for (const step of path) step.isLive = true;
      yield values;
      if (isPauseDue(40 * path.length)) yield;
    } else if (!last.isLive) deadEnds.add(placeOf(last.state));
  }
}

/** The least value of one variable in a set that is not empty. Each state is kept for the first number to reach it. */
function* leastValue(a: Automaton, track: number): Work<bigint> {
  const bit = a.tracks.includes(track) ? 1 << a.tracks.indexOf(track) : 0;
  const byDigit = [false, true].map((isOne) =>
    lettersOf(a.tracks).filter((letter) => !(letter & bit) !== isOne),
  );
  const groups: [value: bigint, states: number[]][] = [[0n, yield* reachedBy(a, byDigit[0])]];
  const seen = new Set(groups[0][1]);
  for (let at = 0; ; at++) {
    const [value, states] = groups[at];
    if (states.some((state) => a.accepting[state])) return value;
    for (const [digit, letters] of byDigit.entries()) {
      const reached: number[] = [];
      for (const state of states) {
        for (const letter of letters) {
          const next = after(a, state, letter);
          if (seen.size < seen.add(next).size) reached.push(next);
        }
        if (isPauseDue(40 + 8 * letters.length)) yield;
      }
      if (reached.length > 0) groups.push([2n * value + BigInt(digit), reached]);
    }
  }
}

/**
 * The first `count` variables of the least member: by some `measures` that are never negative, the total unless
 * others are given, and then in dictionary order.
 */
export function* leastMember(
  a: Automaton,
  count: number,
  memory: number,
  measures: readonly LinearTerm[] = [add(range(count).map(variable))],
): Work<Heaps | undefined> {
  if (isEmpty(a)) return undefined;
  const spare = VARIABLES - 1;
  for (const measure of measures) {
    const least = yield* leastValue(yield* restrict(a, equal(variable(spare), measure), memory), spare);
    a = yield* restrict(a, equal(measure, constant(least)), memory);
  }
  const values: bigint[] = [];
  for (const track of range(count)) {
    values.push(yield* leastValue(a, track));
    if (track < count - 1) a = yield* restrict(a, equal(variable(track), constant(values[track])), memory);
  }
  return values;
}

/*
 * Reads tuples back out of an automaton: a member is a path from the start to an accepting state, and its numbers
 * are the digits along that path. In the automaton of x = 2y, the completions of [6] are just [6, 3]: of the paths
 * that spell 110 on the track of x, only the one with 011 on the track of y is accepted.
 */
import { range } from '../support/integers';
import { isPauseDue, type Stream, type Work } from '../support/work';
import { add, constant, equal, variable, type LinearTerm } from '../terms/terms';
import { after, bitOf, digitOf, isEmpty, lettersOf, reachedBy, VARIABLES, type Automaton } from './automaton';
import { digitsOf, numberOf } from './digits';
import { restrict } from './logic';

/** The values of the variables 0, 1, 2 and so on. */
type Tuple = readonly bigint[];

/** The letters that spell the first variables, with 0 on every other track. */
function spell({ base, tracks }: Automaton, values: Tuple, padding = 0): number[] {
  const digits = values.map((value) => digitsOf(value, base));
  const length = Math.max(0, ...digits.map((row) => row.length)) + padding;
  const rows = tracks.map((track) => (digits[track] ?? '').padStart(length, '0'));
  return range(length).map((column) =>
    rows.reduce((letter, row, place) => letter | (Number(row[column]) << place), 0),
  );
}

export function accepts(a: Automaton, values: Tuple): boolean {
  const last = spell(a, values).reduce((state, letter) => after(a, state, letter), 0);
  return a.accepting[last];
}

/** A state on the path of a depth-first search. */
interface Visit {
  readonly state: number;
  /** How many letters have been tried from here. The path goes on by the last of them. */
  tried: number;
  leadsToMember: boolean;
}

/** Every member whose first variables are `known`, by a depth-first search that remembers its dead ends. */
export function* completions(a: Automaton, known: Tuple): Stream<Tuple> {
  const isFree = (letter: number): boolean =>
    a.tracks.every((track, place) => track >= known.length || digitOf(letter, place) === 0);
  /** The digits that the other variables may have in one column. */
  const free = lettersOf(a.tracks).filter(isFree);
  // The other variables may be longer, but by more columns than this only if they can be endlessly so.
  const padding = (yield* reachedBy(a, free)).length;
  const columns = spell(a, known, padding);

  const path: Visit[] = [{ state: 0, tried: 0, leadsToMember: false }];
  const deadEnds = new Set<number>();
  /** Names a state at the depth just past the path. */
  const placeOf = (state: number): number => path.length * a.accepting.length + state;
  while (path.length > 0) {
    if (isPauseDue(16)) yield;
    const depth = path.length - 1;
    const visit = path[depth];
    if (depth < columns.length && visit.tried < free.length) {
      const state = after(a, visit.state, columns[depth] | free[visit.tried]);
      visit.tried++;
      if (!deadEnds.has(placeOf(state))) path.push({ state, tried: 0, leadsToMember: false });
      continue;
    }
    path.pop();
    if (depth === columns.length && a.accepting[visit.state]) {
      for (const earlier of path) earlier.leadsToMember = true;
      const letters = path.map(({ tried }) => free[tried - 1]);
      yield completed(a, known, letters);
      if (isPauseDue(40 * path.length)) yield;
    } else if (!visit.leadsToMember) {
      deadEnds.add(placeOf(visit.state));
    }
  }
}

/** The known values, and those that some letters spell on the other tracks. */
function completed({ base, tracks }: Automaton, known: Tuple, letters: readonly number[]): Tuple {
  const values = [...known];
  for (const [place, track] of tracks.entries()) {
    if (track < known.length) continue;
    const digits = letters.map((letter) => digitOf(letter, place));
    values[track] = numberOf(digits.join(''), base);
  }
  return values;
}

/**
 * The least value of one variable in a set that is not empty. A breadth-first search meets the values in rising
 * order, and each state is kept only for the first value to reach it.
 */
function* leastValue(a: Automaton, track: number): Work<bigint> {
  const bit = bitOf(a, track);
  const lettersByDigit = [
    lettersOf(a.tracks).filter((letter) => (letter & bit) === 0),
    lettersOf(a.tracks).filter((letter) => (letter & bit) !== 0),
  ];
  const queue = [{ digits: '', states: yield* reachedBy(a, lettersByDigit[0]) }];
  const seen = new Set(queue[0].states);
  for (let at = 0; ; at++) {
    const { digits, states } = queue[at];
    if (states.some((state) => a.accepting[state])) return numberOf(digits, a.base);
    for (const [digit, letters] of lettersByDigit.entries()) {
      const reached: number[] = [];
      for (const state of states) {
        for (const letter of letters) {
          const next = after(a, state, letter);
          if (seen.has(next)) continue;
          seen.add(next);
          reached.push(next);
        }
        if (isPauseDue(40 + 8 * letters.length)) yield;
      }
      if (reached.length > 0) queue.push({ digits: `${digits}${digit}`, states: reached });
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
): Work<Tuple | undefined> {
  if (isEmpty(a)) return undefined;
  const spare = VARIABLES - 1;
  let candidates = a;
  for (const measure of measures) {
    const measured = yield* restrict(candidates, equal(variable(spare), measure), memory);
    const least = yield* leastValue(measured, spare);
    candidates = yield* restrict(candidates, equal(measure, constant(least)), memory);
  }
  const values: bigint[] = [];
  for (const track of range(count)) {
    const least = yield* leastValue(candidates, track);
    values.push(least);
    if (track === count - 1) break;
    candidates = yield* restrict(candidates, equal(variable(track), constant(least)), memory);
  }
  return values;
}

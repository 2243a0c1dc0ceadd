import { IntList } from '../support/int-list';
import { range } from '../support/integers';
import { isPauseDue, spend, type Work } from '../support/work';
import { ProofAbandoned } from './abandoned';

/**
 * A set of tuples of natural numbers. The numbers are written in binary, one above another, and read a column at
 * a time from the most significant. Bit i of a letter is the digit of the variable `tracks[i]`. Every automaton is
 * deterministic and minimal, starts in state 0, and stays there on leading zeros.
 */
export interface Automaton {
  readonly tracks: readonly number[];
  /** The state after each state and letter, a row for each state. */
  readonly next: Int32Array;
  readonly accepting: readonly boolean[];
}

/** Below 2^16, so that a set of states can be a string. */
export const MOST_STATES = 50_000;
const MOST_TRACKS = 12;
/** A proof holds several automata at once, and each is copied as it grows. */
const SHARE_OF_MEMORY = 1 / 16;

export const NOTHING: Automaton = { tracks: [], next: new Int32Array(1), accepting: [false] };
export const complement = (a: Automaton): Automaton => ({ ...a, accepting: a.accepting.map((is) => !is) });
export const isEmpty = (a: Automaton): boolean => !a.accepting.includes(true);
export const after = (a: Automaton, state: number, letter: number): number =>
  a.next[(state << a.tracks.length) | letter];

export function lettersOf(tracks: readonly number[]): number[] {
  if (tracks.length > MOST_TRACKS) throw new ProofAbandoned('size');
  spend(500 + (64 << tracks.length));
  return range(1 << tracks.length);
}

/** For each letter on `tracks`, its digits on some of them. */
function restriction(tracks: readonly number[], some: readonly number[]): number[] {
  const places = some.map((track) => tracks.indexOf(track));
  return lettersOf(tracks).map((letter) =>
    places.reduce((part, place, i) => part | (((letter >> place) & 1) << i), 0),
  );
}

/** The minimal automaton for the states that `step` reaches from `start`. */
export function* build<State extends number | string>(
  tracks: readonly number[],
  start: State,
  step: (state: State, letter: number) => State,
  accepts: (state: State) => boolean,
  memory: number,
): Work<Automaton> {
  const letters = lettersOf(tracks).length;
  const ids = new Map([[start, 0]]);
  const next = new IntList();
  const accepting: boolean[] = [];
  let bytes = 0;
  for (const state of ids.keys()) {
    accepting.push(accepts(state));
    for (let letter = 0; letter < letters; letter++) {
      const reached = step(state, letter);
      let id = ids.get(reached);
      if (id === undefined) {
        ids.set(reached, (id = ids.size));
        bytes += 60 + 4 * letters + (typeof reached === 'string' ? 2 * reached.length : 0);
        if (id >= MOST_STATES || bytes > memory * SHARE_OF_MEMORY) throw new ProofAbandoned('size');
      }
      next.push(id);
      if (isPauseDue(16)) yield;
    }
  }
  return yield* minimize({ tracks, next: next.items, accepting });
}

/** Moore's algorithm: split classes of states by the classes that each letter leads to, until none splits. */
function* minimize({ tracks, next, accepting }: Automaton): Work<Automaton> {
  const letters = 1 << tracks.length;
  const slots = new Int32Array(4 << (32 - Math.clz32(accepting.length)));
  let classes = Int32Array.from(accepting, Number);
  const isAlike = (a: number, b: number): boolean => {
    for (let i = 0; i < letters; i++) {
      if (classes[next[a * letters + i]] !== classes[next[b * letters + i]]) return false;
    }
    return classes[a] === classes[b];
  };
  /** The first state of this round that is like this one, from a hash table of states plus 1. */
  const firstLike = (state: number): number => {
    let hash = mix(1, classes[state]);
    for (let i = 0; i < letters; i++) hash = mix(hash, classes[next[state * letters + i]]);
    for (; ; hash++) {
      const other = (slots[hash & (slots.length - 1)] ||= state + 1) - 1;
      if (other === state || isAlike(state, other)) return other;
    }
  };
  let firsts: number[] = [];
  for (let count = -1; count < firsts.length; slots.fill(0)) {
    count = firsts.length;
    firsts = [];
    const finer = new Int32Array(classes.length);
    for (let state = 0; state < finer.length; state++) {
      const first = firstLike(state);
      finer[state] = first === state ? firsts.push(state) - 1 : finer[first];
      if (isPauseDue(8 + 2 * letters)) yield;
    }
    classes = finer;
  }
  const merged = new Int32Array(firsts.length * letters);
  for (const [id, first] of firsts.entries()) {
    for (let i = 0; i < letters; i++) merged[id * letters + i] = classes[next[first * letters + i]];
    if (isPauseDue(8 + letters)) yield;
  }
  return { tracks, next: merged, accepting: firsts.map((first) => accepting[first]) };
}

/** One step of a hash, which stays 0 on zeros. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash + value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export type Connective = (a: boolean, b: boolean) => boolean;
export const BOTH: Connective = (a, b) => a && b;
export const EITHER: Connective = (a, b) => a || b;
export const ONLY_FIRST: Connective = (a, b) => a && !b;
export const DIFFERENT: Connective = (a, b) => a !== b;

/** Runs two automata side by side. */
export function product(a: Automaton, connective: Connective, b: Automaton, memory: number): Work<Automaton> {
  const tracks = [...new Set([...a.tracks, ...b.tracks])];
  const [forA, forB] = [restriction(tracks, a.tracks), restriction(tracks, b.tracks)];
  const size = b.accepting.length;
  return build(
    tracks,
    0 as number,
    (pair, letter) => after(a, (pair / size) | 0, forA[letter]) * size + after(b, pair % size, forB[letter]),
    (pair) => connective(a.accepting[(pair / size) | 0], b.accepting[pair % size]),
    memory,
  );
}

/** The states that some letters reach from the start. */
export function* reachedBy(a: Automaton, letters: readonly number[]): Generator<undefined, number[], void> {
  const reached = new Set([0]);
  for (const state of reached) {
    for (const letter of letters) reached.add(after(a, state, letter));
    if (isPauseDue(8 * letters.length)) yield;
  }
  return [...reached];
}

/**
 * "There are values of the other variables such that...", by the subset construction. Those values may be longer
 * than the ones kept, so the start is every state that they reach under leading zeros.
 */
export function* project(a: Automaton, keeps: (track: number) => boolean, memory: number): Work<Automaton> {
  const tracks = a.tracks.filter(keeps);
  if (tracks.length === a.tracks.length) return a;
  const widenings = lettersOf(tracks).map((): number[] => []);
  restriction(a.tracks, tracks).forEach((kept, letter) => widenings[kept].push(letter));
  const asText = (states: number[]): string => String.fromCharCode(...new Uint16Array(states).sort());
  const seenOn = new Int32Array(a.accepting.length);
  let turn = 0;
  const step = (set: string, kept: number): string => {
    const reached: number[] = [];
    turn++;
    for (let i = 0; i < set.length; i++) {
      for (const letter of widenings[kept]) {
        const state = after(a, set.charCodeAt(i), letter);
        if (seenOn[state] !== turn) reached.push(state);
        seenOn[state] = turn;
      }
    }
    spend(100 + set.length * (16 + widenings[kept].length));
    return asText(reached);
  };
  const accepts = (set: string): boolean => set.split('').some((state) => a.accepting[state.charCodeAt(0)]);
  return yield* build(tracks, asText(yield* reachedBy(a, widenings[0])), step, accepts, memory);
}

/*
 * The operations of logic, on automata. "Not" swaps accepting states with the rest. "And" and "or" run two automata
 * side by side. "There is a value such that" erases a track, and follows every digit that it might have held.
 *
 * Erasing n from the automaton of x = 2n leaves the automaton of the even numbers.
 */
import { spend, type Work } from '../support/work';
import { ProofAbandoned } from './abandoned';
import { after, digitOf, lettersOf, reachedBy, type Automaton } from './automaton';
import { build } from './build';
import type { Base } from './digits';

/** The same set, in other variables. No two tracks may be given one name. */
export const renamed = (a: Automaton, name: (track: number) => number): Automaton => ({
  ...a,
  tracks: a.tracks.map(name),
});

export type Connective = (a: boolean, b: boolean) => boolean;
export const BOTH: Connective = (a, b) => a && b;
export const EITHER: Connective = (a, b) => a || b;
export const ONLY_FIRST: Connective = (a, b) => a && !b;
export const DIFFERENT: Connective = (a, b) => a !== b;

/** For each letter on `tracks`, the letter that its digits on `some` of them make. */
function narrowedLetters(tracks: readonly number[], some: readonly number[]): number[] {
  const places = some.map((track) => tracks.indexOf(track));
  return lettersOf(tracks).map((letter) =>
    places.reduce((narrowed, place, i) => narrowed | (digitOf(letter, place) << i), 0),
  );
}

/** In place of the last letter, once two adjacent ones have been read. */
const MISSPELT = -1;

/** Reads an automaton's digits in a base, and so drops the words that spell no numbers there. */
export function* inBase(a: Automaton, base: Base, memory: number): Work<Automaton> {
  if (base === 'binary') return a;
  const step = (last: number, letter: number): number =>
    last === MISSPELT || (last & letter) !== 0 ? MISSPELT : letter;
  const spellings = yield* build(a.tracks, 0, step, (last) => last !== MISSPELT, memory);
  return { ...(yield* sideBySide(a, BOTH, spellings, memory)), base };
}

export function complement(a: Automaton, memory: number): Work<Automaton> {
  return inBase({ ...a, accepting: a.accepting.map((is) => !is) }, a.base, memory);
}

/** Joins two sets. One with no tracks suits either base, but otherwise the bases must agree (Cobham). */
export function* product(
  a: Automaton,
  connective: Connective,
  b: Automaton,
  memory: number,
): Work<Automaton> {
  const { base } = a.tracks.length > 0 ? a : b;
  if (b.tracks.length > 0 && b.base !== base) throw new ProofAbandoned('logic');
  const joined = yield* sideBySide(a, connective, b, memory);
  // Where both accept, each has checked the spelling on its own tracks.
  return connective === BOTH ? { ...joined, base } : yield* inBase(joined, base, memory);
}

/** Runs two automata side by side. A state is a pair of theirs, packed in one number. */
function sideBySide(a: Automaton, connective: Connective, b: Automaton, memory: number): Work<Automaton> {
  const tracks = [...new Set([...a.tracks, ...b.tracks])];
  const letterOfA = narrowedLetters(tracks, a.tracks);
  const letterOfB = narrowedLetters(tracks, b.tracks);
  const size = b.accepting.length;
  const step = (pair: number, letter: number): number => {
    const nextOfA = after(a, Math.floor(pair / size), letterOfA[letter]);
    const nextOfB = after(b, pair % size, letterOfB[letter]);
    return nextOfA * size + nextOfB;
  };
  const accepts = (pair: number): boolean =>
    connective(a.accepting[Math.floor(pair / size)], b.accepting[pair % size]);
  return build(tracks, 0, step, accepts, memory);
}

/** A set of states, a character each and in order, so that equal sets are equal keys of a map. */
type StateSet = string;

const stateSetOf = (states: readonly number[]): StateSet =>
  String.fromCharCode(...new Uint16Array(states).sort());

/**
 * "There are values of the other variables such that...", by the subset construction. Those values may be longer
 * than the ones kept, so the start is every state that they reach under leading zeros.
 */
export function* project(a: Automaton, keeps: (track: number) => boolean, memory: number): Work<Automaton> {
  const tracks = a.tracks.filter(keeps);
  if (tracks.length === a.tracks.length) return a;
  /** For each letter on the tracks that are kept, the letters of `a` that agree with it. */
  const widenings = lettersOf(tracks).map((): number[] => []);
  narrowedLetters(a.tracks, tracks).forEach((kept, letter) => widenings[kept].push(letter));

  /** The turn on which each state was last reached, which saves clearing a set at every step. */
  const reachedOn = new Int32Array(a.accepting.length);
  let turn = 0;
  const step = (set: StateSet, kept: number): StateSet => {
    const reached: number[] = [];
    turn++;
    for (let i = 0; i < set.length; i++) {
      for (const letter of widenings[kept]) {
        const state = after(a, set.charCodeAt(i), letter);
        if (reachedOn[state] !== turn) reached.push(state);
        reachedOn[state] = turn;
      }
    }
    spend(100 + set.length * (16 + widenings[kept].length));
    return stateSetOf(reached);
  };
  const accepts = (set: StateSet): boolean => set.split('').some((state) => a.accepting[state.charCodeAt(0)]);
  const start = stateSetOf(yield* reachedBy(a, widenings[0]));
  return { ...(yield* build(tracks, start, step, accepts, memory)), base: a.base };
}

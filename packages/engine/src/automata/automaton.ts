/*
 * An automaton stands for a set of tuples of natural numbers. The numbers are written in binary, one above another,
 * and read a column at a time from the most significant. A row is a track, and a column is a letter:
 *
 *   x = 5    1 0 1     track 0, which is bit 0 of a letter
 *   y = 3    0 1 1     track 1, which is bit 1
 *   letters  1 2 3
 *
 * Two states suffice for x = y: the start, which accepts, and a trap that the letters 1 and 2 lead to.
 *
 * The digits may be those of Fibonacci base instead. Then a word with two adjacent ones on a track is never accepted.
 */
import { range } from '../support/integers';
import { isPauseDue, spend } from '../support/work';
import { ProofAbandoned } from './abandoned';
import type { Base } from './digits';

/** Every automaton is deterministic and minimal, starts in state 0, and stays there on leading zeros. */
export interface Automaton {
  readonly base: Base;
  /** Bit i of a letter is the digit of the variable `tracks[i]`. */
  readonly tracks: readonly number[];
  /** The state after each state and letter, a row for each state. */
  readonly next: Int32Array;
  readonly accepting: readonly boolean[];
}

/** Below 2^16, so that a state fits one character of a string or one cell of a `Uint16Array`. */
export const MOST_STATES = 50_000;
const MOST_TRACKS = 12;
/** Variables are bits of a 32-bit mask. */
export const VARIABLES = 31;
/** Up to here, the values of a variable can be tried one by one. */
export const FEW_VALUES = 64n;

export const NOTHING: Automaton = { base: 'binary', tracks: [], next: new Int32Array(1), accepting: [false] };
export const EVERYTHING: Automaton = { ...NOTHING, accepting: [true] };

export const isEmpty = (a: Automaton): boolean => !a.accepting.includes(true);

export const after = (a: Automaton, state: number, letter: number): number =>
  a.next[(state << a.tracks.length) | letter];

/** The digit, 0 or 1, on the track at some place in a letter. */
export const digitOf = (letter: number, place: number): number => (letter >> place) & 1;

/** The bit of a letter that holds a variable's digit, or 0 if the automaton does not read that variable. */
export function bitOf({ tracks }: Automaton, variable: number): number {
  return tracks.includes(variable) ? 1 << tracks.indexOf(variable) : 0;
}

export function lettersOf(tracks: readonly number[]): number[] {
  if (tracks.length > MOST_TRACKS) throw new ProofAbandoned('size');
  spend(500 + (64 << tracks.length));
  return range(1 << tracks.length);
}

/** The states that words of some letters reach from the start. */
export function* reachedBy(a: Automaton, letters: readonly number[]): Generator<undefined, number[], void> {
  const reached = new Set([0]);
  for (const state of reached) {
    for (const letter of letters) reached.add(after(a, state, letter));
    if (isPauseDue(8 * letters.length)) yield;
  }
  return [...reached];
}

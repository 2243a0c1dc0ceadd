import { ProofAbandoned } from '../automata/abandoned';
import { after, build, lettersOf, mix, type Automaton } from '../automata/automaton';
import { heapsAt, indexOf, LOSING, nextInRows, volume } from '../solve/grid';
import { range } from '../support/integers';
import { attempt, isPauseDue, type Work } from '../support/work';
import type { Sample } from './fixed-arity-game';

/** What an automaton says of a box, as the cells of a table. A position's state is one step on from that of its half. */
export function* cellsOf(
  a: Automaton,
  sizes: readonly number[],
  expected?: Sample['cells'],
): Work<Int8Array | undefined> {
  const states = new Uint16Array(volume(sizes));
  const cells = new Int8Array(states.length);
  const bits = sizes.map((_, heap) => (a.tracks.includes(heap) ? 1 << a.tracks.indexOf(heap) : 0));
  const heaps = sizes.map(() => 0);
  for (let index = 0; index < cells.length; index++, nextInRows(heaps, sizes)) {
    let [half, letter] = [0, 0];
    for (let i = 0; i < heaps.length; i++) {
      half = half * sizes[i] + (heaps[i] >> 1);
      if (heaps[i] & 1) letter |= bits[i];
    }
    states[index] = after(a, states[half], letter);
    cells[index] = Number(!a.accepting[states[index]]);
    if (expected && (expected[index] === LOSING) !== (cells[index] === LOSING)) return undefined;
    if (isPauseDue(8)) yield;
  }
  return cells;
}

/**
 * Guesses the automaton of the losing positions (Myhill and Nerode). A position is also a prefix of digits, and two
 * prefixes are taken for one state when the table agrees on all their suffixes up to some length. That length rises
 * until the guess fits the whole table. Agreement is evaluated by a hash, since only a proof makes a guess an answer.
 */
export function* guessAutomaton(sample: Sample, memory: number): Work<Automaton | undefined> {
  const { side, sizes: whole, cells } = sample;
  const tracks = range(whole.length);
  const letters = lettersOf(tracks).length;
  /** The prefixes whose suffixes are all in the table, and the hash of each. */
  let sizes = whole;
  let hashes: ArrayLike<number> | undefined;
  /** The index of a prefix with one more column: `-1` past a heap's bound, and `undefined` past the table. */
  const extended = (prefix: readonly number[], letter: number): number | undefined => {
    let [index, isKnown] = [0, true];
    for (let i = 0; i < prefix.length; i++) {
      const heap = 2 * prefix[i] + ((letter >> i) & 1);
      if (heap >= sizes[i] && whole[i] < side) return -1;
      isKnown &&= heap < sizes[i];
      index = index * sizes[i] + heap;
    }
    return isKnown ? index : undefined;
  };
  const hashAt = (index = -1): number =>
    index < 0 ? 0 : (hashes?.[index] ?? Number(cells[index] === LOSING));
  for (let length = 1; length < side; length *= 2) {
    const firstWith = new Map([[hashAt(0), 0]]);
    const step = (state: number, letter: number): number => {
      const index = state < 0 ? -1 : extended(heapsAt(sizes, state), letter);
      if (index === undefined) throw new ProofAbandoned('size');
      if (!firstWith.has(hashAt(index))) firstWith.set(hashAt(index), index);
      return firstWith.get(hashAt(index)) ?? index;
    };
    const loses = (state: number): boolean =>
      state >= 0 && cells[indexOf(whole, heapsAt(sizes, state))] === LOSING;
    const guess = yield* attempt(build(tracks, 0, step, loses, memory));
    // Longer suffixes only tell more prefixes apart, and leave fewer in the table.
    if (!guess || (yield* cellsOf(guess, whole, cells))) return guess;

    const shorter = sizes.map((size, i) => (whole[i] < side ? size : size / 2));
    const deeper = new Int32Array(volume(shorter));
    const prefix = tracks.map(() => 0);
    for (let index = 0; index < deeper.length; index++, nextInRows(prefix, shorter)) {
      let hash = Number(cells[indexOf(whole, prefix)] === LOSING);
      for (let letter = 0; letter < letters; letter++)
        hash = mix(mix(hash, 0), hashAt(extended(prefix, letter)));
      deeper[index] = hash;
      if (isPauseDue(12 * letters)) yield;
    }
    [sizes, hashes] = [shorter, deeper];
  }
  return undefined;
}

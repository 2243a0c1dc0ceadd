/*
 * Makes an automaton from a description of its states: list those that the start reaches, then merge those that no
 * word tells apart (Moore's algorithm).
 *
 * For "x is even", described by the states x mod 4, a digit d takes r to (2r + d) mod 4. The first classes are the
 * accepting {0, 2} and the rest {1, 3}. From every state 0 leads to the former and 1 to the latter, so neither class
 * splits, and two states are left.
 */
import { IntList } from '../support/int-list';
import { isPauseDue, type Work } from '../support/work';
import { ProofAbandoned } from './abandoned';
import { lettersOf, MOST_STATES, type Automaton } from './automaton';

/** A proof holds several automata at once, and each is copied as it grows. */
const SHARE_OF_MEMORY = 1 / 16;
const EMPTY_SLOT = -1;

/** The minimal automaton for the states that `step` reaches from `start`. It is binary, until `inBase` says otherwise. */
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
  // A loop over a map also visits what is added meanwhile, so the map is its own queue.
  for (const state of ids.keys()) {
    accepting.push(accepts(state));
    for (let letter = 0; letter < letters; letter++) {
      const reached = step(state, letter);
      let id = ids.get(reached);
      if (id === undefined) {
        id = ids.size;
        ids.set(reached, id);
        bytes += 60 + 4 * letters + (typeof reached === 'string' ? 2 * reached.length : 0);
        if (id >= MOST_STATES || bytes > memory * SHARE_OF_MEMORY) throw new ProofAbandoned('size');
      }
      next.push(id);
      if (isPauseDue(16)) yield;
    }
  }
  return yield* minimize({ base: 'binary', tracks, next: next.items, accepting });
}

/** Classes of states, numbered in the order of their first members, so that the start is in class 0. */
interface Partition {
  readonly classOf: Int32Array;
  readonly firstMembers: readonly number[];
}

function* minimize(a: Automaton): Work<Automaton> {
  const { tracks, next, accepting } = a;
  const letters = 1 << tracks.length;
  const { classOf, firstMembers } = yield* stablePartition(a);
  const merged = new Int32Array(firstMembers.length * letters);
  for (const [id, state] of firstMembers.entries()) {
    for (let letter = 0; letter < letters; letter++) {
      merged[id * letters + letter] = classOf[next[state * letters + letter]];
    }
    if (isPauseDue(8 + letters)) yield;
  }
  return { ...a, next: merged, accepting: firstMembers.map((state) => accepting[state]) };
}

/** Splits classes by the classes that each letter leads to, until none splits. */
function* stablePartition({ tracks, next, accepting }: Automaton): Work<Partition> {
  const letters = 1 << tracks.length;
  /** A hash table of states, at most a quarter full, whose size is a power of two. */
  const slots = new Int32Array(4 << (32 - Math.clz32(accepting.length)));
  const mask = slots.length - 1;
  let classOf = Int32Array.from(accepting, Number);

  function isAlike(a: number, b: number): boolean {
    for (let letter = 0; letter < letters; letter++) {
      if (classOf[next[a * letters + letter]] !== classOf[next[b * letters + letter]]) return false;
    }
    return classOf[a] === classOf[b];
  }

  /** The first state of this round that is like this one, which may be itself. */
  function firstLike(state: number): number {
    let hash = mix(1, classOf[state]);
    for (let letter = 0; letter < letters; letter++)
      hash = mix(hash, classOf[next[state * letters + letter]]);
    let slot = hash & mask;
    while (slots[slot] !== EMPTY_SLOT) {
      if (isAlike(state, slots[slot])) return slots[slot];
      slot = (slot + 1) & mask;
    }
    slots[slot] = state;
    return state;
  }

  let classCount = 0;
  for (;;) {
    slots.fill(EMPTY_SLOT);
    const firstMembers: number[] = [];
    const finer = new Int32Array(classOf.length);
    for (let state = 0; state < finer.length; state++) {
      const first = firstLike(state);
      if (first === state) {
        finer[state] = firstMembers.length;
        firstMembers.push(state);
      } else {
        finer[state] = finer[first];
      }
      if (isPauseDue(8 + 2 * letters)) yield;
    }
    classOf = finer;
    if (firstMembers.length === classCount) return { classOf, firstMembers };
    classCount = firstMembers.length;
  }
}

/** One step of a hash, which stays 0 on zeros. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash + value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

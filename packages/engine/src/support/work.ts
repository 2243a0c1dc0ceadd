import { message, type Message } from '@bean-game/messages';
import type { Cache } from './cache';
import { BeanGameError, isLimit } from './errors';
import { MIB } from './limits';

/**
 * Long work. It pauses after each slice, of a millisecond or two, and yields the fraction done if that is known.
 * Whoever drops unfinished work calls `return`, so `finally` blocks run.
 */
export type Work<T> = Generator<number | undefined, T, void>;

/** Values that may be slow to find: `undefined` is a pause, as in `Work`. */
export type Stream<T> = Generator<T | undefined, void, void>;

/** A slice is about this many of the cheapest steps, such as reading one move's value from a typed array. */
export const SLICE = 2 ** 18;

/** A pause costs this much, so that work which pauses often and counts nothing else still runs out of budget. */
const STEPS_PER_PAUSE = 256;

// One count serves all work. Generators run one at a time, so `attempt` can tell which steps are its own.
let stepsSpent = 0;
let stepsAtPause = 0;

/** Counts work that was done. A hot loop keeps its own count, and reports it once a slice. */
export function spend(steps: number): void {
  stepsSpent += steps;
}

/** The count of all work so far, by which a loop that cannot pause knows when to give up. */
export const stepsSoFar = (): number => stepsSpent;

/** Counts work, and says whether a whole slice has been done since the last pause. */
export function isPauseDue(steps: number): boolean {
  stepsSpent += steps;
  if (stepsSpent - stepsAtPause < SLICE) return false;
  stepsAtPause = stepsSpent;
  return true;
}

export interface Context {
  /** Bytes that one solve may take. */
  readonly memory: number;
  readonly cache: Cache;
  /** How long a proof or a period may be sought. */
  readonly seekSeconds: number;
  /** Seconds spent on this question so far. */
  elapsed(): number;
  /** Whether time has run out. */
  expired(): boolean;
  /** Whether the whole question is sure to fit with heaps of this size. A refusal of one part offers no other size. */
  readonly fitsWithHeaps?: (size: bigint) => boolean;
}

/** The same context, but out of time `seconds` from now at the latest. */
export function withDeadline(context: Context, seconds: number): Context {
  const deadline = context.elapsed() + seconds;
  return { ...context, expired: () => context.expired() || context.elapsed() >= deadline };
}

/** The same context, but with at most `bytes` of memory. */
export function withMemory(context: Context, bytes: number): Context {
  return { ...context, memory: Math.min(context.memory, bytes) };
}

/** Work that has nothing left to do. */
// eslint-disable-next-line require-yield -- it never needs to pause
export function* finished<T>(answer: T): Work<T> {
  return answer;
}

/** Does work without a break. Inside other work, the pauses that it passes over are still owed. */
export function drain<T>(work: Work<T>): T {
  const lastPause = stepsAtPause;
  let step = work.next();
  while (!step.done) step = work.next();
  stepsAtPause = lastPause;
  return step.value;
}

/** Does the work until `stop` says so at a pause, and then gives `undefined`. `scale` turns its progress into ours. */
export function* until<T>(
  work: Work<T>,
  stop: () => boolean,
  scale = (fraction: number): number | undefined => fraction,
): Work<T | undefined> {
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (stop()) return undefined;
      yield step.value === undefined ? undefined : scale(step.value);
    }
  } finally {
    work.return(undefined as never);
  }
}

/** Tries optional work: `undefined` if it needs more than `budget` steps or passes a limit. It reports no progress. */
export function* attempt<T>(work: Work<T>, budget = Infinity): Work<T | undefined> {
  try {
    for (let spent = 0; spent <= budget;) {
      const before = stepsSpent;
      const step = work.next();
      if (step.done) return step.value;
      spend(STEPS_PER_PAUSE);
      spent += stepsSpent - before;
      yield;
    }
  } catch (error) {
    if (!isLimit(error)) throw error;
  } finally {
    work.return(undefined as never);
  }
  return undefined;
}

/** Reports the progress of one stage as progress of the whole. */
export function scaled<T>(work: Work<T>, scale: (fraction: number) => number | undefined): Work<T> {
  return until(work, () => false, scale) as Work<T>;
}

/** Runs a plain loop over the numbers below `length`, pausing after each `chunk` of them, which should take a slice. */
export function* inChunks(
  length: number,
  run: (from: number, to: number) => void,
  chunk = SLICE,
): Work<void> {
  for (let from = 0; from < length; from += chunk) {
    if (from > 0) yield from / length;
    const to = Math.min(from + chunk, length);
    run(from, to);
    spend(((to - from) / chunk) * SLICE);
  }
}

/** The first `limit` values of a stream. */
export function* collect<T>(stream: Iterable<T | undefined>, limit = Infinity): Work<T[]> {
  const values: T[] = [];
  for (const value of stream) {
    if (value === undefined) yield;
    else values.push(value);
    if (values.length >= limit) break;
  }
  return values;
}

/** Passes on a stream's pauses, and those of its values that `change` does not turn into `undefined`. */
export function* mapStream<T, U>(
  stream: Iterable<T | undefined>,
  change: (value: T) => U | undefined,
): Stream<U> {
  for (const value of stream) {
    const changed = value === undefined ? undefined : change(value);
    if (value === undefined || changed !== undefined) yield changed;
  }
}

/** `needed` is the estimate in bytes, where there is one. */
export function outOfMemory(
  context: Context,
  needed?: number,
  cure: Message = message('solve.trySmaller'),
): BeanGameError {
  const limit = Math.ceil(context.memory / MIB);
  const refusal =
    needed === undefined
      ? message('solve.outOfMemory', { limit, cure })
      : message('solve.wouldPassMemory', { needed: Math.ceil(needed / MIB), limit, cure });
  return new BeanGameError('limit-memory', refusal);
}

/** Refuses before memory is taken. */
export function reserve(context: Context, bytes: number): void {
  if (!(bytes <= context.memory)) throw outOfMemory(context, bytes);
}

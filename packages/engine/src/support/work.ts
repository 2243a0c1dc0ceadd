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
}

/** The same context, but out of time `seconds` from now at the latest. */
export function withDeadline(context: Context, seconds: number): Context {
  const deadline = context.elapsed() + seconds;
  return { ...context, expired: () => context.expired() || context.elapsed() >= deadline };
}

export function drain<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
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
    else if (values.push(value) >= limit) break;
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

export function outOfMemory(
  context: Context,
  needed?: number,
  cure = 'Try fewer or smaller heaps.',
): BeanGameError {
  const inMib = (bytes: number): string => {
    const mib = Math.ceil(bytes / MIB);
    return `${mib < 1e12 ? mib.toLocaleString('en') : 'more than 10^12'} MiB`;
  };
  const need = needed === undefined ? 'more than' : `${needed < 1e18 ? 'about ' : ''}${inMib(needed)}, past`;
  return new BeanGameError(
    'limit-memory',
    `This needs ${need} the memory limit of ${inMib(context.memory)}. ${cure}`,
  );
}

/** Refuses before memory is taken. */
export function reserve(context: Context, bytes: number): void {
  if (!(bytes <= context.memory)) throw outOfMemory(context, bytes);
}

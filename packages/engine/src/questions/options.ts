import { parsePosition } from '../notation/parse-position';
import type { Cache } from '../support/cache';
import { BeanGameError, quote } from '../support/errors';
import { LIMITS, MIB } from '../support/limits';
import { until, type Context, type Work } from '../support/work';

/** Options that go with every question. */
export interface QuestionOptions {
  /** The player who cannot move wins. */
  readonly misere?: boolean;
  /** In seconds. By default a table has no limit, and seeking a proof or a period has 10. */
  readonly timeout?: number;
  /** What one solve may take, in MiB; 512 by default. */
  readonly memory?: number;
}

/** A question: from plain data to plain data, so that it can be sent to a worker. */
export type Question<Request, Answer> = (request: Request, context: Context) => Work<Answer>;

const MOST_MEMORY = 8192;

export function badOption(name: string, wanted: string, given: unknown): BeanGameError {
  const shown = typeof given === 'object' || given === undefined ? '' : `, not ${quote(String(given))}`;
  return new BeanGameError('bad-option', `The ${name} must be ${wanted}${shown}.`);
}

/** `elapsed` gives the seconds spent on the question. */
export function contextFor(options: QuestionOptions, cache: Cache, elapsed: () => number): Context {
  const { timeout = Infinity, memory = LIMITS.memory / MIB, misere = false } = options;
  if (typeof timeout !== 'number' || !(timeout > 0))
    throw badOption('timeout', 'a number of seconds above 0', timeout);
  if (typeof memory !== 'number' || !(memory >= 1 && memory <= MOST_MEMORY)) {
    throw badOption('memory limit', `from 1 to ${MOST_MEMORY} MiB`, memory);
  }
  if (typeof misere !== 'boolean') throw badOption('option misere', 'true or false', misere);
  const seekSeconds = options.timeout ?? LIMITS.seekSeconds;
  return { memory: memory * MIB, cache, seekSeconds, elapsed, expired: () => elapsed() >= timeout };
}

/** Work that has no partial answer, so running out of time is a refusal. */
export function* inTime<T>(work: Work<T>, context: Context): Work<T> {
  const answer = yield* until(work, context.expired);
  if (answer !== undefined) return answer;
  throw new BeanGameError(
    'limit-time',
    'The time limit ran out before the answer. Allow more time, or try smaller heaps.',
  );
}

/** A whole number of at least `least`, given as one or typed in any way that a heap may be. */
export function readWhole(name: string, given: unknown, least: number): bigint {
  let whole: bigint | undefined;
  try {
    const [heaps, other] = parsePosition(typeof given === 'string' ? given : [given], () => 1);
    if (heaps.length === 1 && !other) whole = heaps[0];
  } catch (error) {
    if (!(error instanceof BeanGameError) || error.code.startsWith('limit-')) throw error;
    // Too large to be exact, and so past any limit that a count is held to.
    if (Number.isInteger(given)) whole = BigInt(given as number);
  }
  if (whole === undefined || whole < least) throw badOption(name, `a whole number from ${least} up`, given);
  return whole;
}

export function readCount(name: string, given: unknown, least = 1): number {
  return Math.min(Number(readWhole(name, given, least)), 1e18);
}

/** One of a few words, in any case. */
export function readWord<T extends string>(name: string, given: unknown, words: readonly T[]): T {
  const word = words.find(
    (each) => typeof given === 'string' && each.toLowerCase() === given.trim().toLowerCase(),
  );
  if (word !== undefined) return word;
  throw badOption(name, `${words.slice(0, -1).join(', ')} or ${words[words.length - 1]}`, given);
}

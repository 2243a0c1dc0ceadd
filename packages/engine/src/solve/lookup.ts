import type { Heaps } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { CacheKey } from '../support/cache';
import { BeanGameError } from '../support/errors';
import { lastPassing, max } from '../support/integers';
import { attempt, outOfMemory, SLICE, type Context, type Stream, type Work } from '../support/work';
import { denseLookup } from './dense/dense';
import { denseBytes } from './dense/dense-table';
import type { Goal } from './grid';
import { octalOptions } from './octal/options';
import { octalOf } from './octal/shape';
import { recurrenceOf, sequenceReaching } from './one-heap';
import { rayLookup, rayLookupBytes, rayOptions } from './rays/rays';
import { raysOf } from './rays/shape';
import { search, stateLeft } from './search/search';
import { BYTES_PER_HEAP, valueAt, type Recurrence } from './sequence';
import { subtractionOf } from './subtraction/shape';
import { sieve } from './subtraction/sieve';

/** The values of one component and of all that it can reach. */
export interface Lookup {
  readonly method: 'table' | 'period';
  /** Every smaller heap has a value too, reached or not. */
  readonly coversSmaller?: boolean;
  /** What stands in the component's place: its heaps or, for Grundy values, the parts of a split. */
  value(left: Heaps): number;
  /** Present when the method found it along the way, as it does wherever play can cycle. */
  remoteness?(left: Heaps): number;
  /** What a move may leave to reach a value, where that is quicker to find than by trying every move. */
  options?(heaps: Heaps, value: number): Stream<Heaps>;
}

/** Enough to find that a huge position reaches only a few others. */
const BRIEF_SEARCH = 12 * SLICE;

/** Solves one component by the method that its shape allows. For a game that splits, only Grundy values can be asked. */
export function* lookupFrom(ruleset: Ruleset, heaps: Heaps, goal: Goal, context: Context): Work<Lookup> {
  const { bytes, run } = planLookup(ruleset, heaps, goal, context);
  const lookup = run && (yield* run());
  if (lookup) return lookup;
  const searching = searchLookup(ruleset, heaps, goal, context);
  // With rays or a subtraction set nearly every smaller position is reached, so a long search would only fail slowly.
  const reachesMost = !run && (raysOf(ruleset) ?? recurrenceOf(ruleset, goal)) !== undefined;
  try {
    const searched = reachesMost ? yield* attempt(searching, BRIEF_SEARCH) : yield* searching;
    if (searched) return searched;
  } catch (error) {
    if (!(error instanceof BeanGameError && error.code === 'limit-memory')) throw error;
  }
  throw outOfMemory(context, reachesMost ? bytes : undefined, whatFits(ruleset, heaps, goal, context));
}

function whatFits(ruleset: Ruleset, heaps: Heaps, goal: Goal, context: Context): string {
  const fits = (size: bigint): boolean =>
    planLookup(
      ruleset,
      heaps.map(() => size),
      goal,
      context,
    ).bytes <= context.memory;
  const largest = lastPassing(0n, 2n ** 40n, fits);
  if (largest < heaps.reduce(max)) return `Heaps up to about ${largest.toLocaleString('en')} would fit.`;
  return 'Play from here reaches too many positions: try smaller heaps, or rules that keep the heaps from growing.';
}

interface LookupPlan {
  readonly bytes: number;
  /** Absent when the method does not fit; gives `undefined` when it turns out not to apply. */
  readonly run?: () => Work<Lookup | undefined>;
}

type Values = (heaps: readonly number[]) => number;

export function planLookup(ruleset: Ruleset, heaps: Heaps, goal: Goal, context: Context): LookupPlan {
  const numbers = heaps.map(Number);
  const sizes = numbers.map((heap) => heap + 1);
  const ifFits = (bytes: number, solve: () => Work<Values | undefined>): LookupPlan => ({
    bytes,
    run: bytes <= context.memory ? () => fromTable(ruleset, solve()) : undefined,
  });
  const rays = raysOf(ruleset);
  const byRays =
    rays && ifFits(rayLookupBytes(rays, numbers, goal), () => rayLookup(rays, numbers, goal, context));
  if (byRays && (byRays.run || heaps.length <= 3)) return byRays;
  const recurrence = recurrenceOf(ruleset, goal);
  if (recurrence && !recurrence.lengthToProve && goal.show === 'outcome' && subtractionOf(ruleset)) {
    return ifFits(denseBytes(sizes, goal), () => sieveLookup(ruleset, sizes[0], goal, context));
  }
  if (recurrence) {
    const bytes = BYTES_PER_HEAP * sizes[0];
    const leastToProve =
      BYTES_PER_HEAP * (recurrence.lengthToProve?.({ preperiod: 0, period: 1 }) ?? Infinity);
    const fits = Math.min(bytes, leastToProve) <= context.memory;
    return { bytes, run: fits ? () => sequenceLookup(ruleset, recurrence, heaps[0], context) : undefined };
  }
  return ifFits(denseBytes(sizes, goal), () => denseLookup(ruleset, numbers, goal, context));
}

/** The value of what a move leaves, from the values of single components. */
function combining(ruleset: Ruleset, value: (heaps: Heaps) => number): Lookup['value'] {
  return ruleset.splits ? (left) => left.reduce((sum, part) => sum ^ value([part]), 0) : value;
}

function* fromTable(ruleset: Ruleset, solving: Work<Values | undefined>): Work<Lookup | undefined> {
  const value = yield* solving;
  const rays = raysOf(ruleset);
  return (
    value && {
      method: 'table',
      value: combining(ruleset, (heaps) => value(heaps.map(Number))),
      options:
        rays && ((heaps, target) => rayOptions(rays, heaps.map(Number), (each) => value(each) === target)),
    }
  );
}

function* sequenceLookup(
  ruleset: Ruleset,
  recurrence: Recurrence,
  heap: bigint,
  context: Context,
): Work<Lookup> {
  const sequence = yield* sequenceReaching(recurrence, heap, context);
  const octal = ruleset.splits ? octalOf(ruleset) : undefined;
  const { preperiod = Infinity, period = 0 } = sequence.period ?? {};
  return {
    method: heap >= preperiod + period ? 'period' : 'table',
    coversSmaller: true,
    value: combining(ruleset, ([each]) => valueAt(sequence, each)),
    options: octal && (([each], value) => octalOptions(octal, sequence, each, value)),
  };
}

function* sieveLookup(ruleset: Ruleset, size: number, { misere }: Goal, context: Context): Work<Values> {
  const key: CacheKey<Int8Array> = `sieve ${misere} ${ruleset.key}`;
  const earlier = context.cache.get(key) ?? new Int8Array();
  const roomy = Math.max(size, Math.min(Math.ceil(1.5 * earlier.length), context.memory / 2));
  const cells =
    earlier.length >= size ? earlier : context.cache.set(key, yield* sieve(ruleset, roomy, misere), roomy);
  return ([heap]) => cells[heap];
}

function* searchLookup(ruleset: Ruleset, heaps: Heaps, goal: Goal, context: Context): Work<Lookup> {
  const valueOf = yield* search(ruleset.key, [[[ruleset, heaps]]], goal.misere, context);
  return {
    method: 'table',
    value: (left) => valueOf(stateLeft(ruleset, left), goal.show),
    remoteness: (left) => valueOf(stateLeft(ruleset, left), 'remoteness'),
  };
}

import { message } from '@bean-game/messages';
import type { Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { toCount } from '../../support/integers';
import type { Context, Work } from '../../support/work';
import { isFinite } from '../../terms/intervals';
import { indexable, type Goal, type Grid } from '../grid';
import { lookupOfTable, type Lookup } from '../lookup';
import { knownPlan, type Estimate, type Method } from '../method';
import { mostMoves } from '../move-bounds';
import { boxAround } from '../problems';
import { planSequenceLookup, planSequencePeriod, planSequenceTable } from '../sequence-plans';
import { SubtractionRecurrence } from './recurrence';
import { subtractionOf, type Subtraction } from './shape';
import { sieve } from './sieve';
import { BYTES_PER_TAKE } from './takes';

/** Beyond this, a range of takes gives its period sooner by its formula than by its values. */
const LONG_RANGE = 1000n;

/** An endless set is guessed to be as sparse as the squares. */
function takesBelow({ largest }: Subtraction, size: number): number {
  return isFinite(largest) ? Math.min(Number(largest), size) : Math.sqrt(size);
}

/** One heap and a fixed set of takes, value by value until a window of values repeats. */
export const subtractionMethod: Method = {
  name: 'subtraction',
  supports: ['misere'],

  table(problem) {
    const { rulesets, sizes, goal } = problem;
    const shape = subtractionOf(rulesets[0]);
    if (!shape || goal.show === 'remoteness') return undefined;
    const recurrence = new SubtractionRecurrence(rulesets[0], shape, goal);
    return planSequenceTable(recurrence, takesBelow(shape, sizes[0]), problem);
  },

  component(problem, context) {
    const { ruleset, heaps, goal } = problem;
    const shape = subtractionOf(ruleset);
    if (!shape || goal.show === 'remoteness') return undefined;
    const recurrence = new SubtractionRecurrence(ruleset, shape, goal);
    return planSequenceLookup(recurrence, takesBelow(shape, Number(heaps[0]) + 1), problem, context);
  },

  period(problem) {
    const shape = subtractionOf(problem.ruleset);
    if (!shape) return undefined;
    const [least, most] = shape.interval ?? [0n, Infinity];
    if (isFinite(most) && most > LONG_RANGE) {
      const proved = { preperiod: 0, period: toCount(least + most) };
      return knownPlan({ proved, checked: 0, reason: message('period.byRange') });
    }
    const recurrence = new SubtractionRecurrence(problem.ruleset, shape, problem.goal);
    return planSequencePeriod(recurrence, problem, message('period.byWindow'));
  },
};

/** The same games, for outcomes alone: only the losing heaps, at most half of all, do any work. */
export const sieveMethod: Method = {
  name: 'sieve',
  supports: ['misere'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const shape = goal.show === 'outcome' ? subtractionOf(ruleset) : undefined;
    return (
      shape && {
        ...estimateSieve(ruleset, shape, sizes[0]),
        *run(context): Work<Grid> {
          return { sizes, cells: yield* sieve(ruleset, sizes[0], goal.misere, context) };
        },
      }
    );
  },

  component({ ruleset, heaps, goal }) {
    const shape = goal.show === 'outcome' ? subtractionOf(ruleset) : undefined;
    // A finite set has a period, which the sieve would not notice.
    if (!shape || isFinite(shape.largest)) return undefined;
    const [size] = boxAround(heaps);
    return {
      ...estimateSieve(ruleset, shape, size),
      run: (context) => sieveLookup(ruleset, size, goal, context),
    };
  },
};

function estimateSieve(ruleset: Ruleset, shape: Subtraction, size: number): Estimate {
  const bytes = indexable(size, size);
  const sureBytes = (): number => bytes + BYTES_PER_TAKE * mostMoves(ruleset, [size]);
  return { steps: (size / 2) * takesBelow(shape, size), bytes, sureBytes, isRough: true };
}

function* sieveLookup(ruleset: Ruleset, size: number, { misere }: Goal, context: Context): Work<Lookup> {
  const key: CacheKey<Int8Array> = `sieve ${misere} ${ruleset.key}`;
  let cells = context.cache.get(key) ?? new Int8Array();
  if (cells.length < size) {
    // Room to spare, so that a list of growing heaps is sieved a few times and not once each.
    const roomy = Math.max(size, Math.min(Math.ceil(1.5 * cells.length), Math.floor(context.memory / 16)));
    cells = context.cache.set(key, yield* sieve(ruleset, roomy, misere, context), roomy);
  }
  return lookupOfTable(([heap]) => cells[heap]);
}

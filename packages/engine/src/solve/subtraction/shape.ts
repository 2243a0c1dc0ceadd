import { choiceBox } from '../../game/choices';
import { ruleMoves } from '../../game/rule-moves';
import type { Ruleset } from '../../game/ruleset';
import { hasOnlyTraits } from '../../game/traits';
import { memoize } from '../../support/cache';
import { max, min } from '../../support/integers';
import { anyHeaps, narrow } from '../../terms/bounds';
import { isFinite, type Bound, type Interval } from '../../terms/interval-arithmetic';
import { mayBe, sumRange } from '../../terms/intervals';
import { isLinear, join, leaves, subtract, variable } from '../../terms/terms';

/** One heap, from which a move takes a number out of a set that does not depend on the heap. */
export interface Subtraction {
  /** No take is larger than this; `Infinity` if the set may be endless. */
  readonly largest: Bound;
  /** Present when the set is every number in an interval. */
  readonly interval?: readonly [least: bigint, most: Bound];
}

const HEAP = 1;
const FEW_TAKES = 64n;

export const subtractionOf = memoize((ruleset: Ruleset): Subtraction | undefined => {
  if (ruleset.heaps.length !== 1 || !hasOnlyTraits(ruleset, [])) return undefined;
  const spans: Interval[] = [];
  let isInterval = ruleset.rules.length === 1;
  let choices = 0;
  for (const rule of ruleset.rules) {
    const take = subtract(variable(0), rule.results[0]);
    const guard = join('and', rule.guards);
    if ((take.variables | guard.variables) & HEAP) return undefined;
    const box = narrow(guard, choiceBox(rule, anyHeaps(1)));
    if (!box) continue;
    spans.push(sumRange(take, box));
    isInterval &&= take.key === variable(1).key && !mayBe(false, guard, box);
    // Intervals cannot tell that a guard such as 6 / (n - 2) < 9 has no value somewhere.
    isInterval &&= leaves(guard).every(({ sum }) => isLinear(sum));
    choices = Math.max(choices, rule.choices.length);
  }
  if (spans.length === 0) return undefined;
  const least = spans.map(([low]) => low).reduce(min);
  const largest = spans.map(([, high]) => high).reduce(max);
  if (!isFinite(least) || least < 1n) return undefined;
  if (isInterval && choices === 1) return { largest, interval: [least, largest] };
  const isShort = isFinite(largest) && largest <= FEW_TAKES && choices <= 1;
  return { largest, interval: isShort ? listedInterval(ruleset, largest) : undefined };
});

/** Finds that a short list such as {1, 2, 3} has no gap. */
function listedInterval(ruleset: Ruleset, heap: bigint): Subtraction['interval'] {
  const takes = new Set<bigint>();
  for (const rule of ruleset.rules) {
    let pauses = 0;
    for (const left of ruleMoves(ruleset, rule, [heap])) {
      if (left) takes.add(heap - left[0]);
      else if (++pauses > 20) return undefined;
    }
  }
  if (takes.size === 0) return undefined;
  const [least, most] = [[...takes].reduce(min), [...takes].reduce(max)];
  return most - least + 1n === BigInt(takes.size) ? [least, most] : undefined;
}

import { message } from '@bean-game/messages';
import { memoize } from '../support/cache';
import { errorAt, type BeanGameError } from '../support/errors';
import { narrow, pointBox } from '../terms/bounds';
import { isFinite, type Box, type Interval } from '../terms/intervals';
import { add, join, test, type Condition } from '../terms/terms';
import type { Rule, Ruleset } from './ruleset';

/** A rule's variables before any narrowing, given the heaps. */
export function choiceBox(rule: Rule, heaps: Box): Box {
  return [...heaps, ...rule.choices.map(({ start }): Interval => [start, Infinity])];
}

/** The results' total is at least 0 too, which bounds choices that no single result does. */
export const boundingCondition = memoize(({ legal, results, choices }: Rule): Condition =>
  choices.length > 1 ? join('and', [legal, test('atLeastZero', add(results))]) : legal,
);

/** Refuses the first choice that has no upper bound in a narrowed box. */
export function unboundedChoice(ruleset: Ruleset, rule: Rule, box: Box): BeanGameError | undefined {
  const { heaps, source } = ruleset;
  const choice = rule.choices.find((_, i) => !isFinite(box[heaps.length + i][1]));
  if (!choice) return undefined;
  const { name, span } = choice;
  const position = [heaps.map((_, i) => box[i][0])];
  return errorAt(
    source,
    span,
    'unbounded-choice',
    message('notation.unboundedChoice', { name, heap: heaps[0], position }),
  );
}

/** Bounds are found at each position, but a choice that has none at any of a few is refused at once. */
export function checkBounded(ruleset: Ruleset): void {
  const samples = [
    (i: number) => 5n + 2n * BigInt(i),
    (i: number) => 100n - 5n * BigInt(i),
    () => 12n,
    () => 1n,
  ].map((size) => pointBox(ruleset.heaps.map((_, i) => size(i))));
  for (const rule of ruleset.rules) {
    const refusal = unboundedAtAll(ruleset, rule, samples);
    if (refusal) throw refusal;
  }
}

/** The first refusal, if every sample at which the rule may apply has one. */
function unboundedAtAll(ruleset: Ruleset, rule: Rule, samples: readonly Box[]): BeanGameError | undefined {
  let first: BeanGameError | undefined;
  for (const heaps of samples) {
    const box = narrow(boundingCondition(rule), choiceBox(rule, heaps));
    if (!box) continue;
    const refusal = unboundedChoice(ruleset, rule, box);
    if (!refusal) return undefined;
    first ??= refusal;
  }
  return first;
}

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
  const position = heaps.map((_, i) => box[i][0]).join(' ');
  const message =
    `The choice ${name} has no upper bound at the position ${position}. Add a guard such as ` +
    `"if ${name} <= ${heaps[0]}" or, for a constant, a line such as "let ${name} = 3".`;
  return errorAt(source, span, 'unbounded-choice', message);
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
    let refusal: BeanGameError | undefined;
    const isBounded = samples.some((heaps) => {
      const box = narrow(boundingCondition(rule), choiceBox(rule, heaps));
      const unbounded = box && unboundedChoice(ruleset, rule, box);
      refusal ??= unbounded;
      return box && !unbounded;
    });
    if (refusal && !isBounded) throw refusal;
  }
}

import { message, type Message } from '@bean-game/messages';
import { memoize } from '../support/cache';
import { errorAt, type BeanGameError } from '../support/errors';
import { range } from '../support/integers';
import { narrow, pointBox } from '../terms/bounds';
import { holds } from '../terms/evaluate';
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

const rulesets = new WeakMap<BeanGameError, Ruleset>();

/** The rules in which a choice had no bound, if that is what an error says. */
export const rulesOfUnbounded = (error: BeanGameError): Ruleset | undefined => rulesets.get(error);

/** Refuses the first choice that has no upper bound in a narrowed box. `cure` advises on a choice, given its name. */
export function unboundedChoice(
  ruleset: Ruleset,
  rule: Rule,
  box: Box,
  cure?: (name: string) => Message,
): BeanGameError | undefined {
  const { heaps, source } = ruleset;
  const choice = rule.choices.find((_, i) => !isFinite(box[heaps.length + i][1]));
  if (!choice) return undefined;
  const { name, span } = choice;
  const position = [heaps.map((_, i) => box[i][0])];
  const reason = message('notation.unboundedChoice', { name, position, cure: cure?.(name) });
  const error = errorAt(source, span, 'unbounded-choice', reason);
  rulesets.set(error, ruleset);
  return error;
}

/** Whether every choice plainly has a bound at every position, judged from all heaps up to a large size at once. */
export function isAlwaysBounded(ruleset: Ruleset): boolean {
  if (ruleset.pickings.length > 0)
    return ruleset.pickings.every((picking) => isAlwaysBounded(picking.ruleset));
  const heaps = ruleset.heaps.map((): Interval => [0n, 2n ** 32n]);
  return ruleset.rules.every((rule) => {
    const box = narrow(boundingCondition(rule), choiceBox(rule, heaps));
    return !box || box.every(([, most]) => isFinite(most));
  });
}

/** Refuses a choice that has no bound at some position whose heaps are all small, whether play reaches it or not. */
export function checkBoundedWhenSmall(ruleset: Ruleset): void {
  const SIDE = 4;
  const count = Math.min(SIDE ** ruleset.heaps.length, SIDE ** 4);
  const positions = range(count)
    .map((index) => ruleset.heaps.map((_, place) => BigInt(Math.floor(index / SIDE ** place) % SIDE)))
    .filter((heaps) => holds(ruleset.where, heaps));
  for (const rule of ruleset.rules) {
    for (const heaps of positions) {
      const box = narrow(boundingCondition(rule), choiceBox(rule, pointBox(heaps)));
      const refusal = box && unboundedChoice(ruleset, rule, box);
      if (refusal) throw refusal;
    }
  }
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
  const cure = (name: string): Message => message('cure.bound', { name, heap: ruleset.heaps[0] });
  let first: BeanGameError | undefined;
  for (const heaps of samples) {
    const box = narrow(boundingCondition(rule), choiceBox(rule, heaps));
    if (!box) continue;
    const refusal = unboundedChoice(ruleset, rule, box, cure);
    if (!refusal) return undefined;
    first ??= refusal;
  }
  return first;
}

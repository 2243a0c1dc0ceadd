import { dividendOf } from '../game/divisor-choice';
import type { Rule, Ruleset } from '../game/ruleset';
import { max } from '../support/integers';
import { volume } from './grid';

/** Listing a position's moves costs this much besides the moves themselves. */
const STEPS_PER_POSITION = 64;

/** Roughly the steps to try every move in a box, if each choice ranges over its longest side or is found by factoring. */
export function stepsForEveryMove(rulesets: readonly Ruleset[], sizes: readonly number[]): number {
  const side = sizes.reduce(max);
  const movesOf = (rule: Rule, heaps: number): number =>
    rule.choices.reduce(
      (all, _, choice) => all * (dividendOf(rule, heaps + choice) ? Math.sqrt(side) : side),
      1,
    );
  const byRule = rulesets.flatMap(({ rules, heaps }) => rules.map((rule) => movesOf(rule, heaps.length)));
  const moves = byRule.reduce((a, b) => a + b, 0);
  return volume(sizes) * (STEPS_PER_POSITION + moves);
}

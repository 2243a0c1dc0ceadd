import type { Ruleset } from '../game/ruleset';
import { max } from '../support/integers';
import { volume } from './grid';

/** Listing a position's moves costs this much besides the moves themselves. */
const STEPS_PER_POSITION = 64;

/** Roughly the steps to try every move in a box, if each choice ranges over its longest side. */
export function stepsForEveryMove(rulesets: readonly Ruleset[], sizes: readonly number[]): number {
  const side = sizes.reduce(max);
  const rules = rulesets.flatMap((ruleset) => ruleset.rules);
  const moves = rules.reduce((sum, { choices }) => sum + side ** choices.length, 0);
  return volume(sizes) * (STEPS_PER_POSITION + moves);
}

import type { Ruleset } from '../game/ruleset';
import type { Goal } from './grid';
import { OctalRecurrence } from './octal/recurrence';
import { octalOf } from './octal/shape';
import { raysOf } from './rays/shape';
import type { Recurrence } from './sequence';
import { SubtractionRecurrence } from './subtraction/recurrence';
import { subtractionOf } from './subtraction/shape';

/** The fast way to find a one-heap game's values in order, if its shape has one. It may give Grundy values for outcomes. */
export function recurrenceOf(ruleset: Ruleset, goal: Goal): Recurrence | undefined {
  if (goal.show === 'remoteness') return undefined;
  const subtraction = subtractionOf(ruleset);
  if (subtraction) return new SubtractionRecurrence(ruleset, subtraction, goal);
  const octal = goal.misere ? undefined : octalOf(ruleset);
  return octal && new OctalRecurrence(octal);
}

/** With rays or a recurrence, play from a position reaches nearly every smaller one. */
export function reachesMostPositions(ruleset: Ruleset, goal: Goal): boolean {
  return Boolean(raysOf(ruleset) ?? recurrenceOf(ruleset, goal));
}

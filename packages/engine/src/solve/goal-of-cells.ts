import type { Ruleset } from '../game/ruleset';
import type { Goal } from './grid';

/** The parts of a split combine only by their Grundy values, which say nothing of misère play or remoteness. */
export function goalOfCells({ splits }: Ruleset, goal: Goal): Goal | undefined {
  if (!splits) return goal;
  return goal.misere || goal.show === 'remoteness' ? undefined : { ...goal, show: 'grundy' };
}

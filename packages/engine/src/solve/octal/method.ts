import { message } from '@bean-game/messages';
import type { Ruleset } from '../../game/ruleset';
import type { Goal } from '../grid';
import type { Lookup } from '../lookup';
import type { Method } from '../method';
import type { Sequence } from '../sequence';
import { planSequenceLookup, planSequencePeriod, planSequenceTable } from '../sequence-plans';
import { subtractionOf } from '../subtraction/shape';
import { octalOptions } from './options';
import { OctalRecurrence } from './recurrence';
import { octalOf, type Octal } from './shape';

/** A heap takes about this many splits, once the rare values have thinned out. */
const STEPS_PER_HEAP = 2000;

/** A subtraction game may be an octal game too, but its own method proves a period sooner. */
function takeAndBreakOf(ruleset: Ruleset, { show }: Goal): Octal | undefined {
  return show === 'remoteness' || subtractionOf(ruleset) ? undefined : octalOf(ruleset);
}

/** Take-and-break games, such as Kayles and Grundy's game, by the sparse-space method. */
export const octalMethod: Method = {
  name: 'octal',
  supports: ['splits', 'coins'],

  table(problem) {
    const octal = takeAndBreakOf(problem.rulesets[0], problem.goal);
    return octal && planSequenceTable(new OctalRecurrence(octal), STEPS_PER_HEAP, problem);
  },

  component(problem, context) {
    const octal = takeAndBreakOf(problem.ruleset, problem.goal);
    if (!octal) return undefined;
    const splitsTo = (sequence: Sequence): Lookup['options'] =>
      problem.ruleset.splits ? ([heap], value) => octalOptions(octal, sequence, heap, value) : undefined;
    return planSequenceLookup(new OctalRecurrence(octal), STEPS_PER_HEAP, problem, context, splitsTo);
  },

  period(problem) {
    const octal = takeAndBreakOf(problem.ruleset, problem.goal);
    return octal && planSequencePeriod(new OctalRecurrence(octal), problem, message('period.byGuySmith'));
  },
};

import { ruleMoves } from '../../game/rule-moves';
import type { Ruleset } from '../../game/ruleset';
import { IntList } from '../../support/int-list';
import type { Work } from '../../support/work';

/** The numbers up to `most` that may be taken, in order. They are the moves of a heap of that size. */
export function* takesUpTo(ruleset: Ruleset, most: number): Work<Int32Array> {
  const takes = new IntList();
  for (const rule of ruleset.rules) {
    for (const left of ruleMoves(ruleset, rule, [BigInt(most)])) {
      if (left) takes.push(most - Number(left[0]));
      if (!left || takes.length % 4096 === 0) yield;
    }
  }
  return takes
    .view()
    .sort()
    .filter((take, i, all) => take !== all[i - 1]);
}

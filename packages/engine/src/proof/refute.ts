import type { Heaps } from '../game/position';
import { heapsAt, LOSING, NO_POSITION, volume } from '../solve/grid';
import { total } from '../support/integers';
import { isPauseDue, type Context, type Work } from '../support/work';
import { holds } from '../terms/evaluate';
import type { Condition } from '../terms/terms';
import { boxesOf, sampleOf, type FixedArityGame } from './fixed-arity-game';

/** What tables have shown so far. It is kept up to date, so the search may be dropped at any pause. */
export interface Checked {
  /** Nothing is wrong where every heap is below this. */
  below: number;
  /** The least wrong position in the tables. */
  wrong?: Heaps;
  /** Whether they hold every position with a smaller or equal total too. */
  isLeast?: boolean;
}

/** Whether something is wrong at a position, given its cell. */
export type Check = (heaps: Heaps, cell: number) => Work<boolean> | boolean;

export const checkOfClaim =
  (claim: Condition): Check =>
  (heaps, cell) =>
    (holds(claim, heaps) === true) !== (cell === LOSING);

/** Looks for a wrong position in ever larger tables, which needs no logic and no end to play. */
export function* checkTables(
  subject: FixedArityGame,
  isWrong: Check,
  checked: Checked,
  { cells, effort }: { readonly cells: number; readonly effort: number },
  context: Context,
): Work<Checked> {
  for (const box of boxesOf(subject, Math.min(cells, context.memory / 16))) {
    if (checked.isLeast) break;
    if (box.side <= checked.below) continue;
    const sample = yield* sampleOf(subject, box, context);
    if (!sample) break;
    let least = Infinity;
    for (let index = 0; index < volume(box.sizes); index++) {
      if (isPauseDue(effort)) yield;
      const heaps = heapsAt(box.sizes, index).map(BigInt);
      if (sample.cells[index] === NO_POSITION || total(heaps) >= least) continue;
      const verdict = isWrong(heaps, sample.cells[index]);
      if (typeof verdict === 'boolean' ? verdict : yield* verdict)
        [checked.wrong, least] = [heaps, Number(total(heaps))];
    }
    if (!checked.wrong) checked.below = box.side;
    else checked.isLeast = least < box.side || box.sizes.every((size) => size < box.side);
  }
  return checked;
}

import { message } from '@bean-game/messages';
import { BeanGameError } from '../support/errors';
import { range } from '../support/integers';
import { narrow, pointBox } from './bounds';
import { holds } from './evaluate';
import { isFinite, type Box, type Interval } from './intervals';
import type { Condition } from './terms';

/** A condition on the heaps, parts of which may say "for some". */
export type Quantified =
  /** The condition holds for some values, from 0 up, of the variables after the heaps. There may be none. */
  | { readonly op: 'some'; readonly unknowns: number; readonly condition: Condition }
  | { readonly op: 'and' | 'or'; readonly parts: readonly Quantified[] }
  | { readonly op: 'not'; readonly part: Quantified };

export const unquantified = (condition: Condition): Quantified => ({ op: 'some', unknowns: 0, condition });

/** How many boxes may be tried for the unknowns at one position. */
const MOST_BOXES = 20_000;

/** As `holds`. Values of the unknowns at which the condition has no value do not count. */
export function holdsAt(claim: Quantified, heaps: readonly bigint[]): boolean | undefined {
  if (claim.op === 'some') {
    return claim.unknowns === 0
      ? holds(claim.condition, heaps)
      : hasSolution(claim.condition, heaps, claim.unknowns);
  }
  if (claim.op === 'not') {
    const inner = holdsAt(claim.part, heaps);
    return inner === undefined ? undefined : !inner;
  }
  const unsettled = claim.op === 'and';
  for (const part of claim.parts) {
    const result = holdsAt(part, heaps);
    if (result !== unsettled) return result;
  }
  return unsettled;
}

/** Narrows the unknowns' intervals and splits them, breadth first, so that an endless interval hides no other. */
function hasSolution(condition: Condition, heaps: readonly bigint[], unknowns: number): boolean {
  const boxes: Box[] = [[...pointBox(heaps), ...range(unknowns).map((): Interval => [0n, Infinity])]];
  for (const wide of boxes) {
    if (boxes.length > MOST_BOXES)
      throw new BeanGameError('unbounded-choice', message('forms.unknownUnbounded'));
    const box = narrow(condition, wide);
    if (!box) continue;
    const corner = box.map(([low]) => BigInt(low));
    if (holds(condition, corner)) return true;
    boxes.push(...halves(box));
  }
  return false;
}

/** The two halves of the first interval that is more than a point. An endless one gives up a doubling stretch. */
function halves(box: Box): Box[] {
  const index = box.findIndex(([low, high]) => low < high);
  if (index < 0) return [];
  const low = BigInt(box[index][0]);
  const high = box[index][1];
  const middle = isFinite(high) ? (low + high) / 2n : 2n * low;
  return [box.with(index, [low, middle]), box.with(index, [middle + 1n, high])];
}

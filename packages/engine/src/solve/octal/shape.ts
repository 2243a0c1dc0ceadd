import { choiceBox } from '../../game/choices';
import { ruleMoves } from '../../game/rule-moves';
import type { Rule, Ruleset } from '../../game/ruleset';
import { memoize } from '../../support/cache';
import { abs, max } from '../../support/integers';
import { anyHeaps, narrow } from '../../terms/bounds';
import { isFinite } from '../../terms/intervals';
import { add, factorOf, isLinear, leaves, TRUE, type LinearTerm } from '../../terms/terms';

/** A take-and-break game. */
export interface Octal {
  /** `digits[k]` says how k beans may be taken: 1 leaving nothing, 2 leaving one heap, 4 leaving two. */
  readonly digits: readonly number[];
  /** The two heaps must differ, as in Grundy's game. */
  readonly unequal: boolean;
}

const LARGEST_CONSTANT = 34n;
const MOST_PAUSES = 4000;

/**
 * Finds the octal code that some rules amount to, however they are written. If every test in them compares one part,
 * the whole heap or the parts' difference with a small constant, then nothing new happens beyond a few times that
 * constant. So the code can be read from the moves of small heaps, and checked against them.
 */
export const octalOf = memoize((ruleset: Ruleset): Octal | undefined => {
  if (ruleset.heaps.length !== 1 || ruleset.where.key !== TRUE.key) return undefined;
  const constants = ruleset.rules.map(largestConstant);
  if (!constants.every((each) => each !== undefined)) return undefined;
  const largest = constants.reduce(max);
  if (largest > LARGEST_CONSTANT) return undefined;
  const seen = smallMoves(ruleset, 8 * Number(largest) + 12);
  return seen && [false, true].map((unequal) => ({ digits: seen.digits, unequal })).find(seen.matches);
});

/** The largest constant that the rule's tests and results come to, if they have the form described above. */
function largestConstant(rule: Rule): bigint | undefined {
  const box = narrow(rule.legal, choiceBox(rule, anyHeaps(1)));
  if (!box) return 0n;
  const tests = leaves(rule.legal);
  const sums = [...rule.results, ...tests.map(({ sum }) => sum)];
  if (rule.results.length > 2 || !sums.every(isLinear) || tests.some(({ op }) => op === 'prime'))
    return undefined;
  const [cut, other] = box.flatMap(([, high], index) => (index > 0 && !isFinite(high) ? [index] : []));
  if (other !== undefined) return undefined;
  const factors = (sum: LinearTerm): [bigint, bigint] => [factorOf(sum, 0), factorOf(sum, cut)];
  const whole = add(rule.results);
  const [ofHeap, ofCut] = factors(whole);
  // A heap that is used up, as in `x -> 0 if x = 2`, must be a small one.
  if (ofCut !== 0n || (ofHeap !== 1n && !isFinite(box[0][1]))) return undefined;
  if (cut !== undefined && !['0,1', '1,-1'].includes(factors(rule.results[0]).join())) return undefined;
  const comparesOneThing = (sum: LinearTerm): boolean => {
    const [x, a] = factors(sum);
    return x === 0n || a === 0n || a === -x || a === -2n * x;
  };
  if (!sums.every(comparesOneThing)) return undefined;
  const size = (sum: LinearTerm): bigint =>
    box.reduce<bigint>(
      (all, [, high], index) => (index > 0 && isFinite(high) ? all + abs(factorOf(sum, index)) * high : all),
      abs(sum.constant),
    );
  return [whole, ...sums].map(size).reduce(max);
}

/** The code that the moves of heaps up to `horizon` suggest, and a test that a code has no other moves there. */
function smallMoves(
  ruleset: Ruleset,
  horizon: number,
): { digits: number[]; matches(octal: Octal): boolean } | undefined {
  const digits: number[] = [];
  const moves = new Set<number>();
  let equalSplits = 0;
  let pauses = 0;
  for (let heap = 0; heap <= horizon; heap++) {
    for (const rule of ruleset.rules) {
      for (const results of ruleMoves(ruleset, rule, [BigInt(heap)])) {
        if (!results && ++pauses > MOST_PAUSES) return undefined;
        if (!results) continue;
        const [a, b = 0] = results.map(Number);
        const [take, parts] = [heap - a - b, Math.sign(a) + Math.sign(b)];
        if (take < 0 || (take === 0 && parts < 2) || take > horizon / 2) return undefined;
        digits[take] |= 1 << parts;
        moves.add((heap * (horizon + 1) + take) * (horizon + 1) + Math.min(a, b));
        if (parts === 2 && a === b) equalSplits++;
      }
    }
  }
  // Every move seen is one of the code's, so the two agree exactly when they are equally many.
  const matches = ({ digits, unequal }: Octal): boolean => {
    let count = 0;
    for (const [take, digit] of digits.entries()) {
      if (digit & 1) count++;
      if (digit & 2) count += horizon - take;
      for (let rest = 2; digit & 4 && rest + take <= horizon; rest++) count += (rest - Number(unequal)) >> 1;
    }
    return count === moves.size && !(unequal && equalSplits > 0);
  };
  return { digits: Array.from(digits, (digit) => digit ?? 0), matches };
}

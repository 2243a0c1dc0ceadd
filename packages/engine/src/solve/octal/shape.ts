/*
 * Finds the octal code that some rules amount to, however they are written. The rules
 *
 *   x -> (a) + (x - a - n) if a >= 0 and n <= 2
 *
 * take 1 or 2 and leave no heap, one or two, so they are Kayles, 0.77. The code is read from the moves of small heaps, and
 * checked against them. That is a proof for every heap if the rules are simple, in the following sense.
 *
 * A rule is simple if it has at most one choice with no upper bound, the cut a, and for any values of its other choices:
 *
 *   - its parts are a + r and x - a + s or, with no cut, are linear in x, and it takes a fixed number t; and
 *   - each test compares a multiple of x, a, x - a or x - 2a with a constant.
 *
 * Let c bound the size of all these constants. A rule with no cut may also take a number that varies, if it applies
 * to only a few heaps, as `x -> 0 if x = 2` does. Its tests cannot tell heaps above c apart, so those few are at most c.
 * Either way, no move takes more than c.
 *
 * Why small heaps are enough. Write a move as its take t, its smaller part u (0 if there is none) and the gap d to its
 * larger part, so that it is made from the heap x = 2u + d + t. Then a and x - a are each within c of a part, and x - 2a
 * is within 2c of d or of -d. So no test on a or x - a tells apart two parts above 2c, and no test on x - 2a tells apart
 * two gaps above 3c. Now lower u to 2c + 1 if it is larger, and d to 3c + 1 if it is larger. If anything changed, the
 * larger part is still above 2c and the heap above c, so every test comes out as before: the rules allow the new move
 * exactly when they allow the old. So does a code, which looks only at t and at whether u and d are 0. The new move is
 * from a heap of at most
 *
 *   2(2c + 1) + (3c + 1) + c = 8c + 3.
 *
 * So rules and a code that differ anywhere differ by then.
 */
import { choiceBox } from '../../game/choices';
import { ruleMoves } from '../../game/rule-moves';
import type { Rule, Ruleset } from '../../game/ruleset';
import { hasOnlyTraits } from '../../game/traits';
import { memoize } from '../../support/cache';
import { abs, max, range } from '../../support/integers';
import { anyHeaps, narrow } from '../../terms/bounds';
import { isFinite } from '../../terms/interval-arithmetic';
import type { Box } from '../../terms/intervals';
import { add, factorOf, isLinear, leaves, type LinearTerm } from '../../terms/terms';

/** A take-and-break game. */
export interface Octal {
  /** `digits[k]` says how k beans may be taken: 1 leaving nothing, 2 leaving one heap, 4 leaving two. */
  readonly digits: readonly number[];
  /** The two heaps must differ, as in Grundy's game. */
  readonly unequal: boolean;
}

/** The bits of a digit. */
export const LEAVES_NOTHING = 1;
export const LEAVES_ONE = 2;
export const LEAVES_TWO = 4;

/**
 * This limits the cost alone, since the argument holds for any c: the check cannot pause, and its moves grow in number
 * as c^3. It admits the longest named code, of 32 digits, whose test `x > 32` has the constant 33.
 */
const LARGEST_CONSTANT = 34n;
/** Rules with many choices may list each move many times. The check gives up on them after this many slices of work. */
const MOST_PAUSES = 4000;

/** The heap is the first of a rule's variables. */
const HEAP = 0;

export const octalOf = memoize((ruleset: Ruleset): Octal | undefined => {
  if (ruleset.heaps.length !== 1 || !hasOnlyTraits(ruleset, ['splits', 'coins'])) return undefined;
  const constants = ruleset.rules.map(largestConstant);
  if (!constants.every((each) => each !== undefined)) return undefined;
  const c = constants.reduce(max);
  if (c > LARGEST_CONSTANT) return undefined;

  const horizon = 8 * Number(c) + 3;
  const seen = smallMoves(ruleset, horizon);
  if (!seen) return undefined;
  // Every move seen is one of a candidate's, so the two agree exactly when they are equally many.
  const { digits, count, hasEqualSplit } = seen;
  const candidates = [{ digits, unequal: false }];
  if (!hasEqualSplit) candidates.push({ digits, unequal: true });
  return candidates.find((octal) => countMoves(octal, horizon) === count);
});

/** The c of a simple rule, or `undefined` for any other. */
function largestConstant(rule: Rule): bigint | undefined {
  const box = narrow(rule.legal, choiceBox(rule, anyHeaps(1)));
  // The rule allows no move.
  if (!box) return 0n;
  const tests = leaves(rule.legal);
  const terms = [...rule.results, ...tests.map(({ sum }) => sum)];
  if (rule.results.length > 2 || !terms.every(isLinear)) return undefined;
  if (tests.some(({ op }) => op === 'prime')) return undefined;

  const cuts = range(box.length).filter((index) => index !== HEAP && !isFinite(box[index][1]));
  if (cuts.length > 1) return undefined;
  const left = add(rule.results);
  const takesFixedNumber = factorOf(left, HEAP) === 1n && cuts.every((cut) => factorOf(left, cut) === 0n);
  const isSimple =
    cuts.length === 0
      ? takesFixedNumber || isFinite(box[HEAP][1])
      : takesFixedNumber &&
        isPart(rule.results[0], cuts[0]) &&
        terms.every((term) => isComparable(term, cuts[0]));
  return isSimple ? [left, ...terms].map((term) => constantSize(term, box)).reduce(max) : undefined;
}

/** Whether a term is a or x - a, but for its constant. */
function isPart(term: LinearTerm, cut: number): boolean {
  const ofHeap = factorOf(term, HEAP);
  const ofCut = factorOf(term, cut);
  return (ofHeap === 0n && ofCut === 1n) || (ofHeap === 1n && ofCut === -1n);
}

/** Whether a term is a multiple of a, x, x - a or x - 2a, but for its constant. */
function isComparable(term: LinearTerm, cut: number): boolean {
  const ofHeap = factorOf(term, HEAP);
  const ofCut = factorOf(term, cut);
  return ofHeap === 0n || ofCut === 0n || ofCut === -ofHeap || ofCut === -2n * ofHeap;
}

/** The most that a term's constant and its bounded choices can come to, in size. */
function constantSize(term: LinearTerm, box: Box): bigint {
  let size = abs(term.constant);
  for (const [index, [, high]] of box.entries()) {
    if (index !== HEAP && isFinite(high)) size += abs(factorOf(term, index)) * high;
  }
  return size;
}

interface SmallMoves {
  /** The least code that has all the moves. */
  readonly digits: readonly number[];
  /** How many different moves there are. */
  readonly count: number;
  readonly hasEqualSplit: boolean;
}

/** The moves of the heaps up to `horizon`; `undefined` if one belongs to no code, or they take too long to list. */
function smallMoves(ruleset: Ruleset, horizon: number): SmallMoves | undefined {
  const digits: number[] = [];
  const moves = new Set<number>();
  const base = horizon + 1;
  let hasEqualSplit = false;
  let pauses = 0;
  for (let heap = 0; heap <= horizon; heap++) {
    for (const rule of ruleset.rules) {
      for (const results of ruleMoves(ruleset, rule, [BigInt(heap)])) {
        if (!results) {
          pauses++;
          if (pauses > MOST_PAUSES) return undefined;
          continue;
        }
        const [first, second = 0] = results.map(Number);
        const take = heap - first - second;
        const parts = Math.sign(first) + Math.sign(second);
        // No code adds beans, or passes.
        if (take < 0 || (take === 0 && parts < 2)) return undefined;
        digits[take] |= 1 << parts;
        if (parts === 2 && first === second) hasEqualSplit = true;
        // The heap, the take and the smaller part name a move, as three digits of one number.
        moves.add((heap * base + take) * base + Math.min(first, second));
      }
    }
  }
  return { digits: Array.from(digits, (digit) => digit ?? 0), count: moves.size, hasEqualSplit };
}

/** How many moves a code has from the heaps up to `horizon`. */
function countMoves({ digits, unequal }: Octal, horizon: number): number {
  let count = 0;
  for (const [take, digit] of digits.entries()) {
    if (digit & LEAVES_NOTHING) count++;
    if (digit & LEAVES_ONE) count += horizon - take;
    if (digit & LEAVES_TWO) {
      for (let rest = 2; rest + take <= horizon; rest++) count += largestSmallPart(rest, unequal);
    }
  }
  return count;
}

/** The smaller part of a split of `rest` beans may be any size from 1 up to this. */
export function largestSmallPart(rest: number, unequal: boolean): number {
  return (unequal ? rest - 1 : rest) >> 1;
}

/*
 * The values that a term may take, and the truth that a condition may have, when each variable lies in an interval.
 * With x in [2, 5] and n in [1, 3], x - 2n lies in [-4, 3], so "x - 2n >= 0" may be true and "x - 2n >= 4" cannot.
 */
import { FUNCTIONS } from './functions';
import { hull, plus, times, type Bound, type Interval } from './interval-arithmetic';
import type { Atom, Condition, LinearTerm } from './terms';

export { hull, isFinite, plus, times, type Bound, type Interval } from './interval-arithmetic';

/** An interval for each variable. */
export type Box = readonly Interval[];

export function atomRange(atom: Atom, box: Box): Interval {
  if (atom.op === 'variable') return box[atom.index];
  const args = atom.args.map((arg) => sumRange(arg, box));
  if (atom.op === 'if') {
    if (!mayBe(true, atom.test, box)) return args[1];
    return mayBe(false, atom.test, box) ? hull(args[0], args[1]) : args[0];
  }
  const { value, range, mayPassDigitLimit } = FUNCTIONS[atom.op];
  if (!mayPassDigitLimit && args.every(([low, high]) => low === high)) {
    const exact = value(args.map(([low]) => low as bigint));
    if (exact !== undefined) return [exact, exact];
  }
  return range(args);
}

export function sumRange(sum: LinearTerm, box: Box): Interval {
  let low: Bound = sum.constant;
  let high: Bound = sum.constant;
  for (const { factor, atom } of sum.terms) {
    const range = atomRange(atom, box);
    low = plus(low, times(factor, range[factor < 0n ? 1 : 0]));
    high = plus(high, times(factor, range[factor < 0n ? 0 : 1]));
  }
  return [low, high];
}

/** False only if the condition is `wanted` nowhere in the box. */
export function mayBe(wanted: boolean, condition: Condition, box: Box): boolean {
  if (condition.op === 'not') return mayBe(!wanted, condition.part, box);
  if ('parts' in condition) {
    const may = (part: Condition): boolean => mayBe(wanted, part, box);
    return (condition.op === 'and') === wanted ? condition.parts.every(may) : condition.parts.some(may);
  }
  const [low, high] = sumRange(condition.sum, box);
  if (condition.op === 'prime') return !wanted || high >= 2;
  if (condition.op === 'zero') return wanted ? low <= 0 && high >= 0 : low < 0 || high > 0;
  return wanted ? high >= 0 : low < 0;
}

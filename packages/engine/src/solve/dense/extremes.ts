/* Comparisons that hold `abs`, `min` or `max`, taken apart into linear ones. */
import {
  add,
  conjuncts,
  isConstant,
  isLinear,
  scale,
  test,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';

/** More than this are not taken apart, since each multiplies the comparisons. */
const MOST_EXTREMES = 2;

/** The sums that result from putting each argument of an extreme in its place. */
interface Cases {
  /** The sum is at least 0 if all of these are; otherwise, if any is. */
  readonly needsAll: boolean;
  readonly sums: readonly LinearTerm[];
}

/** For one of the sum's extremes, and one that needs all its cases if there is a choice. */
function casesOf(sum: LinearTerm): Cases | undefined {
  const extremes = sum.terms.filter(({ atom }) => atom.op !== 'variable');
  if (extremes.length > MOST_EXTREMES) return undefined;
  const all: Cases[] = [];
  for (const term of extremes) {
    const { factor, atom } = term;
    if (atom.op !== 'abs' && atom.op !== 'min' && atom.op !== 'max') return undefined;
    // Any other argument may have no value, and then the whole comparison fails.
    if (!atom.args.every(isLinear)) return undefined;
    const args = atom.op === 'abs' ? [atom.args[0], scale(atom.args[0], -1n)] : atom.args;
    const rest = { ...sum, terms: sum.terms.filter((other) => other !== term) };
    const isLeast = atom.op === 'min';
    all.push({ needsAll: isLeast === factor > 0n, sums: args.map((arg) => add([rest, scale(arg, factor)])) });
  }
  return all.find(({ needsAll }) => needsAll) ?? all[0];
}

/** The same condition as linear ones, if it can be: `|n - m| <= 1` is `n - m <= 1 and m - n <= 1`, which bound m. */
export function withoutExtremes(condition: Condition): Condition[] {
  const cases = condition.op === 'atLeastZero' ? casesOf(condition.sum) : undefined;
  if (!cases?.needsAll || !cases.sums.every(isLinear)) return [condition];
  return cases.sums.flatMap((sum) => conjuncts(test('atLeastZero', sum)));
}

/** Whether a condition plainly follows from what is known, as `min(x, n) >= min(y, n)` does from `x >= y`. */
export function followsFrom(known: Condition, condition: Condition): boolean {
  if (conjuncts(known).some(({ key }) => key === condition.key)) return true;
  if (condition.op !== 'atLeastZero') return false;
  const cases = casesOf(condition.sum);
  const follows = (sum: LinearTerm): boolean =>
    isConstant(sum) ? sum.constant >= 0n : followsFrom(known, test('atLeastZero', sum));
  return cases !== undefined && (cases.needsAll ? cases.sums.every(follows) : cases.sums.some(follows));
}

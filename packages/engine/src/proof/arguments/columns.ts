/*
 * Bouton's argument, for a claim that some numbers have the nim-sum 0. A move changes exactly one of them, so it
 * upsets some binary column. And a number with a 1 in the highest odd column is larger than the nim-sum of the others,
 * so lowering it to that balances every column:
 *
 *   (x, y, z) -> (y xor z, y, z) if x > y xor z
 */
import { range } from '../../support/integers';
import type { Work } from '../../support/work';
import {
  apply,
  constant,
  equal,
  join,
  lastVariable,
  not,
  subtract,
  variable,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';
import { imbalances } from './candidates';
import type { StrategyCase } from './cases';
import { isSameClaim, isTrueOfEveryMove, type ProvedClaim } from './proved-claim';
import { nimSumOfOthers, nimSumsIn } from './quantities';

/** The numbers whose nim-sum the claim says is 0, if every move changes exactly one of them. */
export function* balancedNumbers(proved: ProvedClaim): Work<readonly LinearTerm[] | undefined> {
  const numbers = nimSumsIn(proved.claim).at(0);
  if (!numbers || !(yield* isSameClaim(proved, equal(apply('xor', numbers), constant(0n))))) return undefined;
  const changesOne = yield* isTrueOfEveryMove(proved, (after) => {
    const kept = numbers.map((number) => equal(number, after(number)));
    const changesOnly = (index: number): Condition => join('and', kept.with(index, not(kept[index])));
    return join('or', range(numbers.length).map(changesOnly));
  });
  return changesOne ? numbers : undefined;
}

/** For each number of a claim's nim-sum, the move that lowers its heap until it is the nim-sum of the others. */
export function balancingCases(claim: Condition, count: number): StrategyCase[] | undefined {
  const numbers = nimSumsIn(claim).at(0);
  if (!numbers) return undefined;
  const heaps = range(count).map(variable);
  return imbalances(numbers).map(({ term, modulus }, index) => {
    const heap = lastVariable(numbers[index]);
    const excess = subtract(numbers[index], nimSumOfOthers(numbers, index));
    const taken = modulus === undefined ? term : excess;
    const results = heaps.map((each, place) => (place === heap ? subtract(each, taken) : each));
    return { move: { results }, guards: [[{ term: excess, sign: '>=', value: 1 }]] };
  });
}

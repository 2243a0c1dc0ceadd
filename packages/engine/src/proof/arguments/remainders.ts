/*
 * The argument for one heap whose outcome depends only on its remainder. Taking 1, 3 or 4, and dividing by 7:
 *
 *   take      1  3  4          from     1  3  4  5  6
 *   from 0    6  4  3          take     1  1  4  3  4
 *   from 2    1  6  5          leaves   0  2  0  2  2
 */
import { restrict } from '../../automata/logic';
import { accepts } from '../../automata/members';
import { project } from '../../automata/operations';
import { range } from '../../support/integers';
import type { Work } from '../../support/work';
import { holds } from '../../terms/evaluate';
import {
  above,
  apply,
  atLeast,
  constant,
  equal,
  join,
  subtract,
  variable,
  type LinearTerm,
} from '../../terms/terms';
import { remainderOf } from '../formulas/formula';
import { pairsOf } from '../relations';
import type { StrategyCase } from './cases';
import { conditionOfTest } from './guards';
import { isSameClaim, isTrueOfEveryMove, type ProvedClaim } from './proved-claim';
import { moduliIn, plus } from './quantities';

export interface RemainderTable {
  readonly modulus: number;
  /** The remainders of the losing heaps. No take leads from one to another. */
  readonly losing: readonly number[];
  /** Every number that a move ever takes. */
  readonly takes: readonly number[];
  /** For each other remainder, the least take that leads to a losing one. */
  readonly waysBack: readonly { readonly from: number; readonly take: number }[];
}

/** A larger table would hide the idea. */
const MOST_TAKES = 10;
const MOST_LOSING = 12;
const LARGEST_MODULUS = 32;
const LARGEST_TAKE = 64;

const HEAP = variable(0);
const remainderBy = (modulus: number): LinearTerm => apply('mod', [HEAP, constant(BigInt(modulus))]);

export function* remainderTable(proved: ProvedClaim): Work<RemainderTable | undefined> {
  const { game, claim } = proved;
  const moduli = moduliIn(claim).map(Number);
  const [modulus] = moduli;
  if (game.ruleset.heaps.length !== 1 || moduli.length !== 1 || modulus > LARGEST_MODULUS) return undefined;
  const losing = range(modulus).filter((remainder) => holds(claim, [BigInt(remainder)]));
  const byRemainder = conditionOfTest({ term: remainderBy(modulus), sign: 'in', values: losing });
  if (losing.length > MOST_LOSING || !(yield* isSameClaim(proved, byRemainder))) return undefined;
  const takes = yield* takesOf(proved);
  if (!takes || takes.length > MOST_TAKES) return undefined;

  const takeBack = (from: number): number | undefined =>
    takes.find((take) => losing.includes(remainderOf(from - take, modulus)));
  const waysBack = [];
  for (const from of range(modulus)) {
    const take = takeBack(from);
    if (losing.includes(from) !== (take === undefined)) return undefined;
    if (take !== undefined) waysBack.push({ from, take });
  }
  return { modulus, losing, takes, waysBack };
}

/** `undefined` unless every move takes a small number. */
function* takesOf(proved: ProvedClaim): Work<number[] | undefined> {
  const { moves, memory } = proved;
  const areSmall = yield* isTrueOfEveryMove(proved, (after) =>
    join('and', [above(HEAP, after(HEAP)), atLeast(plus(after(HEAP), BigInt(LARGEST_TAKE)), HEAP)]),
  );
  if (!areSmall) return undefined;
  // Track 0 is the heap, track 1 what is left, and track 2 what is taken.
  const isTaken = equal(variable(2), subtract(HEAP, variable(1)));
  const withTakes = yield* restrict(yield* pairsOf(moves, memory), isTaken, memory);
  const takes = yield* project(withTakes, (track) => track === 2, memory);
  return range(LARGEST_TAKE + 1).filter((take) => accepts(takes, [0n, 0n, BigInt(take)]));
}

/** One case for each take that the table uses. */
export function casesOfTable({ modulus, takes, waysBack }: RemainderTable): StrategyCase[] {
  const term = remainderBy(modulus);
  return takes.flatMap((take): StrategyCase[] => {
    const values = waysBack.filter((way) => way.take === take).map(({ from }) => from);
    if (values.length === 0) return [];
    const move = { results: [plus(HEAP, BigInt(-take))] };
    if (values.length === 1) return [{ move, guards: [[{ term, sign: '=', value: values[0] }]] }];
    return [{ move, guards: [[{ term, sign: 'in', values }]] }];
  });
}

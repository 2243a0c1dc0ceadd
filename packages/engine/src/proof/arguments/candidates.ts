/*
 * From one winning move, guesses formulas that would make it, and perhaps many others. Each brings some quantity of
 * the claim to the value that it has after that move. For the bean game's (9, 1) -> (3, 4):
 *
 *   the move goes n = 3 times along (-2, 1), and each time lowers x - y by 3, until that is -1
 *   so n may be  3,  (x - y + 1) / 3,  (x - y + 2) / 3  or  (x - y + 3) / 3
 *
 * The quantities are weighted totals, their remainders, and each heap's distance from balancing a nim-sum.
 */
import type { Heaps } from '../../game/position';
import type { Rule, Ruleset } from '../../game/ruleset';
import { abs, floorMod, range } from '../../support/integers';
import { spend } from '../../support/work';
import { valueOf } from '../../terms/evaluate';
import {
  add,
  apply,
  constant,
  factorOf,
  isConstant,
  isLinear,
  scale,
  subtract,
  variable,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';
import {
  differencesOf,
  moduliIn,
  negated,
  nimSumOfOthers,
  nimSumsIn,
  plus,
  rateAlong,
  totalsIn,
  uniqueTerms,
} from './quantities';

/** A move as a formula of the position. */
export interface Candidate {
  readonly results: readonly LinearTerm[];
  /** Present if it is a rule of the game that changes several heaps, with a formula for the rule's one choice. */
  readonly choice?: { readonly rule: Rule; readonly value: LinearTerm };
}

/** A quantity that a move may set, exactly or else only up to a modulus. */
interface Aim {
  readonly term: LinearTerm;
  readonly modulus?: bigint;
}

const MOST_OFFSETS = 20;
const MOST_COMBINATIONS = 40;

export function aimsOf({ heaps }: Ruleset, claim: Condition): Aim[] {
  const totals = uniqueTerms([
    ...totalsIn(claim),
    ...range(heaps.length).map(variable),
    ...differencesOf(heaps.length),
  ]);
  const remainders = moduliIn(claim).flatMap((modulus) => totals.map((term) => ({ term, modulus })));
  return [...totals.map((term) => ({ term })), ...nimSumsIn(claim).flatMap(imbalances), ...remainders];
}

/** For each argument of a nim-sum, how far it is from the nim-sum of the others. */
export function imbalances(args: readonly LinearTerm[]): Aim[] {
  return args.map((arg, index) => {
    const wanted = nimSumOfOthers(args, index);
    const atom = arg.terms.at(0)?.atom;
    if (atom && (atom.op === 'mod' || atom.op === 'divide') && isConstant(atom.args[1])) {
      const [dividend, { constant: by }] = atom.args;
      if (atom.op === 'mod') return { term: subtract(dividend, wanted), modulus: by };
      return { term: subtract(dividend, scale(wanted, by)) };
    }
    return { term: subtract(arg, wanted) };
  });
}

const quotient = (term: LinearTerm, by: bigint): LinearTerm =>
  by === 1n ? term : apply('divide', [term, constant(by)]);

/** Formulas for how many times to go along some steps, which all give `times` at `from`. */
function countsAlong(steps: Heaps, times: bigint, from: Heaps, aims: readonly Aim[]): LinearTerm[] {
  const counts = aims.flatMap(({ term, modulus }) => {
    const rate = rateAlong(steps, term);
    if (rate === 0n) return [];
    const falling = rate < 0n ? term : negated(term);
    const fall = abs(rate);
    const gap = plus(falling, fall * times - (valueOf(falling, from) ?? 0n));
    if (modulus === undefined) {
      const offsets = range(Math.min(Number(fall), MOST_OFFSETS));
      return offsets.map((offset) => quotient(plus(gap, BigInt(offset)), fall));
    }
    const reduced = plus(gap, floorMod(gap.constant + modulus / 2n, modulus) - modulus / 2n - gap.constant);
    return [quotient(apply('mod', [reduced, constant(modulus)]), fall)];
  });
  return uniqueTerms([constant(times), ...counts]).filter((count) => valueOf(count, from) === times);
}

/** Formulas for one heap after the move. */
function resultsFor(heap: number, from: Heaps, to: Heaps, aims: readonly Aim[]): LinearTerm[] {
  const change = to[heap] - from[heap];
  if (change === 0n) return [variable(heap), constant(to[heap])];
  const step = change < 0n ? -1n : 1n;
  const steps = from.map((_, index) => (index === heap ? step : 0n));
  const counts = countsAlong(steps, abs(change), from, aims);
  const results = counts.map((count) => add([variable(heap), scale(count, step)]));
  const isFraction = to[heap] > 0n && change < 0n && from[heap] % to[heap] === 0n;
  return isFraction ? [...results, quotient(variable(heap), from[heap] / to[heap])] : results;
}

/** The move as a rule with one choice that changes several heaps at fixed rates. */
function alongRule(rule: Rule, from: Heaps, to: Heaps, aims: readonly Aim[]): Candidate[] {
  const steps = rule.results.map((result) => factorOf(result, from.length));
  const moved = range(from.length).filter((heap) => steps[heap] !== 0n);
  if (rule.choices.length !== 1 || moved.length < 2 || !rule.results.every(isLinear)) return [];
  const [first] = moved;
  const times = (to[first] - (valueOf(rule.results[first], [...from, 0n]) ?? 0n)) / steps[first];
  if (rule.results.some((result, heap) => valueOf(result, [...from, times]) !== to[heap])) return [];
  return countsAlong(steps, times, from, aims).map((value) => {
    const change = subtract(value, variable(from.length));
    const results = rule.results.map((result, heap) => add([result, scale(change, steps[heap])]));
    return { results, choice: { rule, value } };
  });
}

/** Every way to take one formula for each heap, with the earliest formulas first. */
function combinations(lists: readonly (readonly LinearTerm[])[]): LinearTerm[][] {
  let all = [{ terms: [] as LinearTerm[], rank: 0 }];
  for (const list of lists) {
    all = all
      .flatMap(({ terms, rank }) =>
        list.map((term, place) => ({ terms: [...terms, term], rank: rank + place })),
      )
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_COMBINATIONS);
  }
  return all.map(({ terms }) => terms);
}

export function candidatesFor({ rules }: Ruleset, aims: readonly Aim[], from: Heaps, to: Heaps): Candidate[] {
  spend(4000 * aims.length);
  const heapByHeap = combinations(from.map((_, heap) => resultsFor(heap, from, to, aims)));
  return [
    ...rules.flatMap((rule) => alongRule(rule, from, to, aims)),
    ...heapByHeap.map((results) => ({ results })),
  ];
}

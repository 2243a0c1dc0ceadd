import { message } from '@bean-game/messages';
import { memoize } from '../support/cache';
import { BeanGameError, type Span } from '../support/errors';
import { range } from '../support/integers';
import { LIMITS } from '../support/limits';
import {
  conjuncts,
  isLinear,
  join,
  substitute,
  substituteIn,
  test,
  variable,
  type Condition,
  type LinearTerm,
  type Substitution,
} from '../terms/terms';

export interface Choice {
  readonly name: string;
  readonly start: bigint;
  readonly span: Span;
}

/**
 * How a rule's results, which are one flat list, make up the parts that it leaves. `(a, y) + n copies of (b, y)`
 * splits, has the width 2 and has 2 counts, so its results are a, y, b, y, and then the counts 1 and n.
 */
export interface Layout {
  /** The parts are independent components. Otherwise there is one, with a result for each heap. */
  readonly splits: boolean;
  /** How many numbers each part has. */
  readonly width: number;
  /** How many of the last results are counts of copies: none, or one for each part. */
  readonly counts: number;
}

export interface Part<Value> {
  readonly heaps: readonly Value[];
  readonly copies?: Value;
}

export function partsOf<Value>({ splits, width, counts }: Layout, results: readonly Value[]): Part<Value>[] {
  if (!splits) return [{ heaps: results }];
  const count = (results.length - counts) / width;
  return range(count).map((part) => ({
    heaps: results.slice(part * width, (part + 1) * width),
    copies: results[count * width + part],
  }));
}

export interface Rule extends Layout {
  readonly choices: readonly Choice[];
  readonly results: readonly LinearTerm[];
  /** What the guard and the `where` line add to the results being at least 0. */
  readonly guards: readonly Condition[];
  /** Everything that makes a move legal, but for the start of each choice. */
  readonly legal: Condition;
  readonly key: string;
}

export const MEASURES = ['largest', 'smallest', 'total', 'count'] as const;

/** A rule that says `any`. It sees the heaps that it picks, and then some measures of all the non-empty heaps. */
export interface Picking {
  readonly picks: number;
  readonly measures: readonly (typeof MEASURES)[number][];
  /** The one rule, whose heaps are those picked and then the measures. Each of its results is a heap. */
  readonly ruleset: Ruleset;
}

/** A number of the head that is not a heap. */
export interface Counter {
  /** Its value where a position leaves it out, in terms of the numbers before it. */
  readonly start?: LinearTerm;
}

/** The rules for one number of heaps. */
export interface Ruleset {
  readonly heaps: readonly string[];
  readonly rules: readonly Rule[];
  readonly where: Condition;
  /** The `where` line, for messages. */
  readonly whereText: string;
  /** Some rule splits a heap. */
  readonly splits: boolean;
  /** One for each of the last names in `heaps`. */
  readonly counters: readonly Counter[];
  /** The rules of a game that says `any`, which has no other `rules`. */
  readonly pickings: readonly Picking[];
  /** The rules are those of one head in a row of coins. Each splits, into the places of the coins that it turns. */
  readonly coins: boolean;
  /** The statements, each in its canonical form. */
  readonly statements: readonly string[];
  /** Names these rules in a cache. */
  readonly key: string;
  /** The text that the spans of choices point into. */
  readonly source: string;
}

export function makeRule(
  heaps: number,
  { choices, results, splits, width, counts }: Layout & Pick<Rule, 'choices' | 'results'>,
  conditions: readonly Condition[],
): Rule {
  const least = (index: number): bigint => (index < heaps ? 0n : choices[index - heaps].start);
  // A test such as x + n >= 1 holds even when every variable is at its least, and so says nothing.
  const isInformative = (condition: Condition): boolean => {
    if (condition.op !== 'atLeastZero' || !isLinear(condition.sum)) return true;
    const { sum } = condition;
    if (sum.terms.some(({ factor }) => factor < 0n)) return true;
    const lowest = sum.terms.reduce(
      (all, { factor, atom }) => all + factor * least('index' in atom ? atom.index : 0),
      sum.constant,
    );
    return lowest < 0n;
  };
  const nonNegative = results.map((result) => test('atLeastZero', result));
  const guards = conjuncts(join('and', conditions))
    .filter(isInformative)
    .filter(({ key }) => nonNegative.every((other) => other.key !== key));
  const legal = join('and', [...guards, ...nonNegative.filter(isInformative)]);
  const facts = [...results.map(({ key }) => key), ...guards.map(({ key }) => key).sort()];
  const starts = choices.map(({ start }) => start);
  const key = [...facts, ...starts, ...(counts > 0 ? ['copies'] : [])].join(';');
  return { choices, results, splits, width, counts, guards, legal, key };
}

/** What a claim calls the heaps of a named game, or of a sum of one-heap games. */
export function heapNames(count: number): string[] {
  return count <= 4 ? [...'xyzw'].slice(0, count) : range(count).map((index) => `x${index + 1}`);
}

export function refuseTooManyHeaps(heaps: number, most: number = LIMITS.headHeaps): void {
  if (heaps <= most) return;
  throw new BeanGameError('limit-size', message('notation.tooManyHeaps', { most, heaps }));
}

const countHeaps = (rulesets: readonly Ruleset[]): number => rulesets.flatMap(({ heaps }) => heaps).length;

/** A game's rules as rules of `count` heaps, of which its own are those from `first` on. The others do not change. */
function placedAmong(ruleset: Ruleset, first: number, count: number): Pick<Ruleset, 'rules' | 'where'> {
  const own = ruleset.heaps.length;
  // Choices are numbered after all the heaps.
  const renumber: Substitution = (index) => variable(index < own ? first + index : count + index - own);
  const rules = ruleset.rules.map((rule) => {
    const ownResults = rule.results.slice(0, own).map((result) => substitute(result, renumber));
    const results = range(count).map((heap) => ownResults[heap - first] ?? variable(heap));
    const guards = rule.guards.map((guard) => substituteIn(guard, renumber));
    return makeRule(count, { ...rule, results }, guards);
  });
  return { rules, where: substituteIn(ruleset.where, renumber) };
}

/** Games side by side, as one game of all their heaps. Only plain rules can be played so: of any others it keeps just the traits. */
export function sideBySide(rulesets: readonly Ruleset[]): Ruleset {
  if (rulesets.length === 1) return rulesets[0];
  const count = countHeaps(rulesets);
  refuseTooManyHeaps(count);
  const placed = rulesets.map((ruleset, index) =>
    placedAmong(ruleset, countHeaps(rulesets.slice(0, index)), count),
  );
  return {
    ...rulesets[0],
    heaps: heapNames(count),
    rules: placed.flatMap(({ rules }) => rules),
    where: join(
      'and',
      placed.map(({ where }) => where),
    ),
    splits: rulesets.some(({ splits }) => splits),
    counters: [],
    pickings: rulesets.flatMap(({ pickings }) => pickings),
    coins: rulesets.some(({ coins }) => coins),
    key: rulesets.map(({ key }) => `[${key}]`).join(' + '),
  };
}

/** The rule with heap `i` renamed `order[i]`. */
export function permuted(rule: Rule, order: readonly number[]): Rule {
  const rename: Substitution = (index) => variable(order[index] ?? index);
  const parts = partsOf(
    rule,
    rule.results.map((result) => substitute(result, rename)),
  );
  const reordered = parts.flatMap(({ heaps }) => order.map((_, heap) => heaps[order.indexOf(heap)]));
  const results = [...reordered, ...parts.flatMap(({ copies }) => copies ?? [])];
  const guards = rule.guards.map((guard) => substituteIn(guard, rename));
  return makeRule(order.length, { ...rule, results }, guards);
}

/** Whether swapping the heaps of a two-heap game plainly leaves its rules as they are. */
export const isSymmetric = memoize((ruleset: Ruleset): boolean => {
  const keys = new Set(ruleset.rules.map(({ key }) => key));
  const hasTwoHeaps = ruleset.heaps.length === 2 && ruleset.counters.length === 0 && ruleset.rules.length > 0;
  return hasTwoHeaps && ruleset.rules.every((rule) => keys.has(permuted(rule, [1, 0]).key));
});

import { TRUE } from '../terms/terms';
import type { Ruleset } from './ruleset';

/**
 * What sets a game apart from the plainest kind: a fixed number of heaps, one set of rules, and normal play.
 * Each method lists the traits that it supports, so a new trait is passed over by every method until it opts in.
 */
export type Trait =
  /** The player who cannot move wins. */
  | 'misere'
  /** Several games are played side by side, as in `nim + kayles`. */
  | 'sum'
  /** A move sees one heap, so a position may have any number of them, each a game of its own. */
  | 'heapwise'
  /** A move sees all the heaps, however many there are, as in Staircase Nim. */
  | 'variadic'
  /** A move may leave several independent components in the place of one. */
  | 'splits'
  /** A `where` line rules some positions out. */
  | 'restricted'
  /** The last numbers of the head are not heaps, such as the limit in Fibonacci Nim. */
  | 'counters'
  /** The components that a split leaves have several numbers each, as pieces of a chocolate bar do. */
  | 'tuples'
  /** A split may leave any number of equal components. */
  | 'copies'
  /** A move picks any heaps of a position, whose order does not matter. */
  | 'any'
  /** A position is the places of the heads in a row of coins, and two heads on one place cancel. */
  | 'coins';

export type Traits = ReadonlySet<Trait>;

/** The traits whose tests hold. */
export function traitsWhere(tests: Partial<Record<Trait, boolean>>): Trait[] {
  return (Object.keys(tests) as Trait[]).filter((trait) => tests[trait]);
}

export function traitsOfRules(ruleset: Ruleset): Trait[] {
  const { rules } = ruleset;
  return traitsWhere({
    splits: ruleset.splits,
    restricted: ruleset.where.key !== TRUE.key,
    counters: ruleset.counters.length > 0,
    tuples: rules.some(({ splits, width }) => splits && width > 1),
    copies: rules.some(({ counts }) => counts > 0),
    any: ruleset.pickings.length > 0,
    coins: ruleset.coins,
  });
}

/** Whether the rules have no traits but these. A test of the rules' shape starts with this. */
export function hasOnlyTraits(ruleset: Ruleset, supported: readonly Trait[]): boolean {
  return traitsOfRules(ruleset).every((trait) => supported.includes(trait));
}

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
  | 'restricted';

export type Traits = ReadonlySet<Trait>;

/** The traits whose tests hold. */
export function traitsWhere(tests: Partial<Record<Trait, boolean>>): Trait[] {
  return (Object.keys(tests) as Trait[]).filter((trait) => tests[trait]);
}

export function traitsOfRules(ruleset: Ruleset): Trait[] {
  return traitsWhere({ splits: ruleset.splits, restricted: ruleset.where.key !== TRUE.key });
}

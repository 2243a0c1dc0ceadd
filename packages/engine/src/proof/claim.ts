import type { Game } from '../game/game';
import { inParts, type Heaps, type Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { Evaluation } from '../solve/evaluation';
import type { Context, Work } from '../support/work';
import { holdsAt, unquantified, type Quantified } from '../terms/quantified';
import { FALSE, TRUE, type Condition } from '../terms/terms';
import type { FixedArityGame } from './fixed-arity-game';

/** A claim that a game's losing positions are exactly those where a condition holds, and all that checking it needs. */
export interface ClaimCheck {
  readonly game: Game;
  /** How many heaps each part of a position has: `[2, 1]` for `bean + nim`. */
  readonly parts: readonly number[];
  /** The same game, on all those heaps in one row. */
  readonly fixedArity: FixedArityGame;
  /** The claim, or `TRUE` if it says "for some". */
  readonly claim: Condition;
  /** A claim that says "for some", which no plain condition can. */
  readonly quantified?: Quantified;
  /** Rules that should win from every winning position. */
  readonly strategy?: Ruleset;
  /** Settles one position, by whichever method the planner picks. */
  evaluate(position: Position, context: Context): Work<Evaluation>;
}

export const positionOf = ({ parts }: ClaimCheck, heaps: Heaps): Position => inParts(heaps, parts);

export const wholeClaim = ({ claim, quantified }: ClaimCheck): Quantified =>
  quantified ?? unquantified(claim);

/** Where a claim has no value, as when it divides by zero, it does not hold. */
export const isClaimed = (check: ClaimCheck, heaps: Heaps): boolean =>
  holdsAt(wholeClaim(check), heaps) === true;

/** The check at one position, where the claim is plainly true or false. */
export function settled(check: ClaimCheck, holds: boolean): ClaimCheck {
  return { ...check, claim: holds ? TRUE : FALSE, quantified: undefined };
}

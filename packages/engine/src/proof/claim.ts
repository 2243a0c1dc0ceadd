import type { Game } from '../game/game';
import { inParts, type Heaps, type Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import type { Evaluation } from '../solve/evaluation';
import type { Context, Work } from '../support/work';
import type { Condition } from '../terms/terms';
import type { FixedArityGame } from './fixed-arity-game';

/** A claim that a game's losing positions are exactly those where a condition holds, and all that checking it needs. */
export interface ClaimCheck {
  readonly game: Game;
  /** How many heaps each part of a position has: `[2, 1]` for `bean + nim`. */
  readonly parts: readonly number[];
  /** The same game, on all those heaps in one row. */
  readonly fixedArity: FixedArityGame;
  readonly claim: Condition;
  /** Rules that should win from every winning position. */
  readonly strategy?: Ruleset;
  /** Settles one position, by whichever method the planner picks. */
  evaluate(position: Position, context: Context): Work<Evaluation>;
}

export const positionOf = ({ parts }: ClaimCheck, heaps: Heaps): Position => inParts(heaps, parts);

import type { Stream } from '../base/work';
import type { Position } from '../notation/position';
import type { Reason } from '../rules/theorem';
import type { Outcome } from '../solve/grid';

/** Why an answer can be trusted. */
export type Method = 'theorem' | 'period' | 'proof' | 'table';

/** Gives `DRAW` for a draw. */
export type Remoteness = (position: Position) => number;

/** Who wins a position, and whatever else the method that settled it gave. */
export interface Verdict {
  readonly outcome: Outcome;
  readonly method: Method;
  readonly reason: Reason;
  /** The moves to losing positions, lazily. One may come more than once. */
  winningMoves(): Stream<Position>;
  /** `null` where play can cycle. */
  readonly grundy?: bigint | null;
  /** For this position and those one move away. Always present where play can cycle. */
  readonly remoteness?: Remoteness;
}

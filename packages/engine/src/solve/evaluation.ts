import type { Position } from '../game/position';
import type { Reason } from '../game/theorem';
import type { Stream } from '../support/work';
import { DRAW, type Outcome } from './grid';

/** Why an answer can be trusted. */
export type Basis = 'theorem' | 'period' | 'proof' | 'table';

/** Gives `DRAW` for a draw. */
export type Remoteness = (position: Position) => number;

/** Who wins a position, and whatever else the method that settled it gave. */
export interface Evaluation {
  readonly outcome: Outcome;
  readonly basis: Basis;
  readonly reason: Reason;
  /** The moves to losing positions, lazily. One may come more than once. Asked for remoteness, a method may give only the quickest. */
  winningMoves(): Stream<Position>;
  /** `null` where play can cycle. */
  readonly grundy?: bigint | null;
  /** For this position and those one move away. Always present where play can cycle. */
  readonly remoteness?: Remoteness;
}

export const grundyOfCell = (cell: number): bigint | null => (cell === DRAW ? null : BigInt(cell));

import { formatPosition } from '../game/position';
import { evaluate } from '../methods/evaluate';
import { cheapGrundy, cheapRemoteness, grundyOf } from '../methods/optional-values';
import { remotenessFrom } from '../methods/whole-game';
import type { PositionInput } from '../notation/parse-position';
import { readPosition } from '../notation/read-position';
import type { Basis, Evaluation } from '../solve/evaluation';
import { DRAW, type Outcome } from '../solve/grid';
import { toCount, type Count } from '../support/integers';
import { LIMITS } from '../support/limits';
import type { Context, Work } from '../support/work';
import { gameOf, type GameRequest } from './game-request';
import { inTime, readWord, type QuestionOptions } from './options';

export interface SolveOptions extends QuestionOptions {
  /** Insists on a value that is otherwise given only when it is cheap. */
  readonly show?: 'outcome' | 'grundy' | 'remoteness';
}

export interface Solution {
  /** The game and the position as they were understood. */
  readonly game: string;
  readonly position: string;
  /** For the player to move. */
  readonly outcome: Outcome;
  /** The positions that winning moves reach: at most 100 or about 1 MB of them. */
  readonly winningMoves: string[];
  readonly grundy: Count | null;
  /** The moves left when the winner hurries and the loser stalls. */
  readonly remoteness: Count | null;
  readonly method: Basis;
}

export interface PositionRequest extends GameRequest {
  readonly position: PositionInput;
}

export const SHOWS = ['outcome', 'grundy', 'remoteness'] as const;

export function* solve(request: PositionRequest & SolveOptions, context: Context): Work<Solution> {
  const game = gameOf(request, context);
  const position = readPosition(game, request.position);
  const show = readWord('value to show', request.show ?? 'outcome', SHOWS);
  const evaluation = yield* inTime(evaluate(game, position, context), context);
  const winningMoves = yield* inTime(listWinningMoves(evaluation), context);
  const grundy = yield* show === 'grundy'
    ? inTime(grundyOf(game, position, evaluation, context), context)
    : cheapGrundy(game, position, evaluation, context);
  const remotenessOf = yield* show === 'remoteness' && !evaluation.remoteness
    ? inTime(remotenessFrom(game, position, context), context)
    : cheapRemoteness(game, position, evaluation, context);
  const remoteness = remotenessOf?.(position) ?? DRAW;
  return {
    game: game.text,
    position: formatPosition(position),
    outcome: evaluation.outcome,
    winningMoves,
    grundy: grundy === null ? null : toCount(grundy),
    remoteness: remoteness === DRAW ? null : remoteness,
    method: evaluation.method,
  };
}

export function* listWinningMoves(
  evaluation: Evaluation,
  most: number = LIMITS.winningMoves,
): Work<string[]> {
  const moves = new Set<string>();
  let length = 0;
  let repeats = 0;
  for (const move of evaluation.outcome === 'winning' ? evaluation.winningMoves() : []) {
    if (!move || ++repeats % 256 === 0) yield;
    if (!move) continue;
    const text = formatPosition(move);
    if (moves.has(text)) continue;
    if ((length += text.length) > LIMITS.winningMovesLength && moves.size > 0) break;
    if (moves.add(text).size === most || length > LIMITS.winningMovesLength) break;
  }
  return [...moves];
}

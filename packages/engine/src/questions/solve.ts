import { toCount, type Count } from '../base/integers';
import { LIMITS } from '../base/limits';
import type { Context, Work } from '../base/work';
import { formatPosition, type PositionInput } from '../notation/position';
import { readPosition } from '../rules/game';
import { DRAW, type Outcome } from '../solve/grid';
import { cheapGrundy, cheapRemoteness, grundyOf } from './extras';
import { judge } from './judge';
import { gameOf, type GameRequest } from './known-game';
import { inTime, readWord, type QuestionOptions } from './options';
import type { Method, Verdict } from './verdict';
import { remotenessFrom } from './whole-game';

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
  readonly method: Method;
}

export interface PositionRequest extends GameRequest {
  readonly position: PositionInput;
}

export const SHOWS = ['outcome', 'grundy', 'remoteness'] as const;

export function* solve(request: PositionRequest & SolveOptions, context: Context): Work<Solution> {
  const game = gameOf(request, context);
  const position = readPosition(game, request.position);
  const show = readWord('value to show', request.show ?? 'outcome', SHOWS);
  const verdict = yield* inTime(judge(game, position, context), context);
  const winningMoves = yield* inTime(listWinningMoves(verdict), context);
  const grundy = yield* show === 'grundy'
    ? inTime(grundyOf(game, position, verdict, context), context)
    : cheapGrundy(game, position, verdict, context);
  const remotenessOf = yield* show === 'remoteness' && !verdict.remoteness
    ? inTime(remotenessFrom(game, position, context), context)
    : cheapRemoteness(game, position, verdict, context);
  const remoteness = remotenessOf?.(position) ?? DRAW;
  return {
    game: game.text,
    position: formatPosition(position),
    outcome: verdict.outcome,
    winningMoves,
    grundy: grundy === null ? null : toCount(grundy),
    remoteness: remoteness === DRAW ? null : remoteness,
    method: verdict.method,
  };
}

export function* listWinningMoves(verdict: Verdict, most: number = LIMITS.winningMoves): Work<string[]> {
  const moves = new Set<string>();
  let length = 0;
  let repeats = 0;
  for (const move of verdict.outcome === 'winning' ? verdict.winningMoves() : []) {
    if (!move || ++repeats % 256 === 0) yield;
    if (!move) continue;
    const text = formatPosition(move);
    if (moves.has(text)) continue;
    if ((length += text.length) > LIMITS.winningMovesLength && moves.size > 0) break;
    if (moves.add(text).size === most || length > LIMITS.winningMovesLength) break;
  }
  return [...moves];
}

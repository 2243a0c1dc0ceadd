import type { Game } from '../game/game';
import { allMoves, applyMove, type Move } from '../game/moves';
import { formatPosition, type Position } from '../game/position';
import { collect, type Work } from '../support/work';

/** 1 for whoever moves first. */
export type Player = 1 | 2;

export interface Turn {
  readonly player: Player;
  readonly move: Move;
  readonly from: Position;
  readonly to: Position;
}

/** A game in progress, as an immutable value. */
export interface Match {
  readonly game: Game;
  readonly start: Position;
  readonly turns: readonly Turn[];
}

/** `winner` is `null` for a draw. */
export interface MatchResult {
  readonly winner: Player | null;
}

const REPETITIONS_FOR_A_DRAW = 3;

const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1);
export const currentPosition = ({ start, turns }: Match): Position => turns.at(-1)?.to ?? start;
export const playerToMove = ({ turns }: Match): Player => (turns.length % 2 === 0 ? 1 : 2);
export const positionsOf = ({ start, turns }: Match): Position[] => [start, ...turns.map(({ to }) => to)];

export function withMove(match: Match, move: Move): Match {
  const from = currentPosition(match);
  return {
    ...match,
    turns: [...match.turns, { player: playerToMove(match), move, from, to: applyMove(from, move) }],
  };
}

/** Takes back the last move of a player, or of either, and all after it. */
export function withoutLastMove(match: Match, player?: Player): Match {
  const last = match.turns.findLastIndex((turn) => player === undefined || turn.player === player);
  return last < 0 ? match : { ...match, turns: match.turns.slice(0, last) };
}

/** `null` while the game goes on. */
export function* resultOfMatch(match: Match): Work<MatchResult | null> {
  const position = currentPosition(match);
  const text = formatPosition(position);
  const visits = positionsOf(match).filter(
    (each) => each[0][0] === position[0][0] && formatPosition(each) === text,
  );
  if (visits.length >= REPETITIONS_FOR_A_DRAW) return { winner: null };
  const [move] = yield* collect(allMoves(match.game, position), 1);
  if (move) return null;
  const stuck = playerToMove(match);
  return { winner: match.game.misere ? stuck : otherPlayer(stuck) };
}

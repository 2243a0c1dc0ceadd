import { collect, type Context, type Work } from '../base/work';
import { formatPosition, type Position } from '../notation/position';
import { gameOf, type GameRequest } from '../questions/known-game';
import { listWinningMoves, type PositionRequest } from '../questions/solve';
import { readPosition, type Game } from '../rules/game';
import { successors } from '../rules/moves';
import type { Outcome } from '../solve/grid';
import { verdictInTime } from './reply';

/** `outcome` is for the player who moves next, and `null` where no method settles it soon. */
export interface Judged {
  readonly position: string;
  readonly outcome: Outcome | null;
}

export interface Survey extends Judged {
  /** Winning moves come first. */
  readonly moves: readonly Judged[];
  /** There are moves that are not listed. */
  readonly more: boolean;
}

function* judgeEach(game: Game, positions: readonly Position[], context: Context): Work<Judged[]> {
  const judged: Judged[] = [];
  for (const position of positions) {
    // After two that are out of reach, the reader is not kept waiting for each of the rest.
    const hasGivenUp = judged.filter(({ outcome }) => outcome === null).length >= 2;
    const verdict = hasGivenUp ? undefined : yield* verdictInTime(game, position, context);
    judged.push({ position: formatPosition(position), outcome: verdict?.outcome ?? null });
    yield;
  }
  return judged;
}

/** The outcomes of some positions, such as those of a finished match. Give the smallest first. */
export function* outcomes(
  request: GameRequest & { readonly positions: readonly string[] },
  context: Context,
): Work<Judged[]> {
  const game = gameOf(request, context);
  return yield* judgeEach(
    game,
    request.positions.map((text) => readPosition(game, text)),
    context,
  );
}

/** A position's outcome, and up to `most` of its moves with theirs. */
export function* survey(
  request: PositionRequest & { readonly most: number },
  context: Context,
): Work<Survey> {
  const game = gameOf(request, context);
  const position = readPosition(game, request.position);
  const verdict = yield* verdictInTime(game, position, context);
  const wins = verdict ? yield* listWinningMoves(verdict, request.most) : [];
  const listed = yield* collect(successors(game, position), request.most + 1);
  const others = listed.filter((next) => !wins.includes(formatPosition(next)));
  const shown = others.slice(0, request.most - wins.length);
  const moves: Judged[] = [
    ...wins.map((text) => ({ position: text, outcome: 'losing' as const })),
    ...(verdict
      ? yield* judgeEach(game, shown, context)
      : shown.map((next) => ({ position: formatPosition(next), outcome: null }))),
  ];
  return {
    position: formatPosition(position),
    outcome: verdict?.outcome ?? null,
    moves,
    more: shown.length < others.length,
  };
}

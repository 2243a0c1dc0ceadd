import type { Game } from '../game/game';
import { successors } from '../game/moves';
import { formatPosition, type Position } from '../game/position';
import { readPosition } from '../notation/read-position';
import { evaluateInTime } from '../play/reply';
import { gameOf, type GameRequest } from '../questions/game-request';
import { listWinningMoves, type PositionRequest } from '../questions/solve';
import type { Outcome } from '../solve/grid';
import { collect, type Context, type Work } from '../support/work';

/** `outcome` is for the player who moves next, and `null` where no method settles it soon. */
export interface PositionOutcome {
  readonly position: string;
  readonly outcome: Outcome | null;
}

export interface MovesWithOutcomes extends PositionOutcome {
  /** Winning moves come first. */
  readonly moves: readonly PositionOutcome[];
  /** There are moves that are not listed. */
  readonly more: boolean;
}

function* evaluateEach(
  game: Game,
  positions: readonly Position[],
  context: Context,
): Work<PositionOutcome[]> {
  const evaluated: PositionOutcome[] = [];
  for (const position of positions) {
    // After two that are out of reach, the reader is not kept waiting for each of the rest.
    const hasGivenUp = evaluated.filter(({ outcome }) => outcome === null).length >= 2;
    const evaluation = hasGivenUp ? undefined : yield* evaluateInTime(game, position, context);
    evaluated.push({ position: formatPosition(position), outcome: evaluation?.outcome ?? null });
    yield;
  }
  return evaluated;
}

/** The outcomes of some positions, such as those of a finished match. Give the smallest first. */
export function* outcomes(
  request: GameRequest & { readonly positions: readonly string[] },
  context: Context,
): Work<PositionOutcome[]> {
  const game = gameOf(request, context);
  return yield* evaluateEach(
    game,
    request.positions.map((text) => readPosition(game, text)),
    context,
  );
}

/** A position's outcome, and up to `most` of its moves with theirs. */
export function* movesWithOutcomes(
  request: PositionRequest & { readonly most: number },
  context: Context,
): Work<MovesWithOutcomes> {
  const game = gameOf(request, context);
  const position = readPosition(game, request.position);
  const evaluation = yield* evaluateInTime(game, position, context);
  const wins = evaluation ? yield* listWinningMoves(evaluation, request.most) : [];
  const listed = yield* collect(successors(game, position), request.most + 1);
  const others = listed.filter((next) => !wins.includes(formatPosition(next)));
  const shown = others.slice(0, request.most - wins.length);
  const moves: PositionOutcome[] = [
    ...wins.map((text) => ({ position: text, outcome: 'losing' as const })),
    ...(evaluation
      ? yield* evaluateEach(game, shown, context)
      : shown.map((next) => ({ position: formatPosition(next), outcome: null }))),
  ];
  return {
    position: formatPosition(position),
    outcome: evaluation?.outcome ?? null,
    moves,
    more: shown.length < others.length,
  };
}

import { components, makeGame, type Component, type Game } from '../game/game';
import { allMoves, applyMove, componentMoves, distinct, leftBy } from '../game/moves';
import type { Heaps, Position } from '../game/position';
import type { Reason } from '../game/theorem';
import { evaluate, evaluateByGrundy, valuationOf } from '../methods/evaluate';
import { readPosition } from '../notation/read-position';
import { mirrorMove, twinMakers, unpaired } from '../play/mirror';
import { gameOf } from '../questions/game-request';
import { inTime } from '../questions/options';
import type { PositionRequest } from '../questions/solve';
import type { Evaluation } from '../solve/evaluation';
import type { Outcome } from '../solve/grid';
import { nimSum } from '../support/integers';
import { attempt, collect, mapStream, type Context, type Work } from '../support/work';
import { movesWithOutcomes, type MovesWithOutcomes } from './move-outcomes';

/** A Grundy value as the least number that no move reaches. */
export interface Mex {
  readonly heaps: Heaps;
  readonly value: bigint;
  /** What each move leaves, and its value; absent when there are too many to show. */
  readonly moves?: readonly { readonly left: Heaps; readonly value: bigint }[];
}

export type Working =
  | Exclude<Reason, { tag: 'grundy' | 'moves' }>
  | { readonly tag: 'grundy'; readonly parts: readonly Mex[] }
  | ({ readonly tag: 'moves' } & Pick<MovesWithOutcomes, 'moves' | 'more'>);

/** Why a position wins or loses, as data for a front end to word. */
export interface Explanation {
  readonly game: string;
  readonly misere: boolean;
  readonly position: Position;
  readonly outcome: Outcome;
  /** The winning move that the working leads to. */
  readonly move?: Position;
  readonly working: Working;
  /** Where copying wins: a move, and the twin move that answers it. */
  readonly mirror?: readonly [move: Position, answer: Position];
}

const MOST_MOVES = 24;
const MOST_PARTS = 12;

export function* explain(request: PositionRequest, context: Context): Work<Explanation> {
  const game = gameOf(request, context);
  const position = readPosition(game, request.position);
  const evaluation = yield* inTime(evaluate(game, position, context), context);
  const { outcome } = evaluation;
  const [move] =
    outcome === 'winning' ? yield* inTime(workedMove(game, position, evaluation, context), context) : [];
  const working = yield* inTime(workingFor(game, position, evaluation, request, context), context);
  const mirror =
    outcome === 'losing' ? yield* attempt(mirrorExample(game, position, evaluation, context)) : undefined;
  return { game: game.text, misere: game.misere, position, outcome, move, working, mirror };
}

/** A nim-sum may also be cancelled by raising a value, but the working lowers the first that has its highest bit. */
function* workedMove(
  game: Game,
  position: Position,
  evaluation: Evaluation,
  context: Context,
): Work<Position[]> {
  const { reason } = evaluation;
  let moves = evaluation.winningMoves();
  if (reason.tag === 'grundy') {
    const sum = nimSum(reason.values);
    const index = reason.values.findIndex((value) => (value ^ sum) < value);
    const part = components(game, position)[index];
    // Of the moves in that part, one that leaves twins is the easiest to believe.
    const [twin] = (yield* attempt(collect(twinMakers(game, position), 1))) ?? [];
    if (twin?.component.part === part.part && twin.component.at === part.at) {
      const next = applyMove(position, twin);
      if ((yield* evaluate(game, next, context)).outcome === 'losing') return [next];
    }
    const { movesTo } = yield* valuationOf(part, context);
    moves = mapStream(movesTo(part, reason.values[index] ^ sum), (move) => applyMove(position, move));
  } else if (reason.tag === 'columns' && reason.counted === 'alternate') {
    moves = mapStream(moves, (next) =>
      next[0].some((heap, step) => step % 2 === 0 && heap < position[0][step]) ? next : undefined,
    );
  }
  return yield* collect(moves, 1);
}

function* workingFor(
  game: Game,
  position: Position,
  { reason }: Evaluation,
  request: PositionRequest,
  context: Context,
): Work<Working> {
  // A theorem takes more heaps than rules can be written for, so listing a move may pass a limit.
  const first = yield* attempt(collect(allMoves(game, position), 1));
  if (first?.length === 0) return { tag: 'moves', moves: [], more: false };
  if (reason.tag !== 'grundy' && reason.tag !== 'moves') return reason;
  const parts = components(game, position);
  // One heap that cannot split is explained as well by its moves, with no new idea.
  if (reason.tag === 'grundy' && (parts.length > 1 || parts[0].summand.traits.has('splits'))) {
    const worked: Mex[] = [];
    for (const [index, component] of parts.entries()) {
      const moves = parts.length <= MOST_PARTS ? yield* valuedMoves(game, component, context) : undefined;
      worked.push({ heaps: component.heaps, value: reason.values[index], moves });
    }
    return { tag: 'grundy', parts: worked };
  }
  const { moves, more } = yield* movesWithOutcomes({ ...request, position, most: MOST_MOVES }, context);
  return { tag: 'moves', moves, more };
}

function* valuedMoves(game: Game, component: Component, context: Context): Work<Mex['moves']> {
  const inOrder = (heaps: Heaps): Heaps =>
    component.summand.traits.has('splits') ? heaps.toSorted((a, b) => Number(a - b)) : heaps;
  const moves = yield* collect(
    distinct(componentMoves(component), (move) => [inOrder(leftBy(move))]),
    MOST_MOVES + 1,
  );
  if (moves.length > MOST_MOVES) return undefined;
  const alone = makeGame(game.text, [component.summand], game.misere);
  const valued = [];
  for (const left of moves.map((move) => inOrder(leftBy(move)))) {
    valued.push({ left, value: (yield* evaluateByGrundy(alone, [left], context))?.grundy ?? 0n });
  }
  return valued;
}

/** In normal play that must end, copying wins from twins; and in the band, a move's mirror image comes back to it. */
function* mirrorExample(
  game: Game,
  position: Position,
  { reason, grundy }: Evaluation,
  context: Context,
): Work<Explanation['mirror']> {
  const mayCopy =
    !game.misere && grundy !== null && reason.tag !== 'moves' && unpaired(game, position).length === 0;
  if (!mayCopy && reason.tag !== 'band') return undefined;
  for (const component of components(game, position).slice(0, MOST_PARTS)) {
    const move = (yield* collect(componentMoves(component), 2)).pop();
    const next = move && applyMove(position, move);
    const answer = next && (yield* mirrorMove(game, next, position));
    // In a user's rules even an empty heap may have a move, which has no twin.
    if (answer && (yield* evaluate(game, answer, context)).outcome === 'losing') return [next, answer];
  }
  return undefined;
}

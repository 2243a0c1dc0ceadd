import { nimSum } from '../base/integers';
import { attempt, collect, mapStream, type Context, type Work } from '../base/work';
import type { Heaps, Position } from '../notation/position';
import { judge } from '../questions/judge';
import { gameOf } from '../questions/known-game';
import { inTime } from '../questions/options';
import type { PositionRequest } from '../questions/solve';
import { judgeByGrundy, valuationOf } from '../questions/sprague-grundy';
import type { Verdict } from '../questions/verdict';
import { components, readPosition, splits, type Component, type Game } from '../rules/game';
import { allMoves, applyMove, componentMoves, distinct, leftBy } from '../rules/moves';
import type { Reason } from '../rules/theorem';
import type { Outcome } from '../solve/grid';
import { mirrorMove, twinMakers, unpaired } from './mirror';
import { survey, type Survey } from './outcomes';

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
  | ({ readonly tag: 'moves' } & Pick<Survey, 'moves' | 'more'>);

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
  const verdict = yield* inTime(judge(game, position, context), context);
  const { outcome } = verdict;
  const [move] =
    outcome === 'winning' ? yield* inTime(workedMove(game, position, verdict, context), context) : [];
  const working = yield* inTime(workingFor(game, position, verdict, request, context), context);
  const mirror =
    outcome === 'losing' ? yield* attempt(mirrorExample(game, position, verdict, context)) : undefined;
  return { game: game.text, misere: game.misere, position, outcome, move, working, mirror };
}

/** A nim-sum may also be cancelled by raising a value, but the working lowers the first that has its highest bit. */
function* workedMove(game: Game, position: Position, verdict: Verdict, context: Context): Work<Position[]> {
  const { reason } = verdict;
  let moves = verdict.winningMoves();
  if (reason.tag === 'grundy') {
    const sum = nimSum(reason.values);
    const index = reason.values.findIndex((value) => (value ^ sum) < value);
    const part = components(game, position)[index];
    // Of the moves in that part, one that leaves twins is the easiest to believe.
    const [twin] = (yield* attempt(collect(twinMakers(game, position), 1))) ?? [];
    if (twin?.component.part === part.part && twin.component.at === part.at) {
      const next = applyMove(position, twin);
      if ((yield* judge(game, next, context)).outcome === 'losing') return [next];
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
  { reason }: Verdict,
  request: PositionRequest,
  context: Context,
): Work<Working> {
  // A theorem takes more heaps than rules can be written for, so listing a move may pass a limit.
  const first = yield* attempt(collect(allMoves(game, position), 1));
  if (first?.length === 0) return { tag: 'moves', moves: [], more: false };
  if (reason.tag !== 'grundy' && reason.tag !== 'moves') return reason;
  const parts = components(game, position);
  // One heap that cannot split is explained as well by its moves, with no new idea.
  if (reason.tag === 'grundy' && (parts.length > 1 || splits(parts[0].family))) {
    const worked: Mex[] = [];
    for (const [index, component] of parts.entries()) {
      const moves = parts.length <= MOST_PARTS ? yield* valuedMoves(game, component, context) : undefined;
      worked.push({ heaps: component.heaps, value: reason.values[index], moves });
    }
    return { tag: 'grundy', parts: worked };
  }
  const { moves, more } = yield* survey({ ...request, most: MOST_MOVES }, context);
  return { tag: 'moves', moves, more };
}

function* valuedMoves(game: Game, component: Component, context: Context): Work<Mex['moves']> {
  const inOrder = (heaps: Heaps): Heaps =>
    splits(component.family) ? heaps.toSorted((a, b) => Number(a - b)) : heaps;
  const moves = yield* collect(
    distinct(componentMoves(component), (move) => [inOrder(leftBy(move))]),
    MOST_MOVES + 1,
  );
  if (moves.length > MOST_MOVES) return undefined;
  const alone = { ...game, families: [component.family] };
  const valued = [];
  for (const left of moves.map((move) => inOrder(leftBy(move)))) {
    valued.push({ left, value: (yield* judgeByGrundy(alone, [left], context))?.grundy ?? 0n });
  }
  return valued;
}

/** In normal play that must end, copying wins from twins; and in the band, a move's mirror image comes back to it. */
function* mirrorExample(
  game: Game,
  position: Position,
  { reason, grundy }: Verdict,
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
    if (answer && (yield* judge(game, answer, context)).outcome === 'losing') return [next, answer];
  }
  return undefined;
}

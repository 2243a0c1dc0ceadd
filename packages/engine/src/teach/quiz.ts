import type { Game } from '../game/game';
import { allMoves, applyMove } from '../game/moves';
import { formatPosition, type Position } from '../game/position';
import { evaluate } from '../methods/evaluate';
import { readPosition } from '../notation/read-position';
import { Chance } from '../play/chance';
import { moveTo } from '../play/typed-move';
import { gameOf, heapsOfParts, type GameRequest } from '../questions/game-request';
import type { PositionRequest } from '../questions/solve';
import type { Outcome } from '../solve/grid';
import { BeanGameError } from '../support/errors';
import { min, range } from '../support/integers';
import { attempt, collect, type Context, type Work } from '../support/work';

export interface QuizRequest extends GameRequest {
  /** Without these, `count` are drawn, with heaps up to `max`. */
  readonly positions?: readonly string[];
  readonly count: number;
  readonly max: number;
  readonly heaps?: number | string;
  readonly seed: string;
}

export interface Puzzle {
  readonly position: string;
  readonly outcome: Outcome;
  /** Under misère play, a position with no move is winning. */
  readonly isOver: boolean;
}

const MOST_PUZZLES = 100;
/** After each this many tries, a draw gives up one wish: the outcome, then no repeats, then no empty heaps. */
const TRIES = 40;

export function* puzzles(request: QuizRequest, context: Context): Work<Puzzle[]> {
  const game = gameOf(request, context);
  const { positions, count } = request;
  if ((positions?.length ?? count) > MOST_PUZZLES)
    throw new BeanGameError('limit-size', `A quiz has at most ${MOST_PUZZLES} questions.`);
  const all: Puzzle[] = [];
  for (const position of positions?.map((text) => readPosition(game, text)) ??
    (yield* draw(game, request, context))) {
    const { outcome } = yield* evaluate(game, position, context);
    const first = yield* attempt(collect(allMoves(game, position), 1));
    all.push({ position: formatPosition(position), outcome, isOver: first?.length === 0 });
  }
  return all;
}

/** Losing positions are rare, so they are mostly reached by a winning move from a random position. */
function* draw(game: Game, { count, max, heaps, seed }: QuizRequest, context: Context): Work<Position[]> {
  const chance = new Chance(seed);
  const most = BigInt(min(max, Number.MAX_SAFE_INTEGER));
  const [summand, other] = game.summands;
  // One row of a game like Kayles nearly always wins.
  const parts = heapsOfParts(
    game,
    heaps ??
      (other ? undefined : summand.start().length + +(summand.traits.has('splits') && !summand.start()[1])),
  );
  const drawn: Position[] = [];
  for (let losing = count / 2, tries = 0; drawn.length < count; tries++) {
    yield;
    const shouldLose = new Chance(`${seed} ${drawn.length}`).happens(losing / (count - drawn.length));
    let position: Position = parts.map((length) => range(length).map(() => chance.upTo(most)));
    try {
      readPosition(game, formatPosition(position));
    } catch (error) {
      if (tries > 50 * TRIES) throw error;
      continue;
    }
    const evaluation = yield* evaluate(game, position, context);
    const [win] = shouldLose ? yield* collect(evaluation.winningMoves(), 1) : [];
    if (win?.every((part, index) => part.length === parts[index] && part.every((heap) => heap <= most)))
      position = win;
    const loses = position === win || evaluation.outcome === 'losing';
    const flaws = [
      loses !== shouldLose,
      drawn.map(formatPosition).includes(formatPosition(position)),
      position.flat().includes(0n),
    ];
    if (flaws.includes(true, Math.floor(tries / TRIES))) continue;
    drawn.push(position);
    losing -= +loses;
    tries = 0;
  }
  return drawn;
}

/** The position that a typed move reaches, with its outcome. An illegal move is refused with the reason. */
export function* evaluateMove(
  request: PositionRequest & { readonly to: string },
  context: Context,
): Work<Omit<Puzzle, 'isOver'>> {
  const game = gameOf(request, context);
  const from = readPosition(game, request.position);
  const to = applyMove(from, yield* moveTo(game, from, request.to));
  return { position: formatPosition(to), outcome: (yield* evaluate(game, to, context)).outcome };
}

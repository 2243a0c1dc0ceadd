import { message, say } from '@bean-game/messages';
import { isObstacle, obstacleMessage, type Obstacle } from '../automata/abandoned';
import { fixedArityGame } from '../methods/fixed-arity';
import { conjecture, formulaFor, provedLosingSet, type Conjecture } from '../proof/discovery';
import { attempt, until, withDeadline, type Context, type Work } from '../support/work';
import { gameOf, heapsOfParts, type GameRequest } from './game-request';
import type { QuestionOptions } from './options';

export interface DiscoverOptions extends QuestionOptions {
  /** How many, for a game that takes any number. */
  readonly heaps?: number;
}

export interface Discovery {
  readonly game: string;
  readonly status: 'proved' | 'conjectured' | 'unknown';
  /** A claim that describes the losing positions, or `null` when no short one was found. */
  readonly losing: string | null;
  /** The size of the automaton that reads a position's binary digits and says whether it loses. */
  readonly states: number | null;
  readonly reason: string;
}

/** The rest of the time is kept for a conjecture. */
const SHARE_FOR_PROOF = 0.85;

export function* discover(request: GameRequest & DiscoverOptions, context: Context): Work<Discovery> {
  const game = gameOf(request, context);
  const fixedArity = fixedArityGame(game, heapsOfParts(game, request.heaps), context);
  const seeking = withDeadline(context, context.seekSeconds);
  const proved = yield* provedLosingSet(fixedArity, SHARE_FOR_PROOF * context.seekSeconds, context);
  if (isObstacle(proved)) return unproved(game.text, proved, yield* conjecture(fixedArity, seeking));

  const formula =
    proved.formula ?? (yield* attempt(until(formulaFor(fixedArity, proved, context), seeking.expired)));
  const states = proved.losing.accepting.length;
  const reason = formula ? say('proof.patternProved') : say('proof.automatonProved', { states });
  return { game: game.text, status: 'proved', losing: formula ?? null, states, reason };
}

function unproved(game: string, cause: Obstacle, guess: Conjecture | undefined): Discovery {
  const obstacle = cause === 'size' ? message('proof.noSmallAutomaton') : obstacleMessage(cause);
  if (!guess) {
    return {
      game,
      status: 'unknown',
      losing: null,
      states: null,
      reason: say('proof.noPattern', { obstacle }),
    };
  }
  const reason = say('proof.conjectured', { side: guess.side, obstacle });
  return { game, status: 'conjectured', losing: guess.formula, states: null, reason };
}

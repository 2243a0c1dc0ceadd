import { fixedArityGame } from '../methods/fixed-arity';
import { conjecture, formulaFor, provedLosingSet } from '../proof/discovery';
import { OBSTACLES } from '../proof/reasons';
import { plural } from '../support/errors';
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
  const subject = fixedArityGame(game, heapsOfParts(game, request.heaps), context);
  const seeking = withDeadline(context, context.seekSeconds);
  const theory = yield* provedLosingSet(subject, SHARE_FOR_PROOF * context.seekSeconds, context);
  if (typeof theory !== 'string') {
    const losing =
      theory.formula ??
      (yield* attempt(until(formulaFor(subject, theory, context), seeking.expired))) ??
      null;
    const states = theory.losing.accepting.length;
    const reason = losing
      ? 'The pattern was guessed from a table, and then proved for every position.'
      : `No short formula was found, but an automaton of ${plural(states, 'state')} that reads the heaps in binary was proved to find every losing position.`;
    return { game: game.text, status: 'proved', losing, states, reason };
  }
  const { formula = null, side } = yield* conjecture(subject, seeking);
  const outcome = formula
    ? `The pattern fits every position with heaps below ${side}, but is not proved.`
    : 'No pattern was found.';
  const cause = theory === 'size' ? 'No small automaton on binary digits fits the table.' : OBSTACLES[theory];
  const status = formula ? 'conjectured' : 'unknown';
  return { game: game.text, status, losing: formula, states: null, reason: `${outcome} ${cause}` };
}

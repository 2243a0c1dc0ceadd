import { message, render, type Message } from '@bean-game/messages';
import { findPeriod, tabulate } from '../methods/evaluate';
import { fixedArityGame } from '../methods/fixed-arity';
import { risesSteadily } from '../proof/grundy/rising';
import type { PeriodFinding, PeriodProblem } from '../solve/method';
import { periodProblem } from '../solve/problems';
import { BeanGameError } from '../support/errors';
import type { Count } from '../support/integers';
import { attempt, until, withDeadline, type Context, type Work } from '../support/work';
import { gameOf, type GameRequest } from './game-request';
import { readCount, type QuestionOptions } from './options';

export interface PeriodOptions extends QuestionOptions {
  /** The most heaps to solve. */
  readonly limit?: number;
}

/** The period of a one-heap game's Grundy values or, under misère play, of its outcomes. */
export interface Periodicity {
  readonly game: string;
  readonly status: 'proved' | 'unknown';
  /** The first heap from which the values repeat. */
  readonly preperiod: Count | null;
  readonly period: Count | null;
  /** How many heaps were solved, counting from 0. */
  readonly checked: number;
  readonly reason: string;
}

export function* period(request: GameRequest & PeriodOptions, context: Context): Work<Periodicity> {
  const game = gameOf(request, context);
  if (game.traits.has('sum') || !game.traits.has('heapwise')) {
    throw new BeanGameError('bad-option', message('period.needsOneHeap'));
  }
  const limit = request.limit === undefined ? Infinity : readCount('limit', request.limit);
  const problem = periodProblem(game.summands[0].rules(1), game.misere, limit);
  const seeking = withDeadline(context, context.seekSeconds);
  const rises = yield* risesSteadily(fixedArityGame(game, [1], context), seeking);
  const found = rises ? undefined : yield* findPeriod(problem, seeking);
  const excuse = message(rises ? 'patterns.risesSteadily' : 'period.noMethod');
  const { proved, checked, reason } = found ?? (yield* noPeriod(problem, excuse, seeking));
  return {
    game: game.text,
    status: proved ? 'proved' : 'unknown',
    preperiod: proved?.preperiod ?? null,
    period: proved?.period ?? null,
    checked,
    reason: render(reason),
  };
}

/** Whoever gives a limit expects that many heaps to be solved, with a period or without. */
function* noPeriod(
  { ruleset, goal, limit }: PeriodProblem,
  reason: Message,
  context: Context,
): Work<PeriodFinding> {
  if (limit === Infinity) return { checked: 0, reason };
  const grid = yield* attempt(until(tabulate(ruleset, [limit], goal, context), context.expired));
  return { checked: grid ? limit : 0, reason };
}

import { orObstacle } from '../automata/abandoned';
import { gameOfRules } from '../methods/fixed-arity';
import { periodByAutomata } from '../proof/grundy-period';
import { recurrenceOf } from '../solve/one-heap';
import { BYTES_PER_HEAP, extendSequence } from '../solve/sequence';
import { subtractionOf } from '../solve/subtraction/shape';
import { tabulate } from '../solve/tabulate';
import { BeanGameError } from '../support/errors';
import { toCount, type Count } from '../support/integers';
import { attempt, scaled, until, withDeadline, type Context, type Work } from '../support/work';
import { isFinite } from '../terms/intervals';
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

/** Beyond this a range of takes is quicker by its formula than by its values. */
const LONG_RANGE = 1000n;

export function* period(request: GameRequest & PeriodOptions, context: Context): Work<Periodicity> {
  const game = gameOf(request, context);
  const [summand, other] = game.summands;
  if (other || !summand.traits.has('heapwise')) {
    throw new BeanGameError(
      'bad-option',
      'Only a game of one heap has a period. For more heaps, try "discover".',
    );
  }
  const limit = request.limit === undefined ? Infinity : readCount('limit', request.limit);
  const ruleset = summand.rules(1);
  const proved = (preperiod: Count, period: Count, checked: number, reason: string): Periodicity => ({
    game: game.text,
    status: 'proved',
    preperiod,
    period,
    checked,
    reason,
  });
  const unknown = (checked: number, reason: string): Periodicity => ({
    game: game.text,
    status: 'unknown',
    preperiod: null,
    period: null,
    checked,
    reason,
  });

  const subtraction = subtractionOf(ruleset);
  const [least = 0n, most = Infinity] = subtraction?.interval ?? [];
  if (isFinite(most) && most > LONG_RANGE) {
    return proved(0, toCount(least + most), 0, 'Taking any number from a to b has the period a + b.');
  }
  const goal = { show: game.misere ? 'outcome' : 'grundy', misere: game.misere } as const;
  const { expired } = withDeadline(context, context.seekSeconds);
  const recurrence = recurrenceOf(ruleset, goal);
  if (!recurrence?.lengthToProve) {
    const found = yield* orObstacle(
      periodByAutomata(gameOfRules(ruleset, game.misere), limit, context),
      expired,
    );
    if (typeof found !== 'string') {
      const reason = 'The period was guessed from a table, and then proved for every heap by automata.';
      return proved(found.period.preperiod, found.period.period, found.values.length, reason);
    }
    const solving = limit < Infinity ? until(tabulate(ruleset, [limit], goal, context), expired) : undefined;
    const checked = solving && (yield* attempt(solving)) ? limit : 0;
    return unknown(
      checked,
      'No period was proved: no theorem covers these rules, and their first values suggest none.',
    );
  }
  const length = Math.min(limit, Math.floor(context.memory / BYTES_PER_HEAP));
  const extending = extendSequence(recurrence, length, context, expired);
  const { values, period: found } = yield* scaled(extending, (done) => (limit < Infinity ? done : undefined));
  const checked = Math.min(values.length, limit);
  if (found && recurrence.lengthToProve(found) <= limit) {
    const reason = subtraction
      ? 'The values repeat for as long as the largest take, so they repeat for ever.'
      : 'The Guy-Smith theorem applies.';
    return proved(found.preperiod, found.period, checked, reason);
  }
  const cause = checked === limit ? 'limit on heaps' : checked === length ? 'memory limit' : 'time limit';
  return unknown(checked, `No period was proved within the ${cause}.`);
}

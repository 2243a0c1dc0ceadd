import { message } from '@bean-game/messages';
import { withGuardSuggested } from '../catalogue/unbounded-choices';
import { Cache } from '../support/cache';
import { BeanGameError } from '../support/errors';
import { MIB } from '../support/limits';
import { drain, type Work } from '../support/work';
import { contextFor, type Question, type QuestionOptions } from './options';

/** Starts a question. `elapsed` gives the seconds spent on it. */
export function* begin<Request extends QuestionOptions, Answer>(
  question: Question<Request, Answer>,
  request: Request,
  cache: Cache,
  elapsed: () => number,
): Work<Answer> {
  try {
    return yield* question(request, contextFor(request, cache, elapsed));
  } catch (error) {
    const isAllocation =
      error instanceof RangeError && /alloc|typed array|array buffer|memory/i.test(error.message);
    if (isAllocation) throw new BeanGameError('limit-memory', message('solve.machineOutOfMemory'));
    throw withGuardSuggested(error);
  }
}

const sharedCache = /* @__PURE__ */ new Cache(128 * MIB);

/** Answers a question now, on this thread. */
export function ask<Request extends QuestionOptions, Answer>(
  question: Question<Request, Answer>,
  request: Request,
): Answer {
  const start = Date.now();
  return drain(begin(question, request, sharedCache, () => (Date.now() - start) / 1000));
}

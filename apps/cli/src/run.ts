import { begin, type Question, type QuestionOptions } from '@bean-game/engine/questions';
import { Cache, LIMITS } from '@bean-game/engine/support';
import { setImmediate } from 'node:timers/promises';
import { clearProgress, showProgress } from './progress';

/** How often the work stops to redraw its progress and to notice Ctrl-C. */
const TURN_MS = 50;
/** Work that ends sooner than this shows no progress. */
const QUIET_MS = 300;

const cache = new Cache(LIMITS.memory);
let lastTurn = performance.now();

/** Asks a question on this thread, with a progress bar. */
export async function run<Request extends QuestionOptions, Answer>(
  question: Question<Request, Answer>,
  request: Request,
): Promise<Answer> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const work = begin(question, request, cache, elapsed);
  let fraction: number | undefined;
  try {
    for (;;) {
      if (performance.now() - lastTurn > TURN_MS) {
        if (performance.now() - start > QUIET_MS) showProgress(fraction, elapsed());
        await setImmediate();
        lastTurn = performance.now();
      }
      const step = work.next();
      if (step.done) return step.value;
      fraction = step.value ?? fraction;
    }
  } finally {
    clearProgress();
  }
}

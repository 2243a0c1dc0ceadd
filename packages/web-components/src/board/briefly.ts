import { BeanGameError, drain, until, type Work } from '@bean-game/engine/support';
import { words } from '../words';

/** Picking a move takes a slice or two, but rules can be written whose moves are as hard to find as factors. */
const MOST_SLICES = 60;

/** Does a little work on the page's own thread, and refuses more. */
export function briefly<T>(work: Work<T>): T {
  let slices = 0;
  const result = drain(until(work, () => ++slices > MOST_SLICES));
  if (slices > MOST_SLICES) throw new BeanGameError('limit-time', words.board.tooSlow);
  return result as T;
}

/** The result, or else the refusal. */
export function orRefusal<T>(act: () => T): T | BeanGameError {
  try {
    return act();
  } catch (error) {
    if (error instanceof BeanGameError) return error;
    throw error;
  }
}

/** The result, or `undefined` after a refusal. */
export function quietly<T>(act: () => T): T | undefined {
  const result = orRefusal(act);
  return result instanceof BeanGameError ? undefined : result;
}

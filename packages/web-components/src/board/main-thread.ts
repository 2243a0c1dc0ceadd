import { BeanGameError, drain, until, type Work } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';

/** Picking a move takes a slice or two, but rules can be written whose moves are as hard to find as factors. */
const MOST_SLICES = 60;

/** Does a little work on the page's own thread, and refuses more. */
export function runOnMainThread<T>(work: Work<T>): T {
  let slices = 0;
  const isTooLong = (): boolean => {
    slices += 1;
    return slices > MOST_SLICES;
  };
  const result = drain(until(work, isTooLong));
  if (slices > MOST_SLICES) throw new BeanGameError('limit-time', message('move.tooSlow'));
  return result as T;
}

/** The same, for work that can be done without: `undefined` if it is refused. */
export function tryOnMainThread<T>(work: Work<T>): T | undefined {
  return unlessRefused(() => runOnMainThread(work));
}

export function unlessRefused<T>(act: () => T): T | undefined {
  const result = resultOrRefusal(act);
  return result instanceof BeanGameError ? undefined : result;
}

export function resultOrRefusal<T>(act: () => T): T | BeanGameError {
  try {
    return act();
  } catch (error) {
    if (error instanceof BeanGameError) return error;
    throw error;
  }
}

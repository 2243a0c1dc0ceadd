import { BeanGameError, isLimit } from '../base/errors';
import { SLICE, until, type Work } from '../base/work';
import type { Obstacle } from './evidence';

// A proof is thousands of small steps, so they share one count. Interleaved work only moves its pauses.
let spent = 0;

export function spend(effort: number): void {
  spent += effort;
}

export function isPauseDue(effort: number): boolean {
  if ((spent += effort) < SLICE) return false;
  spent = 0;
  return true;
}

/** Ends an attempt at a proof. `variables` are those of a term that is outside the logic. */
export class Stuck extends BeanGameError {
  constructor(
    readonly obstacle: Obstacle,
    readonly variables = 0,
  ) {
    super('limit-size', obstacle);
  }
}

/** The result of some work, or else what stood in its way. */
export function* orObstacle<T extends object>(work: Work<T>, expired: () => boolean): Work<T | Obstacle> {
  try {
    return (yield* until(work, expired)) ?? 'time';
  } catch (error) {
    if (!isLimit(error)) throw error;
    return error instanceof Stuck ? error.obstacle : 'size';
  }
}

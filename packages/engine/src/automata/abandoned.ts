import { BeanGameError, isLimit } from '../support/errors';
import { until, type Work } from '../support/work';

/** What stood in the way of a proof. */
export type Obstacle =
  /** The rules, the claim or the strategy use arithmetic that automata cannot read. */
  | 'logic'
  /** Play was not shown to end. */
  | 'ending'
  /** The rules split heaps, and have no proved period. */
  | 'splits'
  /** An automaton grew too large. */
  | 'size'
  | 'time';

/** Ends an attempt at a proof. `variables` are those of a term that is outside the logic. */
export class ProofAbandoned extends BeanGameError {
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
    return error instanceof ProofAbandoned ? error.obstacle : 'size';
  }
}

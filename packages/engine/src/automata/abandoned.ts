/*
 * A proof may fail to come without anything being wrong. Whatever meets an obstacle throws `ProofAbandoned`, however
 * deep it is, and whoever started the proof turns that back into a value with `orObstacle`.
 */
import { message, type Message } from '@bean-game/messages';
import { BeanGameError, isLimit } from '../support/errors';
import { until, type Work } from '../support/work';
import type { Base } from './digits';

/** What stood in the way of a proof. */
export type Obstacle =
  /** The rules, the claim or the strategy use arithmetic that automata cannot read. */
  | 'logic'
  /** Play was not shown to end. */
  | 'termination'
  /** The rules split heaps, and have no proved period. */
  | 'splits'
  /** The game has a trait that no proof supports. */
  | 'trait'
  /** An automaton grew too large. */
  | 'size'
  | 'time';

export const obstacleMessage = (obstacle: Obstacle): Message => message(`proof.${obstacle}Obstacle`);

/** Ends an attempt at a proof. `variables` is a mask of those in a term that is outside the logic. */
export class ProofAbandoned extends BeanGameError {
  constructor(
    readonly obstacle: Obstacle,
    readonly variables = 0,
  ) {
    super('limit-size', obstacleMessage(obstacle));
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

/** Works in binary or, if that cannot read some term, in Fibonacci base. */
export function* inEitherBase<T>(work: (base: Base) => Work<T>): Work<T> {
  try {
    return yield* work('binary');
  } catch (error) {
    if (!(error instanceof ProofAbandoned) || error.obstacle !== 'logic') throw error;
  }
  return yield* work('fibonacci');
}

export const isObstacle = (result: object | Obstacle): result is Obstacle => typeof result === 'string';

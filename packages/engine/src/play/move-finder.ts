/*
 * Answers "which moves fit what has been chosen so far?" for one position. The moves may be far too many to list, so
 * each question is put to the rules as one more condition, and costs about the same at 10^18 as at 10.
 *
 *   Wythoff at (5, 7)    within(component, pinned([3n]))    gives the moves to (3, 7) and (3, 5)
 *
 * A move's *results* are the new size of each number of its component or, where a heap splits, the parts that it leaves.
 */
import { heapsLeft } from '../game/effects';
import { components, type Component, type Game } from '../game/game';
import { movesBetween, movesLeaving } from '../game/legality';
import {
  allMoves,
  applyMove,
  componentMoves,
  distinct,
  leftBy,
  resultOf,
  type Move,
  type Pins,
} from '../game/moves';
import type { Heaps, Position } from '../game/position';
import type { Rule } from '../game/ruleset';
import { LIMITS } from '../support/limits';
import { collect, drain, mapStream, type Stream, type Work } from '../support/work';
import { add, atLeast, constant, equal, type Condition, type LinearTerm } from '../terms/terms';
import { nextLegalSize, type Direction } from './legal-sizes';

/** An end that is absent is open. */
export interface SizeRange {
  readonly least?: bigint;
  readonly most?: bigint;
}

export interface MoveBounds {
  /** One for each of the first results; `undefined` leaves one free. */
  readonly results?: readonly (SizeRange | undefined)[];
  /** For the sum of all the results. */
  readonly total?: SizeRange;
}

export const exactly = (size: bigint): SizeRange => ({ least: size, most: size });

/** Bounds that fix some results, and leave the rest free. */
export const pinned = (sizes: Pins): MoveBounds => ({
  results: sizes.map((size) => (size === undefined ? undefined : exactly(size))),
});

export class MoveFinder {
  /** The independent games in the position. A move is made in exactly one. */
  readonly components: readonly Component[];

  /** `run` does the work of each question, and may refuse one that takes too long. */
  constructor(
    readonly game: Game,
    readonly position: Position,
    private readonly run: <T>(work: Work<T>) => T = drain,
  ) {
    this.components = components(game, position);
  }

  /** Up to `most` moves, each to a different position. */
  all(most: number): Move[] {
    const moves = writable(allMoves(this.game, this.position));
    const different = distinct(moves, (move) => applyMove(this.position, move));
    return this.run(collect(different, most));
  }

  /** Up to `most` moves of one component that keep within some bounds, each leaving something different. */
  within(component: Component, bounds: MoveBounds, most: number): Move[] {
    const moves = writable(componentMoves(component, (rule) => conditionsOf(bounds, rule)));
    const different = distinct(moves, (move) => [leftBy(move)]);
    return this.run(collect(different, most));
  }

  has(component: Component, bounds: MoveBounds): boolean {
    return this.within(component, bounds, 1).length > 0;
  }

  /** A move that leaves exactly these heaps in a component's place. */
  leaving(component: Component, left: Heaps): Move | undefined {
    return this.first(movesLeaving(component, left));
  }

  /** A move to a position. */
  to(position: Position): Move | undefined {
    return this.first(movesBetween(this.game, this.position, position));
  }

  /** The first size of one result, going from `from` in a direction, that some move with these pins gives. */
  nextSize(
    component: Component,
    pins: Pins,
    slot: number,
    from: bigint,
    direction: Direction,
  ): bigint | undefined {
    return this.run(nextLegalSize(component, pins, slot, from, direction));
  }

  private first(moves: Stream<Move>): Move | undefined {
    return this.run(collect(moves, 1))[0];
  }
}

/** A move that leaves too many copies to write down counts for values, but cannot be played. */
function writable(moves: Stream<Move>): Stream<Move> {
  return mapStream(moves, (move) => (heapsLeft(move) > LIMITS.positionHeaps ? undefined : move));
}

export function conditionsOf({ results = [], total }: MoveBounds, rule: Rule): Condition[] {
  const onEach = results.flatMap((range, slot) => inRange(resultOf(rule, slot), range));
  return total ? [...onEach, ...inRange(add(rule.results), total)] : onEach;
}

function inRange(term: LinearTerm, { least, most }: SizeRange = {}): Condition[] {
  if (least !== undefined && least === most) return [equal(term, constant(least))];
  const conditions: Condition[] = [];
  if (least !== undefined) conditions.push(atLeast(term, constant(least)));
  if (most !== undefined) conditions.push(atLeast(constant(most), term));
  return conditions;
}

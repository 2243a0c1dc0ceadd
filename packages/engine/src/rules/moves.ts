import { mapStream, type Stream } from '../base/work';
import { formatPosition, type Heaps, type Position } from '../notation/position';
import { components, rulesOf, type Component, type Game } from './game';
import { ruleMoves } from './rule-moves';
import type { Rule } from './ruleset';
import { constant, equal, type Condition, type Sum } from './terms';

export interface Move {
  readonly component: Component;
  /** The new size of each heap or, for a split, its parts in the rule's order, empty ones too. */
  readonly results: Heaps;
}

/** Extra conditions on a rule's moves, or `undefined` to leave the rule out. */
export type Wishes = (rule: Rule) => readonly Condition[] | undefined;

/** The heaps that take the component's place. */
export function leftBy({ component, results }: Move): Heaps {
  return results.length > component.heaps.length ? results.filter((heap) => heap > 0n) : results;
}

export function applyMove(position: Position, move: Move): Position {
  const { part, at, heaps } = move.component;
  const after = position[part].slice(0, at).concat(leftBy(move), position[part].slice(at + heaps.length));
  return position.with(part, after.length > 0 ? after : [0n]);
}

/** A component's moves, lazily. One result may come more than once. */
export function* componentMoves(component: Component, wishes: Wishes = () => []): Stream<Move> {
  const ruleset = rulesOf(component);
  for (const [index, rule] of ruleset.rules.entries()) {
    if (index % 64 === 63) yield;
    const conditions = wishes(rule);
    if (!conditions) continue;
    yield* mapStream(ruleMoves(ruleset, rule, component.heaps, conditions), (results) => ({
      component,
      results,
    }));
  }
}

/** Every move of a position, lazily. One result may come more than once. */
export function* allMoves(game: Game, position: Position): Stream<Move> {
  for (const [index, component] of components(game, position).entries()) {
    if (index % 64 === 63) yield;
    yield* componentMoves(component);
  }
}

/** Leaves out all but the first way to reach each position. */
export function* distinct<T>(stream: Iterable<T | undefined>, positionOf: (value: T) => Position): Stream<T> {
  const seen = new Set<string>();
  let count = 0;
  for (const value of stream) {
    if (value === undefined || ++count % 256 === 0) yield;
    if (value !== undefined && seen.size < seen.add(formatPosition(positionOf(value))).size) yield value;
  }
}

/** The positions that one move reaches, each once. */
export function successors(game: Game, position: Position): Stream<Position> {
  const reached = mapStream(allMoves(game, position), (move) => applyMove(position, move));
  return distinct(reached, (each) => each);
}

/** A size for some of a move's results; `undefined` leaves one free. */
export type Pins = readonly (bigint | undefined)[];

/** One of a rule's results. Where heaps split, a part that the rule does not make is empty. */
export const resultOf = ({ results }: Rule, slot: number): Sum => results[slot] ?? constant(0n);

export function pinning(pins: Pins): (rule: Rule) => Condition[] {
  return (rule) =>
    pins.flatMap((pin, slot) => (pin === undefined ? [] : equal(resultOf(rule, slot), constant(pin))));
}

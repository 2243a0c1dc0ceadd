import { mapStream, type Stream } from '../support/work';
import { constant, equal, type Condition, type LinearTerm } from '../terms/terms';
import { components, rulesOf, type Component, type Game } from './game';
import { formatPosition, type Heaps, type Position } from './position';
import { ruleMoves } from './rule-moves';
import type { Rule } from './ruleset';

export interface Move {
  /** What the move removed from the position. */
  readonly component: Component;
  /** The heaps of each component that it left in that place: one, unless it splits. */
  readonly left: readonly Heaps[];
  readonly splits: boolean;
  /** The new size of each heap or, for a split, its parts in the rule's order, empty ones too. */
  readonly results: Heaps;
}

/** Extra conditions on a rule's moves, or `undefined` to leave the rule out. */
export type MoveConstraints = (rule: Rule) => readonly Condition[] | undefined;

/** The components that a rule's results stand for. A split drops its empty parts. */
export function componentsLeft(results: Heaps, splits: boolean): readonly Heaps[] {
  return splits ? results.filter((heap) => heap > 0n).map((heap) => [heap]) : [results];
}

export function makeMove(component: Component, results: Heaps, splits = false): Move {
  return { component, left: componentsLeft(results, splits), splits, results };
}

/** The heaps that take the component's place, in one row. */
export const leftBy = ({ left }: Move): Heaps => (left.length === 1 ? left[0] : left.flat());

export function applyMove(position: Position, move: Move): Position {
  const { part, at, heaps } = move.component;
  const after = position[part].slice(0, at).concat(leftBy(move), position[part].slice(at + heaps.length));
  return position.with(part, after.length > 0 ? after : [0n]);
}

/** A component's moves, lazily. One result may come more than once. */
export function* componentMoves(component: Component, constraints: MoveConstraints = () => []): Stream<Move> {
  const ruleset = rulesOf(component);
  for (const [index, rule] of ruleset.rules.entries()) {
    if (index % 64 === 63) yield;
    const conditions = constraints(rule);
    if (!conditions) continue;
    yield* mapStream(ruleMoves(ruleset, rule, component.heaps, conditions), (results) =>
      makeMove(component, results, rule.splits),
    );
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
    if (value === undefined) {
      yield;
      continue;
    }
    count++;
    if (count % 256 === 0) yield;
    const text = formatPosition(positionOf(value));
    if (seen.has(text)) continue;
    seen.add(text);
    yield value;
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
export const resultOf = ({ results }: Rule, slot: number): LinearTerm => results[slot] ?? constant(0n);

export function pinning(pins: Pins): (rule: Rule) => Condition[] {
  return (rule) =>
    pins.flatMap((pin, slot) => (pin === undefined ? [] : equal(resultOf(rule, slot), constant(pin))));
}

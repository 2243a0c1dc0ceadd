import { LIMITS } from '../support/limits';
import { isPauseDue, mapStream, spend, type Stream } from '../support/work';
import { constant, equal, type Condition, type LinearTerm } from '../terms/terms';
import { anyEffectsOf } from './any-effects';
import { turned } from './coins';
import { effectOf, effectsOf, heapsLeft, writtenOut, type Effect, type MoveConstraints } from './effects';
import { components, rulesOf, unordered, type Component, type Game } from './game';
import { formatPosition, type Heaps, type Position } from './position';
import type { Rule, Ruleset } from './ruleset';

export interface Move extends Effect {
  /** What the move removed from the position. */
  readonly component: Component;
}

/** A move from its results alone. With `splits` they are the parts of one heap. */
export function makeMove(component: Component, results: Heaps, splits = false): Move {
  return { component, ...effectOf({ splits, width: 1, counts: 0 }, results) };
}

/** The heaps that take the component's place, in one row. */
export function leftBy(move: Move): Heaps {
  const left = writtenOut(move);
  return left.length === 1 ? left[0] : left.flat();
}

export function applyMove(position: Position, move: Move): Position {
  const { summand, part, at, heaps } = move.component;
  spend(position.length + position[part].length);
  if (summand.traits.has('tuples')) {
    return [...position.slice(0, part), ...writtenOut(move), ...position.slice(part + 1)];
  }
  const before = position[part];
  const after = summand.traits.has('coins')
    ? turned(before, [...heaps, ...leftBy(move)])
    : before.slice(0, at).concat(leftBy(move), before.slice(at + heaps.length));
  return position.with(part, after.length > 0 ? after : [0n]);
}

/** The positions that some moves reach. One with too many heaps to be written is left out, though it counts for values. */
export function positionsAfter(position: Position, moves: Iterable<Move | undefined>): Stream<Position> {
  const isTooLong = (move: Move): boolean =>
    move.copies !== undefined &&
    BigInt(position.flat().length - move.component.heaps.length) + heapsLeft(move) > LIMITS.positionHeaps;
  return mapStream(moves, (move) => (isTooLong(move) ? undefined : applyMove(position, move)));
}

/** The effects of one component's moves, in a game of any form. */
export function allEffectsOf(ruleset: Ruleset, heaps: Heaps, constraints?: MoveConstraints): Stream<Effect> {
  return (ruleset.pickings.length > 0 ? anyEffectsOf : effectsOf)(ruleset, heaps, constraints);
}

/** A component's moves, lazily. One result may come more than once. */
export function* componentMoves(component: Component, constraints?: MoveConstraints): Stream<Move> {
  for (const effect of allEffectsOf(rulesOf(component), component.heaps, constraints)) {
    yield effect && { component, ...effect };
  }
}

/** Every move of a position, lazily. One result may come more than once. */
export function* allMoves(game: Game, position: Position): Stream<Move> {
  for (const [index, component] of components(game, position).entries()) {
    if (index % 64 === 63) yield;
    yield* componentMoves(component);
  }
}

/** What it costs to make a position's text, and to look it up among others. */
export const stepsToWrite = (text: string): number => 1024 + 8 * text.length;

/** Leaves out all but the first way to reach each position. */
export function* distinct<T>(stream: Iterable<T | undefined>, positionOf: (value: T) => Position): Stream<T> {
  const seen = new Set<string>();
  for (const value of stream) {
    if (value === undefined) {
      yield;
      continue;
    }
    const text = formatPosition(positionOf(value));
    if (isPauseDue(stepsToWrite(text))) yield;
    if (seen.has(text)) continue;
    seen.add(text);
    yield value;
  }
}

/** The positions that one move reaches, each once. */
export function successors(game: Game, position: Position): Stream<Position> {
  const reached = positionsAfter(position, allMoves(game, position));
  return distinct(reached, (each) => unordered(game, each));
}

/** A size for some of a move's results; `undefined` leaves one free. */
export type Pins = readonly (bigint | undefined)[];

/** One of a rule's results. Where heaps split, a part that the rule does not make is empty. */
export const resultOf = ({ results }: Rule, slot: number): LinearTerm => results[slot] ?? constant(0n);

export function pinning(pins: Pins): (rule: Rule) => Condition[] {
  return (rule) =>
    pins.flatMap((pin, slot) => (pin === undefined ? [] : equal(resultOf(rule, slot), constant(pin))));
}

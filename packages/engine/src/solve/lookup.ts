import { unpairedLeft } from '../game/effects';
import type { Component } from '../game/game';
import { movesLeaving } from '../game/legality';
import { componentMoves, type Move } from '../game/moves';
import type { Heaps } from '../game/position';
import { isPauseDue, type Stream } from '../support/work';

/** The values of one component and of all that it can reach. Each function takes what a move leaves in its place. */
export interface Lookup {
  readonly basis: 'table' | 'period';
  /** Every smaller heap has a value too, reached or not. */
  readonly coversSmaller?: boolean;
  /** The value that was asked for. Of several components, only the Grundy value can be known. */
  value(left: readonly Heaps[]): number;
  /** The other values, where the method found them along the way, as it does wherever play can cycle. */
  remoteness?(left: readonly Heaps[]): number;
  grundy?(left: readonly Heaps[]): number;
  /** What a move may leave to reach a value, where that is quicker to find than by trying every move. */
  options?(heaps: Heaps, value: number): Stream<Heaps>;
}

/** The value of each solved position of one component. */
export type Values = (heaps: readonly number[]) => number;

/** Extends the values of single components to what a split leaves, by the nim-sum. */
export function nimSumOf(value: (heaps: Heaps) => number): Lookup['value'] {
  return (left) => left.reduce((sum, heaps) => sum ^ value(heaps), 0);
}

export function lookupOfTable(values: Values): Lookup {
  return { basis: 'table', value: nimSumOf((heaps) => values(heaps.map(Number))) };
}

const STEPS_PER_MOVE = 128;

/** A component's moves to what has a given value in a lookup. */
export function* movesToValue(component: Component, lookup: Lookup, value: number): Stream<Move> {
  if (lookup.options) {
    for (const left of lookup.options(component.heaps, value)) {
      if (left) yield* movesLeaving(component, left);
      else yield;
    }
    return;
  }
  for (const move of componentMoves(component)) {
    if (!move || lookup.value(unpairedLeft(move)) === value) yield move;
    else if (isPauseDue(STEPS_PER_MOVE)) yield;
  }
}

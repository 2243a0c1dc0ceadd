/* What a reader has marked on a board of heaps, on the way to a move. */
import { message, type Message } from '@bean-game/messages';
import { rulesOf, type Component } from '../../game/game';
import type { Move, Pins } from '../../game/moves';
import { BeanGameError } from '../../support/errors';

/** One heap: a number of a component. */
export interface Slot {
  readonly component: Component;
  readonly slot: number;
}

export interface HeapsChoice {
  /** A move is made in one component, so all the marks are in it. */
  readonly component: Component;
  /** For each heap, the pieces that were touched, counted from 0. */
  readonly pieces: readonly (readonly number[])[];
  /** For each heap that was touched, the size that it is to have. Where a heap splits, the size of the first part. */
  readonly sizes: Pins;
  /** Where a row is to break with nothing taken: each is the number of pieces before the break. */
  readonly cuts: readonly number[];
}

/** A choice, and what it comes to. */
export interface Proposal<Choice> {
  readonly choice?: Choice;
  /** The legal moves that the choice may mean, likeliest first. There are none while it is unfinished. */
  readonly moves: readonly Move[];
  /** What to do next. */
  readonly advice?: Message;
}

export type HeapsProposal = Proposal<HeapsChoice>;

export const NOTHING_CHOSEN: HeapsProposal = { moves: [] };
/** No more moves than this are offered side by side. The others can be typed. */
export const MOST_OFFERED = 40;

export const emptyChoice = (component: Component): HeapsChoice => ({
  component,
  pieces: component.heaps.map(() => []),
  sizes: [],
  cuts: [],
});

export const isSameComponent = (a: Component, b: Component): boolean => a.part === b.part && a.at === b.at;

/** How many of a component's numbers are heaps. Its counters come after them. */
export const heapCount = (component: Component): number =>
  component.heaps.length - rulesOf(component).counters.length;

export const refusal = (reason: Message): BeanGameError => new BeanGameError('illegal-move', reason);

export function tooManyTaken(count: number): BeanGameError {
  return refusal(count > 1 ? message('pick.atMost', { most: count - 1 }) : message('pick.noneFromHere'));
}

/** The list with an item added in order or, if it was there, removed. */
export function toggled(list: readonly number[], item: number): number[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item].sort((a, b) => a - b);
}

/** A copy with one item set, which may lie past the end. */
export function withItem<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  const changed = [...list];
  changed[index] = item;
  return changed;
}

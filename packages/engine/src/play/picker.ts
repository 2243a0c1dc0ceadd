/*
 * One way to choose a move in every game, however many moves there are: pick the result, not the rule.
 *
 * A move gives each of its component's *slots* a size. A slot is a heap or, where a heap splits, one of the parts. To
 * *pin* a slot is to fix its size. A *selection* is some pins, with the moves that fit them. If few fit, they are
 * offered; if many do, the reader pins another slot.
 *
 *   Wythoff at (5, 7)        pin (3, _)      two moves fit, and both are offered: (3, 7) and (3, 5)
 *   moore(2) at (3, 5, 6)    pin (1, _, _)   twelve fit: too many, so only (1, 5, 6) is offered
 *                            pin (1, _, 2)   one fits: (1, 5, 2)
 *
 * A pin is one more condition on a rule, so the moves that fit are found without listing the others, even at 10^18.
 * There are three ways to pin: typing a size (`pinExactly`), touching a piece (`touch`), and stepping (`step`).
 */
import { summandOf, type Component, type Game } from '../game/game';
import { componentMoves, distinct, leftBy, pinning, type Move, type Pins } from '../game/moves';
import type { Position } from '../game/position';
import { collect, type Work } from '../support/work';
import { nextLegalSize, snappedSize, type Direction } from './legal-sizes';

const MOST_OFFERED = 6;
const NO_PINS: Pins = [];

export interface Slot {
  readonly component: Component;
  readonly slot: number;
}

export interface Selection {
  readonly component: Component;
  readonly pins: Pins;
  /** The moves that fit the pins. When there are `more`, only the one that leaves the other heaps alone, if it is legal. */
  readonly moves: readonly Move[];
  /** Too many moves fit to offer them all. */
  readonly more: boolean;
}

export type StepResult =
  | { readonly kind: 'selected'; readonly selection: Selection }
  /** The heap is back at its present size, so nothing is selected. */
  | { readonly kind: 'released' }
  /** No move gives a size that way. */
  | { readonly kind: 'blocked' };

/** The slot of a heap, given by its part of the position and its index there. */
export function slotOfHeap(game: Game, position: Position, part: number, heap: number): Slot {
  const summand = summandOf(game, part);
  const heaps = position[part];
  if (summand.traits.has('heapwise')) {
    return { component: { summand, part, at: heap, heaps: [heaps[heap]] }, slot: 0 };
  }
  return { component: { summand, part, at: 0, heaps }, slot: heap };
}

/** Pins a typed size, keeping the earlier pins if some move fits them all. */
export function* pinExactly(at: Slot, size: bigint, earlier?: Selection): Work<Selection | undefined> {
  const besideOthers = yield* pin(at, size, otherPins(at, earlier));
  return besideOthers ?? (yield* pin(at, size, NO_PINS));
}

/**
 * Touching a piece takes it and those after it, so the `before` pieces that stand before it stay. The first of these
 * readings that some move fits is taken:
 *
 *   1. It narrows an earlier selection that still has several moves.
 *   2. The heap splits there.
 *   3. It comes as near as it can, beside the pins of an earlier selection that needs another.
 *   4. It comes as near as it can, in a new selection.
 */
export function* touch(at: Slot, before: bigint, earlier?: Selection): Work<Selection | undefined> {
  const { component, slot } = at;
  const others = otherPins(at, earlier);
  if (earlier && !onlyMove(earlier)) {
    const narrowed = yield* pin(at, before, others);
    if (narrowed) return narrowed;
  }
  if (component.summand.traits.has('splits')) {
    const split = yield* splitAt(component, before);
    if (split) return split;
  }
  if (earlier?.more) {
    const size = yield* snappedSize(component, others, slot, before);
    if (size !== undefined && size < component.heaps[slot]) return yield* pin(at, size, others);
  }
  return yield* pinNear(at, before);
}

/** Moves a slot to its next legal size: beside the earlier pins if it can, and otherwise in a new selection. */
export function* step(at: Slot, direction: Direction, earlier?: Selection): Work<StepResult> {
  const { component, slot } = at;
  const own = ownSelection(at, earlier);
  const present = component.heaps[slot] ?? 0n;
  const shown = (own && settledSize(own, slot)) ?? present;
  const sizeBeside = (pins: Pins): Work<bigint | undefined> =>
    nextLegalSize(component, pins, slot, shown + direction, direction);

  if (own && keepsOtherPins(at, own)) {
    const others = otherPins(at, own);
    const size = yield* sizeBeside(others);
    if (size !== undefined) return stepResult(yield* pin(at, size, others));
  }

  const size = yield* sizeBeside(NO_PINS);
  const isBeyond = (a: bigint, b: bigint): boolean => (direction > 0n ? a > b : a < b);
  const stopsShortOfPresent = size !== undefined && isBeyond(present, size);
  if (isBeyond(present, shown) && !stopsShortOfPresent) return { kind: 'released' };
  return size === undefined ? { kind: 'blocked' } : stepResult(yield* pin(at, size, NO_PINS));
}

function stepResult(selection: Selection | undefined): StepResult {
  return selection ? { kind: 'selected', selection } : { kind: 'blocked' };
}

/** A slot that has only followed from the other pins cannot change beside them. */
function keepsOtherPins(at: Slot, selection: Selection): boolean {
  const hasOthers = otherPins(at, selection).some((size) => size !== undefined);
  const followsFromOthers = selection.pins[at.slot] === undefined && onlyMove(selection) !== undefined;
  return hasOthers && !followsFromOthers;
}

/** A rule may make only the smaller part the first, and then the pieces before the touched one are the second. */
function* splitAt(component: Component, before: bigint): Work<Selection | undefined> {
  const asFirstPart = yield* pin({ component, slot: 0 }, before, NO_PINS);
  return asFirstPart ?? (yield* pin({ component, slot: 1 }, before, NO_PINS));
}

/** Pins the legal size nearest to the one wanted. A heap that no move makes smaller may still grow. */
function* pinNear(at: Slot, wanted: bigint): Work<Selection | undefined> {
  const { component, slot } = at;
  const present = component.heaps[slot];
  let size = yield* snappedSize(component, NO_PINS, slot, wanted);
  if (size === present) size = yield* nextLegalSize(component, NO_PINS, slot, present + 1n, 1n);
  return size === undefined ? undefined : yield* pin(at, size, NO_PINS);
}

/** The selection with one slot pinned beside some others, unless no move fits. */
function* pin({ component, slot }: Slot, size: bigint, others: Pins): Work<Selection | undefined> {
  const pins = withPin(others, slot, size);
  const moves = yield* movesFitting(component, pins, MOST_OFFERED + 1);
  if (moves.length === 0) return undefined;
  if (moves.length <= MOST_OFFERED) return { component, pins, moves, more: false };
  if (component.summand.traits.has('splits')) return { component, pins, moves: [], more: true };
  const restAlone = component.heaps.map((heap, each) => pins[each] ?? heap);
  return { component, pins, moves: yield* movesFitting(component, restAlone, 1), more: true };
}

function movesFitting(component: Component, pins: Pins, most: number): Work<Move[]> {
  const moves = componentMoves(component, pinning(pins));
  const different = distinct(moves, (move) => [leftBy(move)]);
  return collect(different, most);
}

/** The move, if the pins leave no choice. */
function onlyMove({ moves, more }: Selection): Move | undefined {
  return moves.length === 1 && !more ? moves[0] : undefined;
}

/** A slot's size, if it is pinned or follows from the pins. */
function settledSize(selection: Selection, slot: number): bigint | undefined {
  return selection.pins[slot] ?? onlyMove(selection)?.results[slot];
}

/** A move is made in one component, so a selection in another has no bearing on this slot. */
function ownSelection({ component }: Slot, selection: Selection | undefined): Selection | undefined {
  const isOwn = selection?.component.part === component.part && selection.component.at === component.at;
  return isOwn ? selection : undefined;
}

/** The pins of an earlier selection that may stay when this slot is pinned. */
function otherPins(at: Slot, earlier: Selection | undefined): Pins {
  const own = ownSelection(at, earlier);
  return own ? withPin(own.pins, at.slot, undefined) : NO_PINS;
}

function withPin(pins: Pins, slot: number, size: bigint | undefined): Pins {
  const changed = [...pins];
  changed[slot] = size;
  return changed;
}

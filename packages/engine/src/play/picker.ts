import type { Component } from '../game/game';
import { componentMoves, distinct, leftBy, pinning, type Move, type Pins } from '../game/moves';
import { collect, type Work } from '../support/work';
import { nextLegalSize, snappedSize } from './legal-sizes';

/*
 * One way to choose a move in every game: pick the result, not the rule. A reader pins the new size of a heap
 * (or of a part of a split), and then chooses among the few moves that fit, or pins another.
 */

const MOST_OFFERED = 6;

export interface Selection {
  readonly component: Component;
  readonly pins: Pins;
  /** The moves that fit the pins. When there are `more`, only the one that leaves the other heaps alone, if it is legal. */
  readonly moves: readonly Move[];
  readonly more: boolean;
}

/** One result of a component's moves: a heap's new size, or a part of a split. */
export interface Slot {
  readonly component: Component;
  readonly slot: number;
}

const withPin = (pins: Pins, slot: number, size: bigint | undefined): Pins =>
  Object.assign([...pins], { [slot]: size });
const fitting = (component: Component, pins: Pins, most: number): Work<Move[]> =>
  collect(
    distinct(componentMoves(component, pinning(pins)), (move) => [leftBy(move)]),
    most,
  );

function* select(component: Component, pins: Pins): Work<Selection | undefined> {
  const moves = yield* fitting(component, pins, MOST_OFFERED + 1);
  if (moves.length <= MOST_OFFERED)
    return moves.length > 0 ? { component, pins, moves, more: false } : undefined;
  const othersAlone = component.heaps.map((heap, slot) => pins[slot] ?? heap);
  return {
    component,
    pins,
    moves: component.summand.traits.has('splits') ? [] : yield* fitting(component, othersAlone, 1),
    more: true,
  };
}

export const isSameComponent = (a: Component, b: Component): boolean => a.part === b.part && a.at === b.at;

/** The pins of an earlier selection that may stay when this slot is pinned. */
function otherPins({ component, slot }: Slot, earlier: Selection | undefined): Pins {
  return earlier && isSameComponent(earlier.component, component)
    ? withPin(earlier.pins, slot, undefined)
    : [];
}

/** Pins a typed size, keeping the earlier pins if some move fits them all. */
export function* pinExactly(at: Slot, size: bigint, earlier?: Selection): Work<Selection | undefined> {
  const { component, slot } = at;
  return (
    (yield* select(component, withPin(otherPins(at, earlier), slot, size))) ??
    (yield* select(component, withPin([], slot, size)))
  );
}

/** Touching a piece takes it and those after it, or as near to that as the rules allow. `before` pieces stand before it. */
export function* touch(at: Slot, before: bigint, earlier?: Selection): Work<Selection | undefined> {
  const { component, slot } = at;
  const others = otherPins(at, earlier);
  const isOpen = earlier !== undefined && (earlier.more || earlier.moves.length > 1);
  const refined = isOpen ? yield* select(component, withPin(others, slot, before)) : undefined;
  if (refined) return refined;
  // A rule may make only the smaller part the first, and then the touched piece starts the second.
  if (component.summand.traits.has('splits')) {
    const either = (yield* select(component, [before])) ?? (yield* select(component, [undefined, before]));
    if (either) return either;
  }
  const present = component.heaps[slot];
  const besideOthers = earlier?.more ? yield* snappedSize(component, others, slot, before) : undefined;
  if (besideOthers !== undefined && besideOthers < present) {
    return yield* select(component, withPin(others, slot, besideOthers));
  }
  // A heap that no move makes smaller may still grow.
  let size = yield* snappedSize(component, [], slot, before);
  if (size === present) size = yield* nextLegalSize(component, [], slot, present + 1n, 1n);
  return size === undefined ? undefined : yield* select(component, withPin([], slot, size));
}

/** Moves a slot to its next legal size. Stepping back onto the present size gives `null`: nothing is selected. */
export function* step(
  at: Slot,
  direction: 1n | -1n,
  earlier?: Selection,
): Work<Selection | null | undefined> {
  const { component, slot } = at;
  const own = earlier && isSameComponent(earlier.component, component) ? earlier : undefined;
  const present = component.heaps[slot] ?? 0n;
  const shown =
    own?.pins[slot] ??
    (own?.moves.length === 1 && !own.more ? own.moves[0].results[slot] : undefined) ??
    present;
  const others = otherPins(at, own);
  const isRefining =
    others.some((pin) => pin !== undefined) &&
    (own?.more || own?.moves.length !== 1 || own.pins[slot] !== undefined);
  for (const pins of isRefining ? [others, []] : [[]]) {
    const size = yield* nextLegalSize(component, pins, slot, shown + direction, direction);
    const passesPresent =
      (present - shown) * direction > 0n && (size === undefined || (size - present) * direction >= 0n);
    if (passesPresent && pins.length === 0) return null;
    if (size !== undefined) return yield* select(component, withPin(pins, slot, size));
  }
  return undefined;
}

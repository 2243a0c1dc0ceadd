/*
 * What each gesture on a board of heaps means. A gesture takes the choice so far and gives a proposal, or throws a
 * refusal that says why it cannot be added. How a component is picked from depends on what its moves do:
 *
 *   taking      its heaps change size                       touch the pieces that go (taking.ts)
 *   breaking    it is one row, which breaks into parts      touch the pieces that go, or cut it (breaking.ts)
 *   listing     its moves cannot be shown by marking it     touch it, and pick among its moves
 */
import { message } from '@bean-game/messages';
import type { Component } from '../../game/game';
import { applyMove, type Move, type Pins } from '../../game/moves';
import { formatPosition } from '../../game/position';
import type { Trait } from '../../game/traits';
import { range, total } from '../../support/integers';
import type { Direction } from '../legal-sizes';
import { pinned, type MoveFinder } from '../move-finder';
import { cutRow, marksOfBreak, touchInRow } from './breaking';
import {
  emptyChoice,
  heapCount,
  isSameComponent,
  MOST_OFFERED,
  NOTHING_CHOSEN,
  refusal,
  tooManyTaken,
  withItem,
  type HeapsChoice,
  type HeapsProposal,
  type Slot,
} from './choice';
import { completing, growthOptions, releaseHeap, resizeHeap, touchInHeap } from './taking';

/** A heap with more pieces than this is not drawn piece by piece. */
export const MOST_PIECES = 100n;
const ALWAYS_LISTED: readonly Trait[] = ['tuples', 'copies', 'coins'];

/** Whether a move's results are the new sizes of the component's own numbers. */
export const keepsPlaces = ({ summand: { traits } }: Component): boolean =>
  traits.has('any') || !traits.has('splits');

export function pickingOf(finder: MoveFinder, component: Component): 'taking' | 'breaking' | 'listing' {
  if (keepsPlaces(component)) return 'taking';
  if (ALWAYS_LISTED.some((trait) => component.summand.traits.has(trait))) return 'listing';
  const gainsPieces = finder.has(component, { total: { least: component.heaps[0] + 1n } });
  return gainsPieces ? 'listing' : 'breaking';
}

/** Touches a piece, counted from 0. */
export function touchPiece(
  finder: MoveFinder,
  earlier: HeapsChoice | undefined,
  at: Slot,
  piece: number,
): HeapsProposal {
  const { component, slot } = at;
  const picking = pickingOf(finder, component);
  if (picking === 'listing') {
    const isChosen = ownChoice(earlier, component) === earlier;
    return isChosen ? NOTHING_CHOSEN : listed(finder, component, []);
  }
  const choice = continued(earlier, component);
  return picking === 'taking' ? touchInHeap(finder, choice, slot, piece) : touchInRow(finder, choice, piece);
}

/** Touches the gap after `before` pieces of a row. */
export function touchGap(
  finder: MoveFinder,
  earlier: HeapsChoice | undefined,
  at: Slot,
  before: number,
): HeapsProposal {
  return cutRow(finder, continued(earlier, at.component), before);
}

/** Gives a heap a size, or its first part if it splits. A heap that is given its own size is released. */
export function setSize(
  finder: MoveFinder,
  earlier: HeapsChoice | undefined,
  at: Slot,
  size: bigint,
): HeapsProposal {
  const { component, slot } = at;
  const choice = ownChoice(earlier, component);
  const heap = component.heaps[slot];
  if (keepsPlaces(component)) {
    const resized =
      size === heap ? releaseHeap(finder, choice, slot) : resizeHeap(finder, choice, slot, size);
    if (resized) return { ...resized, choice: resized.choice && withLastPieces(resized.choice) };
  } else {
    const sizes = withItem<Pins[number]>([], slot, size);
    if (finder.has(component, pinned(sizes))) return listed(finder, component, sizes);
    if (size === heap) return NOTHING_CHOSEN;
    if (size < heap) throw refusal(message('move.noSuchPart', { heap, wanted: size }));
  }
  const directions = [-1n, 1n] as const;
  const sizes = directions.flatMap(
    (direction) => finder.nextSize(component, [], slot, size, direction) ?? [],
  );
  throw refusal(
    message('move.cannotBecome', { heap, wanted: size, nearest: sizes.filter((each) => each !== heap) }),
  );
}

/** Moves a heap on to its next legal size: beside the rest of the choice if it can. It stops at its own size on the way. */
export function stepSize(
  finder: MoveFinder,
  earlier: HeapsChoice | undefined,
  at: Slot,
  direction: Direction,
): HeapsProposal {
  const { component, slot } = at;
  const { sizes } = ownChoice(earlier, component);
  const heap = component.heaps[slot];
  const shown = sizes[slot] ?? heap;
  const nextBeside = (pins: Pins): bigint | undefined =>
    finder.nextSize(component, pins, slot, shown + direction, direction);
  const size = nextBeside(withItem(sizes, slot, undefined)) ?? nextBeside([]);
  const isBeyond = (a: bigint, b: bigint): boolean => (direction > 0n ? a > b : a < b);
  const reachesOwnSize = isBeyond(heap, shown) && (size === undefined || !isBeyond(heap, size));
  if (reachesOwnSize) return setSize(finder, earlier, at, heap);
  if (size === undefined) throw refusal(message('move.noneFits'));
  return setSize(finder, earlier, at, size);
}

/** Gives a heap the legal size nearest below the one wanted or, failing that, nearest above. */
export function snapSize(
  finder: MoveFinder,
  earlier: HeapsChoice | undefined,
  at: Slot,
  wanted: bigint,
): HeapsProposal {
  const near = (direction: Direction): bigint | undefined =>
    finder.nextSize(at.component, [], at.slot, wanted, direction);
  const size = near(-1n) ?? near(1n);
  if (size === undefined) throw tooManyTaken(1);
  return setSize(finder, earlier, at, size);
}

/** The larger sizes from which the reader may pick for a heap, by touching its empty places. */
export function openSizes(
  finder: MoveFinder,
  choice: HeapsChoice | undefined,
  { component, slot }: Slot,
): bigint[] {
  if (!keepsPlaces(component) || (choice && !isSameComponent(choice.component, component))) return [];
  if (choice?.pieces[slot].length) return [];
  return growthOptions(finder, ownChoice(choice, component), slot);
}

/** The moves that have no piece to touch: a pass, a change of counters alone, or a split of nothing. */
export function untouchableMoves(finder: MoveFinder, components: readonly Component[]): Move[] {
  const moves = components.flatMap((component) => {
    const heaps = component.heaps.slice(0, heapCount(component));
    if (keepsPlaces(component)) return finder.within(component, completing(component, heaps), MOST_OFFERED);
    if (total(heaps) === 0n) return finder.within(component, {}, MOST_OFFERED);
    return component.summand.traits.has('coins') ? [] : (finder.leaving(component, heaps) ?? []);
  });
  const byResult = new Map(moves.map((move) => [formatPosition(applyMove(finder.position, move)), move]));
  return [...byResult.values()].slice(0, MOST_OFFERED);
}

/** The marks that mean a move, for one that was not made by touching: a hint, a typed move or the computer's. */
export function marksOfMove(finder: MoveFinder, move: Move): HeapsChoice {
  const { component, results } = move;
  const picking = pickingOf(finder, component);
  if (picking === 'breaking' && component.heaps[0] <= MOST_PIECES) return marksOfBreak(move);
  if (picking !== 'taking') return emptyChoice(component);
  const sizes = range(heapCount(component)).map((slot) =>
    results[slot] === component.heaps[slot] ? undefined : results[slot],
  );
  return withLastPieces({ ...emptyChoice(component), sizes });
}

/** A heap that shrinks with none of its pieces touched loses its last ones. */
function withLastPieces(choice: HeapsChoice): HeapsChoice {
  const pieces = choice.component.heaps.map((heap, slot) => {
    const touched = choice.pieces[slot];
    const size = choice.sizes[slot] ?? heap;
    if (touched.length > 0 || size >= heap || heap > MOST_PIECES) return touched;
    return range(Number(heap - size)).map((index) => Number(size) + index);
  });
  return { ...choice, pieces };
}

function listed(finder: MoveFinder, component: Component, sizes: Pins): HeapsProposal {
  const moves = finder.within(component, pinned(sizes), MOST_OFFERED + 1);
  if (moves.length === 0) throw tooManyTaken(1);
  const advice = moves.length > MOST_OFFERED ? message('pick.typeTheRest') : undefined;
  return { choice: { ...emptyChoice(component), sizes }, moves: moves.slice(0, MOST_OFFERED), advice };
}

function ownChoice(earlier: HeapsChoice | undefined, component: Component): HeapsChoice {
  return earlier && isSameComponent(earlier.component, component) ? earlier : emptyChoice(component);
}

/** Pieces that were touched are never dropped without a word. */
function continued(earlier: HeapsChoice | undefined, component: Component): HeapsChoice {
  const choice = ownChoice(earlier, component);
  const hasTouched = earlier?.pieces.some((pieces) => pieces.length > 0);
  if (choice === earlier || !hasTouched) return choice;
  throw refusal(message('pick.elsewhere', { isOtherGame: earlier?.component.part !== component.part }));
}

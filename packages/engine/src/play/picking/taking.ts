/*
 * Choosing a move where heaps keep their places, and only change size. Each touched piece goes, so the touches fix the
 * new size of every touched heap. A move *completes* the choice if it gives those sizes and takes from no other heap. It
 * *extends* the choice if it takes at least what was touched. A touch is refused when no move would extend the choice.
 *
 *   the bean game at (19, 20)    touch one on the left     (18, _)    extended by (17, 21), but not complete
 *                                touch another             (17, _)    completed by (17, 21)
 *                                touch one on the right    (17, 19)   refused
 *
 * Where the moves that complete a choice put different amounts on a heap, the reader picks among its empty places.
 */
import { message, type Message } from '@bean-game/messages';
import type { Component } from '../../game/game';
import type { Move, Pins } from '../../game/moves';
import { ascending, range, total } from '../../support/integers';
import { exactly, pinned, type MoveBounds, type MoveFinder } from '../move-finder';
import {
  emptyChoice,
  heapCount,
  MOST_OFFERED,
  NOTHING_CHOSEN,
  refusal,
  toggled,
  tooManyTaken,
  withItem,
  type HeapsChoice,
  type HeapsProposal,
} from './choice';

/** How many moves are looked through for the sizes to which a heap may grow. */
const MOST_LISTED = 200;

export function completing(component: Component, sizes: Pins): MoveBounds {
  const results = range(heapCount(component)).map((slot) => {
    const size = sizes[slot];
    return size === undefined ? { least: component.heaps[slot] } : exactly(size);
  });
  return { results };
}

function extending({ heaps }: Component, sizes: Pins): MoveBounds {
  const results = heaps.map((heap, slot) => {
    const size = sizes[slot];
    if (size === undefined) return undefined;
    return size < heap ? { most: size } : { least: size };
  });
  return { results };
}

/** Chooses a piece, or releases it. */
export function touchInHeap(
  finder: MoveFinder,
  choice: HeapsChoice,
  slot: number,
  piece: number,
): HeapsProposal {
  const { component } = choice;
  const heap = component.heaps[slot];
  const pieces = toggled(choice.pieces[slot], piece);
  const size = pieces.length > 0 ? heap - BigInt(pieces.length) : undefined;
  const next = withSize(choice, slot, size, pieces);
  if (!pieces.includes(piece)) return proposal(finder, next, slot);

  // What was to be put elsewhere gives way, since it may have suited only the smaller take.
  const takesOnly = next.sizes.map((each, index) =>
    each !== undefined && each < component.heaps[index] ? each : undefined,
  );
  const sizes = [next.sizes, takesOnly].find((each) => finder.has(component, extending(component, each)));
  if (sizes) return proposal(finder, { ...next, sizes }, slot);

  const canTakeAlone = finder.has(component, extending(component, withItem<Pins[number]>([], slot, size)));
  if (canTakeAlone) throw refusal(message('pick.notWithTheRest'));
  if (pieces.length > 1) throw tooManyTaken(pieces.length);
  return putMore(finder, choice, slot);
}

/** Touching a heap that can only grow puts more on it. */
function putMore(finder: MoveFinder, choice: HeapsChoice, slot: number): HeapsProposal {
  const { component, sizes } = choice;
  const present = sizes[slot] ?? component.heaps[slot];
  const size = growthOptions(finder, choice, slot).find((each) => each > present) ?? present + 1n;
  const next = withSize(choice, slot, size);
  if (finder.has(component, extending(component, next.sizes))) return proposal(finder, next, slot);
  throw sizes[slot] === undefined ? tooManyTaken(1) : refusal(message('pick.noMoreFits'));
}

/** The larger sizes that a heap may be given, beside what is chosen in the others, in order. */
export function growthOptions(finder: MoveFinder, { component, sizes }: HeapsChoice, slot: number): bigint[] {
  const { results = [] } = completing(component, sizes);
  const grown = withItem(results, slot, { least: component.heaps[slot] + 1n });
  const moves = finder.within(component, { results: grown }, MOST_LISTED);
  return [...new Set(moves.map((move) => move.results[slot]))].sort(ascending);
}

/**
 * Gives a heap a size outright, beside the rest of the choice if some move fits it all. No pieces are touched, so other
 * heaps may lose whatever the rules demand. `undefined` if no move gives that size.
 */
export function resizeHeap(
  finder: MoveFinder,
  choice: HeapsChoice,
  slot: number,
  size: bigint,
): HeapsProposal | undefined {
  const { component } = choice;
  const next = [choice, emptyChoice(component)]
    .map((each) => withSize(each, slot, size))
    .find(({ sizes }) => finder.has(component, pinned(sizes)));
  if (!next) return undefined;
  const exact = proposal(finder, next, slot);
  if (exact.moves.length > 0) return exact;
  const moves = finder.within(component, pinned(next.sizes), 2);
  return moves.length === 1 ? { choice: next, moves } : exact;
}

export function releaseHeap(finder: MoveFinder, choice: HeapsChoice, slot: number): HeapsProposal {
  return proposal(finder, withSize(choice, slot, undefined), slot);
}

function withSize(
  choice: HeapsChoice,
  slot: number,
  size: bigint | undefined,
  pieces: number[] = [],
): HeapsChoice {
  return {
    ...choice,
    sizes: withItem(choice.sizes, slot, size),
    pieces: withItem(choice.pieces, slot, pieces),
  };
}

/** Of the moves that complete the choice, those that put least elsewhere. They differ only in what no piece shows. */
function proposal(finder: MoveFinder, choice: HeapsChoice, slot: number): HeapsProposal {
  const { component, sizes } = choice;
  if (sizes.every((size) => size === undefined)) return NOTHING_CHOSEN;
  const complete = finder.within(component, completing(component, sizes), MOST_LISTED);
  if (complete.length === 0) return { choice, moves: [], advice: whatIsMissing(finder, choice, slot) };
  const heapsAfter = (move: Move): bigint[] => move.results.slice(0, heapCount(component));
  const [least] = complete.map(heapsAfter).sort((a, b) => ascending(total(a), total(b)));
  const moves = complete.filter((move) => heapsAfter(move).join() === least.join());
  const advice = moves.length < complete.length ? message('pick.putWhere') : undefined;
  return { choice, moves: moves.slice(0, MOST_OFFERED), advice };
}

function whatIsMissing(finder: MoveFinder, { component, sizes }: HeapsChoice, slot: number): Message {
  if (finder.has(component, pinned(sizes))) return message('pick.anotherHeap');
  const isTaken = (each: number): boolean => (sizes[each] ?? component.heaps[each]) < component.heaps[each];
  for (const each of [slot, ...sizes.keys()].filter(isTaken)) {
    const size = sizes[each] ?? 0n;
    const next = finder.nextSize(component, withItem(sizes, each, undefined), each, size - 1n, -1n);
    if (next !== undefined) return message('pick.more', { count: size - next, isHere: each === slot });
  }
  return message('pick.unfinished');
}

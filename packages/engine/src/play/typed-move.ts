import { message, type Message } from '@bean-game/messages';
import type { Component, Game } from '../game/game';
import { changes, movesLeaving } from '../game/legality';
import { applyMove, componentMoves, pinning, type Move } from '../game/moves';
import { formatPosition, type Heaps, type Position } from '../game/position';
import { readPosition } from '../notation/read-position';
import { BeanGameError } from '../support/errors';
import { collect, type Work } from '../support/work';
import { nextLegalSize } from './legal-sizes';
import type { Slot } from './picker';

/** The move that reaches a typed position, or a refusal that says why there is none. */
export function* moveTo(game: Game, from: Position, input: unknown): Work<Move> {
  const to = readPosition(game, input);
  const candidates = [...changes(game, from, to)];
  for (const [component, left] of candidates) {
    for (const reading of readings(component, left)) {
      const [move] = yield* collect(movesLeaving(component, reading), 1);
      if (move) return move;
    }
  }
  const reason = yield* whyNotMove(from, to, candidates[0]);
  throw new BeanGameError('illegal-move', message('move.illegal', { from, to, reason }));
}

/** People may keep an emptied row or leave it out, and give the parts of a split in either order. */
function readings(component: Component, left: Heaps): Heaps[] {
  if (!component.summand.traits.has('splits')) return [left];
  const parts = left.filter((heap) => heap > 0n);
  return parts.length > 0 ? [left, parts, parts.toReversed()] : [left, [], [0n]];
}

/** `change` is a component that might have been meant, and what was typed in its place. */
function* whyNotMove(from: Position, to: Position, change?: readonly [Component, Heaps]): Work<Message> {
  if (formatPosition(from) === formatPosition(to)) return message('move.noPassing');
  if (!change) return whyNoComponent(from, to);
  const [component, left] = change;
  const { heaps } = component;
  if (left.length !== heaps.length) return message('move.cannotSplit', { heap: heaps[0], parts: left });

  // The heap that shrank is the likeliest to have been chosen, with the others worked out from it.
  const shrunk = heaps.findIndex((heap, each) => left[each] < heap);
  const slot = shrunk >= 0 ? shrunk : heaps.findIndex((heap, each) => left[each] !== heap);
  const size = left[slot];
  const pins = heaps.map((_, each) => (each === slot ? size : undefined));
  const [move] = yield* collect(componentMoves(component, pinning(pins)), 1);
  if (!move) return yield* whyNotSize({ component, slot }, size);
  return message('move.wouldLeave', { heap: heaps[slot], size, position: applyMove(from, move) });
}

function whyNoComponent(from: Position, to: Position): Message {
  const isSameShape =
    from.length === to.length && from.every((heaps, part) => heaps.length === to[part].length);
  if (!isSameShape) return message('move.giveEveryHeap');
  return message(from.length > 1 ? 'move.oneGameOnly' : 'move.oneHeapOnly');
}

/** For a size that no move gives a heap: the nearest that some move does. */
export function* whyNotSize({ component, slot }: Slot, wanted: bigint): Work<Message> {
  const heap = component.heaps[slot] ?? component.heaps[0];
  const below = yield* nextLegalSize(component, [], slot, wanted, -1n);
  const above = yield* nextLegalSize(component, [], slot, wanted, 1n);
  const nearest = [below, above].filter((size) => size !== undefined).filter((size) => size !== heap);
  if (wanted > heap && nearest.every((size) => size < heap)) return message('move.cannotGrow', { heap });
  return message('move.cannotBecome', { heap, wanted, nearest });
}

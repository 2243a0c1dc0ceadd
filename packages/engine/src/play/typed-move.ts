import type { Component, Game } from '../game/game';
import { changes, movesLeaving } from '../game/legality';
import { applyMove, componentMoves, pinning, type Move } from '../game/moves';
import { formatPosition, type Heaps, type Position } from '../game/position';
import { readPosition } from '../notation/read-position';
import { BeanGameError, shorten } from '../support/errors';
import { collect, type Work } from '../support/work';
import { nextLegalSize } from './legal-sizes';
import type { Slot } from './picker';

/** The move that reaches a typed position, or a refusal that says why there is none. */
export function* moveTo(game: Game, from: Position, input: unknown): Work<Move> {
  const to = readPosition(game, input);
  const candidates = [...changes(game, from, to)];
  for (const [component, left] of candidates) {
    // People may keep an emptied row or leave it out, and give the parts of a split in either order.
    const parts = left.filter((heap) => heap > 0n);
    for (const reading of component.summand.traits.has('splits')
      ? [left, parts, parts.toReversed(), parts.length ? parts : [0n]]
      : [left]) {
      const [move] = yield* collect(movesLeaving(component, reading), 1);
      if (move) return move;
    }
  }
  const refusal = `${shorten(formatPosition(from))} to ${shorten(formatPosition(to))} is not a move.`;
  const isPass = formatPosition(from) === formatPosition(to);
  const reason = isPass ? 'Passing is not allowed.' : yield* whyNot(from, to, candidates[0]);
  throw new BeanGameError('illegal-move', `${refusal} ${reason}`);
}

function* whyNot(from: Position, to: Position, change?: readonly [Component, Heaps]): Work<string> {
  if (!change) {
    const sameShape =
      from.length === to.length && from.every((heaps, part) => heaps.length === to[part].length);
    if (!sameShape) return 'Give the size of every heap that is left, in order, between commas.';
    return `A move changes only one ${from.length > 1 ? 'heap or game of the sum' : 'heap'}.`;
  }
  const [component, left] = change;
  const { heaps } = component;
  if (left.length !== heaps.length)
    return `A heap of ${heaps[0]} cannot be left as ${left.join(' and ') || 'nothing'}.`;
  const shrunk = heaps.findIndex((heap, slot) => left[slot] < heap);
  const slot = shrunk < 0 ? heaps.findIndex((heap, each) => left[each] !== heap) : shrunk;
  const pins = heaps.map((_, each) => (each === slot ? left[slot] : undefined));
  const [move] = yield* collect(componentMoves(component, pinning(pins)), 1);
  if (!move) return yield* whyNotSize({ component, slot }, left[slot]);
  return `A move that takes the ${heaps[slot]} to ${left[slot]} would leave ${shorten(formatPosition(applyMove(from, move)))}.`;
}

/** For a size that no move gives a heap: the nearest that some move does. */
export function* whyNotSize({ component, slot }: Slot, wanted: bigint): Work<string> {
  const present = component.heaps[slot] ?? component.heaps[0];
  const below = yield* nextLegalSize(component, [], slot, wanted, -1n);
  const above = yield* nextLegalSize(component, [], slot, wanted, 1n);
  const nearest = [below, above].filter((size) => size !== undefined).filter((size) => size !== present);
  if (wanted > present && nearest.every((size) => size < present))
    return `No move makes the ${present} larger.`;
  return `The ${present} cannot become ${wanted}${nearest.length > 0 ? `, but it can become ${nearest.join(' or ')}` : ''}.`;
}

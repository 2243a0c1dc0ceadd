import { components, type Component, type Game } from '../game/game';
import { applyMove, componentMoves, pinning, successors, type Move } from '../game/moves';
import type { Position } from '../game/position';
import { total } from '../support/integers';
import { collect, type Work } from '../support/work';
import type { Chance } from './chance';
import { slotsOf, snappedSize } from './legal-sizes';

/** With no more moves than this, they are listed; with more, one is reached by pins. */
const FEW_MOVES = 200;

/** Pins each result in turn, from the slot `first` on, as near as it can get to the size wanted. */
function* moveNear(
  component: Component,
  first: number,
  wanted: (heap: bigint, turn: number) => bigint,
): Work<Move | undefined> {
  const slots = slotsOf(component);
  const pins: (bigint | undefined)[] = [];
  for (let turn = 0; turn < slots; turn++) {
    const slot = (first + turn) % slots;
    const heap = component.heaps[slot] ?? component.heaps[0];
    pins[slot] = yield* snappedSize(component, pins, slot, wanted(heap, turn));
    if (pins[slot] === undefined) return undefined;
  }
  const [move] = yield* collect(componentMoves(component, pinning(pins)), 1);
  return move;
}

export function* randomMove(game: Game, position: Position, chance: Chance): Work<Position | undefined> {
  const few =
    position.flat().length > FEW_MOVES
      ? undefined
      : yield* collect(successors(game, position), FEW_MOVES + 1);
  if (few && few.length <= FEW_MOVES) return chance.pick(few);
  const parts = components(game, position);
  const start = Number(chance.upTo(BigInt(parts.length - 1)));
  for (let turn = 0; turn < parts.length; turn++) {
    const component = parts[(start + turn) % parts.length];
    const first = Number(chance.upTo(BigInt(component.heaps.length - 1)));
    const move = yield* moveNear(component, first, (heap) => chance.upTo(heap));
    if (move) return applyMove(position, move);
    yield;
  }
  return undefined;
}

/** The least change to the largest heap that can move: a lost game then lasts long. */
export function* stallingMove(game: Game, position: Position): Work<Position | undefined> {
  const parts = components(game, position).sort((a, b) => Number(total(b.heaps) - total(a.heaps)));
  for (const component of parts) {
    const largest = component.heaps.findIndex((heap) => component.heaps.every((other) => other <= heap));
    const move = yield* moveNear(component, largest, (heap, turn) =>
      turn === 0 && heap > 0n ? heap - 1n : heap,
    );
    if (move) return applyMove(position, move);
    yield;
  }
  return undefined;
}

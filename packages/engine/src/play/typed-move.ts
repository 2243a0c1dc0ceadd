import { message, type Message } from '@bean-game/messages';
import { nonEmpty } from '../game/any-effects';
import { summandOf, unordered, usualRules, type Component, type Game } from '../game/game';
import { changes, movesLeaving, movesMatching, movesWithHeapsAmong, rearranges } from '../game/legality';
import { applyMove, componentMoves, distinct, pinning, type Move } from '../game/moves';
import { formatPosition, type Heaps, type Position } from '../game/position';
import { parseParts, readPosition } from '../notation/read-position';
import { BeanGameError } from '../support/errors';
import { ascending } from '../support/integers';
import { collect, mapStream, type Work } from '../support/work';
import { nextLegalSize } from './legal-sizes';
import type { Slot } from './picking/choice';
import { moveTaking, parseTake } from './typed-take';

/** The move that was typed, as the position that it reaches or as `take 3`, or a refusal that says why there is none. */
export function* moveTo(game: Game, from: Position, input: unknown): Work<Move> {
  const take = parseTake(input);
  if (take) return yield* moveTaking(game, from, take);
  const byHeaps = game.traits.has('counters') ? yield* moveByHeaps(game, from, input) : undefined;
  if (byHeaps) return byHeaps;
  const to = readPosition(game, input);
  if (rearranges(game)) return yield* rearrangingMove(game, from, to);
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

/** In a game whose moves may leave their parts anywhere. People may give those parts in any order. */
function* rearrangingMove(game: Game, from: Position, to: Position): Work<Move> {
  const inAnyOrder = (position: Position): Position => {
    if (game.traits.has('tuples')) return position.toSorted((a, b) => a.join().localeCompare(b.join()));
    return position.map((heaps, part) =>
      summandOf(game, part).traits.has('copies') ? nonEmpty(heaps).toSorted(ascending) : heaps,
    );
  };
  for (const normalize of [
    (position: Position) => position,
    (position: Position) => inAnyOrder(unordered(game, position)),
  ]) {
    const [move] = yield* collect(movesMatching(game, from, to, normalize), 1);
    if (move) return move;
  }
  const reason = message(formatPosition(from) === formatPosition(to) ? 'move.noPassing' : 'forms.noSuchMove');
  throw new BeanGameError('illegal-move', message('move.illegal', { from, to, reason }));
}

/** The move to a position that is typed without its counters. `undefined` if they are all there. */
function* moveByHeaps(game: Game, from: Position, input: unknown): Work<Move | undefined> {
  const typed = parseParts(game, input);
  const heapCount = (part: number): number | undefined => {
    const { heaps, counters } = usualRules(summandOf(game, part));
    return counters.length > 0 ? heaps.length - counters.length : undefined;
  };
  if (!typed.some((heaps, part) => heaps.length === heapCount(part))) return undefined;
  const isTyped = (position: Position): boolean =>
    position.length === typed.length &&
    typed.every((heaps, part) => {
      const shown = heaps.length === heapCount(part) ? position[part].slice(0, heaps.length) : position[part];
      return shown.join() === heaps.join();
    });
  const candidates = movesWithHeapsAmong(game, from, typed.flat());
  const fitting = mapStream(candidates, (move) => (isTyped(applyMove(from, move)) ? move : undefined));
  const [move, other] = yield* collect(
    distinct(fitting, (each) => applyMove(from, each)),
    2,
  );
  if (other) {
    const [first, second] = [move, other].map((each) => applyMove(from, each));
    throw new BeanGameError('ambiguous', message('forms.whichCounters', { first, second }));
  }
  if (move) return move;
  const reason = message('forms.noSuchMove');
  throw new BeanGameError('illegal-move', message('move.illegal', { from, to: typed, reason }));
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
function* whyNotSize({ component, slot }: Slot, wanted: bigint): Work<Message> {
  const heap = component.heaps[slot] ?? component.heaps[0];
  const below = yield* nextLegalSize(component, [], slot, wanted, -1n);
  const above = yield* nextLegalSize(component, [], slot, wanted, 1n);
  const nearest = [below, above].filter((size) => size !== undefined).filter((size) => size !== heap);
  if (wanted > heap && nearest.every((size) => size < heap)) return message('move.cannotGrow', { heap });
  return message('move.cannotBecome', { heap, wanted, nearest });
}

/* Turns what the rules and the reader's draft say into the plain data that a view draws. */
import {
  summandOf,
  type Game,
  type Move,
  type Piece,
  type Position,
  type Summand,
} from '@bean-game/engine/game';
import {
  currentPosition,
  nextLegalSize,
  slotOfHeap,
  type Match,
  type Selection,
  type Slot,
} from '@bean-game/engine/play';
import { max, memoize } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import type { Draft } from './draft';
import { tryOnMainThread } from './main-thread';
import type { PartLook, Place, Scene } from './views/board-view';

/** Past these, asking how far each heap can grow is not worth the time. */
const MOST_HEAPS_MEASURED = 4;
const LARGEST_MEASURED = 10n ** 30n;

interface SceneInput extends Pick<Scene, 'labels' | 'isOpen' | 'hintedMoves'> {
  readonly match: Match;
  readonly draft: Draft;
  readonly computersMove?: Move;
  /** The author's choice, in place of each game's own. */
  readonly piece?: Piece;
}

export function sceneOf(input: SceneInput): Scene {
  const { match, draft, labels, isOpen, hintedMoves } = input;
  const { game, start } = match;
  const { selection, typing } = draft;
  const parts = roomsAtStart(game)(start).map((room, part): PartLook => {
    const summand = summandOf(game, part);
    const title = summand.title ?? message('board.part', { number: part + 1 });
    return { title, piece: input.piece ?? summand.piece, kind: kindOf(summand), room };
  });
  return {
    start,
    position: currentPosition(match),
    parts,
    labels,
    isOpen,
    chosen: selection ? pinnedSizes(selection) : [],
    typing: typing?.place && { place: typing.place, text: typing.text },
    preview: input.computersMove ?? draft.move,
    lastMove: match.turns.at(-1)?.move,
    hintedMoves,
  };
}

export function placeOf({ component, slot }: Slot): Place {
  const { summand, part, at } = component;
  return summand.traits.has('splits') ? { part, heap: at, row: slot } : { part, heap: at + slot };
}

function pinnedSizes({ component, pins }: Selection): Scene['chosen'] {
  return pins.flatMap((size, slot) =>
    size === undefined ? [] : { place: placeOf({ component, slot }), size },
  );
}

function kindOf({ traits, arity }: Summand): PartLook['kind'] {
  if (traits.has('splits')) return 'splitting';
  return arity === 2 ? 'pair' : 'plain';
}

const roomsAtStart = memoize((game: Game) =>
  memoize((start: Position) => start.map((_, part) => roomOf(game, start, part))),
);

/** The most that a heap of a part holds at the start or after one move. In most games none ever holds more. */
function roomOf(game: Game, start: Position, part: number): bigint {
  const heaps = start[part];
  const largest = heaps.reduce(max);
  const isHeapwise = summandOf(game, part).traits.has('heapwise');
  if (isHeapwise || heaps.length > MOST_HEAPS_MEASURED || largest > LARGEST_MEASURED) return largest;
  // Some rules let a heap grow a long way, and room is not kept for all of that.
  const ceiling = 3n * largest + 9n;
  const grown = heaps.map((_, heap) => {
    const { component, slot } = slotOfHeap(game, start, part, heap);
    return tryOnMainThread(nextLegalSize(component, [], slot, ceiling, -1n)) ?? 0n;
  });
  return grown.reduce(max, largest);
}

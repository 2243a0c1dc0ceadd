import type { Game, Move, Position } from '@bean-game/engine/game';
import {
  moveTo,
  pinExactly,
  slotOfHeap,
  step,
  touch,
  whyNotSize,
  type Direction,
  type Selection,
  type Slot,
} from '@bean-game/engine/play';
import { readWhole } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import { resultOrRefusal, runOnMainThread } from './main-thread';
import type { Intent, Place } from './views/board-view';

/** The move that a reader is putting together, as an immutable value. */
export interface Draft {
  readonly selection?: Selection;
  /** The previewed move, which Confirm makes. */
  readonly move?: Move;
  readonly typing?: Typing;
  /** Why the last thing tried is not a move. */
  readonly refusal?: BeanGameError;
}

interface Typing {
  /** The size field that is being typed in. With none, it is the box for a whole position. */
  readonly place?: Place;
  readonly text: string;
  /** Half-typed text is no mistake yet, so its refusal waits here until the reader confirms. */
  readonly refusal?: BeanGameError;
}

/** The draft after something that the reader did. This is the only place where the board runs the picker. */
export function nextDraft(draft: Draft, intent: Intent, game: Game, position: Position): Draft {
  const slotAt = ({ part, heap, row = 0 }: Place): Slot => {
    const { component, slot } = slotOfHeap(game, position, part, heap);
    return { component, slot: slot + row };
  };
  const { selection } = draft;
  switch (intent.kind) {
    case 'touch':
      return afterPicking(draft, () => touched(slotAt(intent.place), intent.before, selection));
    case 'step':
      return afterPicking(draft, () => stepped(slotAt(intent.place), intent.direction, selection));
    case 'typeSize': {
      const { place, text } = intent;
      return afterTyping({ place, text }, selection, () => sized(slotAt(place), text, selection));
    }
    case 'typePosition': {
      const { text } = intent;
      if (!text) return {};
      return afterTyping({ text }, undefined, () => ({
        move: runOnMainThread(moveTo(game, position, text)),
      }));
    }
    case 'choose':
      return { selection, move: intent.move };
    case 'cancel':
      return {};
  }
}

/** A refused touch or step leaves the earlier choice standing. */
function afterPicking(earlier: Draft, pick: () => Draft): Draft {
  const picked = resultOrRefusal(pick);
  return picked instanceof BeanGameError ? { ...earlier, typing: undefined, refusal: picked } : picked;
}

function afterTyping(typing: Typing, earlier: Selection | undefined, read: () => Draft): Draft {
  const typed = resultOrRefusal(read);
  if (typed instanceof BeanGameError) return { selection: earlier, typing: { ...typing, refusal: typed } };
  return { ...typed, typing };
}

const selected = (selection: Selection): Draft => ({ selection, move: selection.moves[0] });
const noneFits = (): BeanGameError => new BeanGameError('illegal-move', message('move.noneFits'));

function touched(at: Slot, before: bigint, earlier?: Selection): Draft {
  const selection = runOnMainThread(touch(at, before, earlier));
  if (!selection) throw noneFits();
  return selected(selection);
}

function stepped(at: Slot, direction: Direction, earlier?: Selection): Draft {
  const result = runOnMainThread(step(at, direction, earlier));
  if (result.kind === 'blocked') throw noneFits();
  return result.kind === 'selected' ? selected(result.selection) : {};
}

function sized(at: Slot, text: string, earlier?: Selection): Draft {
  const size = readWhole('size', text, 0);
  const selection = runOnMainThread(pinExactly(at, size, earlier));
  if (!selection) throw new BeanGameError('illegal-move', runOnMainThread(whyNotSize(at, size)));
  return selected(selection);
}

import type { Game, Move, Position } from '@bean-game/engine/game';
import {
  moveTo,
  pinExactly,
  step,
  touch,
  whyNotSize,
  type Selection,
  type Slot,
} from '@bean-game/engine/play';
import { readWhole } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { words } from '../words';
import { briefly, orRefusal } from './briefly';

/** The move that a reader is putting together, as an immutable value. */
export interface Draft {
  readonly selection?: Selection;
  /** The previewed one of the selection's moves. */
  readonly move?: Move;
  /** Text that is being typed, in the heap field with this key or in the move box. */
  readonly typing?: { readonly field: string; readonly text: string; readonly refusal?: BeanGameError };
  /** Why the last thing tried is not a move. */
  readonly refusal?: string;
}

export const MOVE_BOX = 'move';
export const fieldKey = ({ component, slot }: Slot): string => `${component.part} ${component.at} ${slot}`;

const noSuchMove = (): BeanGameError => new BeanGameError('illegal-move', words.board.noSuchMove);

function selecting(earlier: Draft, select: () => Selection | null | undefined): Draft {
  const selection = orRefusal(select) ?? undefined;
  if (selection instanceof BeanGameError)
    return { ...earlier, typing: undefined, refusal: selection.message };
  return { selection, move: selection?.moves[0] };
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw noSuchMove();
  return value;
}

export function touched(draft: Draft, at: Slot, before: bigint): Draft {
  return selecting(draft, () => found(briefly(touch(at, before, draft.selection))));
}

export function stepped(draft: Draft, at: Slot, direction: 1n | -1n): Draft {
  return selecting(draft, () => found(briefly(step(at, direction, draft.selection))));
}

/** Half-typed text is no mistake yet, so its refusal waits until the reader confirms. */
function typing(earlier: Draft, field: string, text: string, read: () => Draft): Draft {
  const draft = orRefusal(read);
  if (!(draft instanceof BeanGameError)) return { ...draft, typing: { field, text } };
  return { selection: earlier.selection, typing: { field, text, refusal: draft } };
}

export function typedSize(draft: Draft, at: Slot, text: string): Draft {
  return typing(draft, fieldKey(at), text, () => {
    const size = readWhole('size', text, 0);
    const selection = briefly(pinExactly(at, size, draft.selection));
    if (!selection) throw new BeanGameError('illegal-move', briefly(whyNotSize(at, size)));
    return { selection, move: selection.moves[0] };
  });
}

export function typedPosition(game: Game, position: Position, text: string): Draft {
  return typing({}, MOVE_BOX, text, () => ({ move: briefly(moveTo(game, position, text)) }));
}

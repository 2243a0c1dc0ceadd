/*
 * A view draws a scene, and says what the reader did. It knows no rules, and changes nothing itself:
 *
 *   match and draft  --sceneOf-->  Scene  --view-->  Intent  --nextDraft-->  draft
 */
import type { Move, Piece, Position } from '@bean-game/engine/game';
import type { Direction } from '@bean-game/engine/play';
import type { Message } from '@bean-game/messages';
import type { CSSResultGroup, TemplateResult } from 'lit';

export interface BoardView {
  readonly styles: CSSResultGroup;
  render(scene: Scene, send: Send): TemplateResult;
  /** Called once the scene is in the page, to animate the difference from the one before. */
  rendered(root: ParentNode, scene: Scene, before: Scene | undefined): void;
}

export interface Scene {
  /** The same object throughout a match. */
  readonly start: Position;
  readonly position: Position;
  /** One for each part of the position. */
  readonly parts: readonly PartLook[];
  /** The author's names for the heaps, counting through all the parts. */
  readonly labels: readonly string[];
  /** The reader may move. */
  readonly isOpen: boolean;
  /** The sizes that the reader has chosen so far. */
  readonly chosen: readonly { readonly place: Place; readonly size: bigint }[];
  /** Text that is being typed as a size. */
  readonly typing?: { readonly place: Place; readonly text: string };
  /** The reader's or the computer's move, shown before it is made. */
  readonly preview?: Move;
  readonly lastMove?: Move;
  readonly hintedMoves: readonly Move[];
}

export interface PartLook {
  readonly title: Message;
  readonly piece: Piece;
  /** Heaps that may split, two that always belong together, or any others. */
  readonly kind: 'splitting' | 'pair' | 'plain';
  /** The most that a heap is expected to hold, so that the board need not grow. */
  readonly room: bigint;
}

/** Where a size is shown: at a heap of a part of the position, or at one of the rows that the heap is to split into. */
export interface Place {
  readonly part: number;
  readonly heap: number;
  /** Counted from 0, which is the heap's own place and the default. */
  readonly row?: number;
}

export type Intent =
  /** A piece was touched, with `before` pieces before it in its heap. */
  | { readonly kind: 'touch'; readonly place: Place; readonly before: bigint }
  | { readonly kind: 'step'; readonly place: Place; readonly direction: Direction }
  | { readonly kind: 'typeSize'; readonly place: Place; readonly text: string }
  | { readonly kind: 'typePosition'; readonly text: string }
  /** One of the moves on offer was chosen. */
  | { readonly kind: 'choose'; readonly move: Move }
  | { readonly kind: 'cancel' };

export type Send = (intent: Intent) => void;

export function isSamePlace(a: Place, b: Place): boolean {
  return a.part === b.part && a.heap === b.heap && (a.row ?? 0) === (b.row ?? 0);
}

export function chosenSize({ chosen }: Scene, place: Place): bigint | undefined {
  return chosen.find((each) => isSamePlace(each.place, place))?.size;
}

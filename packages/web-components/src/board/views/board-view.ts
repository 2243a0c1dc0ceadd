/*
 * A view draws a position, and turns gestures into moves. It knows no game's name and no rules: it asks the scene's
 * `moves` which moves fit what the reader has chosen so far. It keeps no state and changes nothing itself:
 *
 *   board  --Scene-->  view  --Actions-->  board
 *
 * The board draws everything around it: the rules, the players, the felt, the status, the main button and the review.
 * The board also plays the previewed move on Enter in a text field, and clears the choice on Escape.
 *
 * `Choice` is whatever a view needs to remember of an unfinished move, as an immutable value. The board holds it, hands
 * it back in each scene, and drops it when the position changes.
 */
import type { Game, Move, Position } from '@bean-game/engine/game';
import type { MoveFinder, PlayerName, Proposal } from '@bean-game/engine/play';
import type { Message } from '@bean-game/messages';
import type { CSSResultGroup, TemplateResult } from 'lit';

/** What `piece` may say. A view that cannot draw one uses its own. */
export const PIECES = ['bean', 'coin', 'pin', 'queen', 'rook', 'king'] as const;
export type PieceName = (typeof PIECES)[number];

export interface BoardView<Choice = unknown> {
  /**
   * All views share one shadow root, so keep selectors under a class of the view's own. Draw what is chosen or
   * previewed in `--mark`, which a review turns to the colour of a slip, and the last move in `--last`.
   */
  readonly styles: CSSResultGroup;
  /** Whether it can draw, and play, every position that the game may reach from this start. */
  fits(game: Game, start: Position): boolean;
  /** Give each piece the part `piece`. Every move must be within reach of the keyboard too. */
  render(scene: Scene<Choice>, actions: Actions<Choice>): TemplateResult;
  /** Called once the scene is in the page, to animate the difference from the one before. */
  rendered?(root: ShadowRoot, scene: Scene<Choice>, before: Scene<Choice> | undefined): void;
  /** How to move, in a few words: "Tap where to go." */
  prompt(scene: Scene<Choice>): Message;
  /** A move from `setting.position`, in words. */
  words(move: Move, setting: Setting): MoveWords;
  /** Moves that no gesture can make, such as a pass. The board offers a button for each. */
  otherMoves?(scene: Scene<Choice>): readonly Move[];
  /** Who wins, where the view can do better than "whoever cannot move". `setting` is at the start. */
  goal?(setting: Setting): Message | undefined;
  /** Why the game is over, where the view can do better than "no move is left". `who` made the last move. */
  ending?(setting: Setting, who: PlayerName): Message | undefined;
}

/** A position, and what is needed to draw it and speak of it. */
export interface Setting {
  readonly game: Game;
  /** The same object throughout a match. Size the drawing by it, so that the board keeps its height. */
  readonly start: Position;
  readonly position: Position;
  /** The legal moves from `position`. A question that takes too long throws a `BeanGameError`. */
  readonly moves: MoveFinder;
  /** Names for the numbers of the position, counting through all its parts. Any may be missing or empty. */
  readonly labels: readonly string[];
  /** The language of the author's words, such as the labels. */
  readonly language?: string;
  /** The author's choice, in place of the game's own. */
  readonly piece?: PieceName;
}

export interface Scene<Choice = unknown> extends Setting {
  /** The reader may move. */
  readonly isOpen: boolean;
  /** A small picture, as in a quiz: nothing in it takes the focus, moves or answers a touch. */
  readonly isStill: boolean;
  readonly choice?: Choice;
  /** The text of the field that is being typed in. */
  readonly typing?: { readonly field: string; readonly text: string };
  /** A move that is shown but not yet made. With no `choice`, it is typed, hinted, reviewed or the computer's. */
  readonly preview?: Move;
  /** The move that a click would choose where the mouse is. */
  readonly hovered?: Move;
  /** The move that led here, which stays marked. */
  readonly last?: { readonly move: Move; readonly from: Position };
  /** Some winning moves, when the reader is to be shown them. */
  readonly hinted: readonly Move[];
}

/** What a gesture makes of the choice so far. If it cannot be added, this throws a `BeanGameError` that says why. */
export type Gesture<Choice> = (choice: Choice | undefined) => Proposal<Choice>;

/** Each does nothing unless the scene is open. */
export interface Actions<Choice = unknown> {
  /**
   * The proposal's first move is previewed and goes on the main button, and any others are offered beside it. A refusal
   * is shown, and leaves the earlier choice standing.
   */
  choose(gesture: Gesture<Choice>): void;
  /** The same for text in a field of the view's own. Half-typed text is no mistake, so a refusal waits for Enter. */
  type(field: string, text: string, gesture: Gesture<Choice>): void;
  /** Makes a move at once, where a gesture can mean only one. */
  play(move: Move): void;
  /** Sets the scene's `hovered`. */
  hover(move: Move | undefined): void;
}

export interface MoveWords {
  /** For the main button, where the board shows the rest: "Take 2". It has no full stop. */
  readonly action: Message;
  /** For a hint or a review, if it needs more: "Take 2 from the top row". */
  readonly inFull?: Message;
  /** A whole sentence: "The computer took 2 from the top row." */
  report(who: PlayerName): Message;
}

/*
 * Runs a match for any front end. It draws nothing, waits for nothing and starts no work of its own, since a page and
 * a terminal do those differently. A front end goes round this loop:
 *
 *   run findResult()             and, if there is a result, finish()
 *   on the computer's turn       ask the question `reply` with replyRequest(...), and take the position that it gives
 *   on a person's turn           take a position from them, or undo() or restart()
 *   run findMove(position)       and makeMove(...) with it
 */
import { checkChoicesFrom } from '../catalogue/unbounded-choices';
import type { Game } from '../game/game';
import type { Move } from '../game/moves';
import { formatPosition, type Position } from '../game/position';
import { BeanGameError } from '../support/errors';
import { drain, type Work } from '../support/work';
import {
  currentPosition,
  playerToMove,
  resultOfMatch,
  withMove,
  withoutLastMove,
  type Match,
  type MatchResult,
  type Player,
  type Turn,
} from './match';
import type { ReplyNote, ReplyRequest } from './reply';
import { formatSavedMatch, parseSavedMatch } from './saved-match';
import { moverAt, nameAt, type Mover, type PlayerName, type Seating } from './seating';
import { moveTo } from './typed-move';

export interface MatchSetup {
  readonly game: Game;
  readonly start: Position;
  readonly seating: Seating;
  /** The person has already beaten the computer from this start. */
  readonly hasWon?: boolean;
}

/** How the computer plays. With no seed, it plays differently in each match. */
export interface ComputerStyle extends Pick<ReplyRequest, 'opponent' | 'skill'> {
  readonly seed?: string;
}

/** A turn in the form that events and JSON give it. */
export interface TurnRecord {
  readonly player: Player;
  readonly by: Mover;
  readonly from: string;
  readonly to: string;
}

/** Both are `null` for a draw. */
export interface ResultRecord {
  readonly winner: Player | null;
  readonly by: Mover | null;
}

/** All that holds for one position, and is replaced with it. */
interface Moment {
  readonly match: Match;
  readonly result: MatchResult | null;
  readonly note?: ReplyNote;
}

const randomSeed = (): string => String(Math.random());

export class MatchController {
  /** It may change in the middle of a match. */
  seating: Seating;

  private moment: Moment;
  private won: boolean;
  private ownSeed = randomSeed();

  /** Refuses rules that would soon fail in play. */
  constructor({ game, start, seating, hasWon = false }: MatchSetup) {
    checkChoicesFrom(game, start);
    this.seating = seating;
    this.moment = { match: { game, start, turns: [] }, result: null };
    this.won = hasWon;
  }

  /** A new value after every change. */
  get match(): Match {
    return this.moment.match;
  }

  get position(): Position {
    return currentPosition(this.match);
  }

  /** `null` until `findResult` has found the match to be over. */
  get result(): MatchResult | null {
    return this.moment.result;
  }

  /** What the computer said of the move that led here. */
  get note(): ReplyNote | undefined {
    return this.moment.note;
  }

  get playerToMove(): Player {
    return playerToMove(this.match);
  }

  /** Who is awaited: nobody, once the match is over. */
  get awaited(): Mover | undefined {
    return this.result ? undefined : this.moverOf(this.playerToMove);
  }

  get canUndo(): boolean {
    return this.lastHumanTurn !== undefined;
  }

  get history(): TurnRecord[] {
    return this.match.turns.map((turn) => this.recordOf(turn));
  }

  /** Whether the person has beaten the computer, in this match or an earlier one. */
  get hasWon(): boolean {
    return this.won;
  }

  /** Only play against the computer is scored. */
  get score(): { readonly score: number; readonly total: number } | undefined {
    return this.seating.hasComputer ? { score: this.won ? 1 : 0, total: 1 } : undefined;
  }

  moverOf(player: Player): Mover {
    return moverAt(this.seating, player);
  }

  nameOf(player: Player): PlayerName {
    return nameAt(this.seating, player);
  }

  /** What to ask for the computer's move, if it is the computer's turn. */
  replyRequest({ opponent, skill, seed = this.ownSeed }: ComputerStyle): ReplyRequest | undefined {
    if (this.awaited !== 'computer') return undefined;
    const { game, turns } = this.match;
    const last = turns.at(-1);
    const previous = last && formatPosition(last.from);
    return { game: game.text, position: formatPosition(this.position), previous, opponent, skill, seed };
  }

  /** The move from here to a position, or a refusal that says why there is none. */
  findMove(to: unknown): Work<Move> {
    return moveTo(this.match.game, this.position, to);
  }

  /** Run after every change. Under some rules, finding out whether any move is left is long work. */
  *findResult(): Work<MatchResult | null> {
    const { match } = this;
    const result = yield* resultOfMatch(match);
    if (this.match === match) this.moment = { ...this.moment, result };
    return result;
  }

  /** Makes a legal move for the player whose turn it is. */
  makeMove(move: Move, note?: ReplyNote): TurnRecord {
    this.goTo(withMove(this.match, move), note);
    const { turns } = this.match;
    return this.recordOf(turns[turns.length - 1]);
  }

  /** Counts the result towards the score, and gives it. `undefined` while the match goes on. */
  finish(): ResultRecord | undefined {
    if (!this.result) return undefined;
    const { winner } = this.result;
    const by = winner && this.moverOf(winner);
    if (this.seating.hasComputer && by === 'human') this.won = true;
    return { winner, by };
  }

  /** Takes back a person's last move, and the computer's reply to it. */
  undo(): void {
    const last = this.lastHumanTurn;
    if (last) this.goTo(withoutLastMove(this.match, last.player));
  }

  restart(): void {
    this.goTo({ ...this.match, turns: [] });
  }

  save(): string {
    const path = this.match.turns.map(({ to }) => formatPosition(to));
    return formatSavedMatch({ hasWon: this.won, first: this.moverOf(1), path });
  }

  /**
   * Takes up what `save` gave, with `run` doing the work of checking each move. Text that does not fit this game from
   * its start changes nothing, and gives false.
   */
  restore(text: string, run: (work: Work<Move>) => Move = drain): boolean {
    const saved = parseSavedMatch(text);
    if (!saved) return false;
    let match: Match = { ...this.match, turns: [] };
    try {
      for (const to of saved.path) {
        const move = run(moveTo(match.game, currentPosition(match), to));
        match = withMove(match, move);
      }
    } catch (error) {
      if (error instanceof BeanGameError) return false;
      throw error;
    }
    this.won = saved.hasWon;
    this.seating = { ...this.seating, first: saved.first };
    this.goTo(match);
    return true;
  }

  private get lastHumanTurn(): Turn | undefined {
    return this.match.turns.findLast(({ player }) => this.moverOf(player) === 'human');
  }

  private recordOf({ player, from, to }: Turn): TurnRecord {
    return { player, by: this.moverOf(player), from: formatPosition(from), to: formatPosition(to) };
  }

  private goTo(match: Match, note?: ReplyNote): void {
    this.moment = { match, result: null, note };
    if (match.turns.length === 0) this.ownSeed = randomSeed();
  }
}

import { formatPosition, readPosition, startOf, type Move, type PositionInput } from '@bean-game/engine/game';
import * as matches from '@bean-game/engine/play';
import {
  moveTo,
  OPPONENTS,
  readSkill,
  type Match,
  type MatchResult,
  type Player,
  type Reply,
  type Turn,
} from '@bean-game/engine/play';
import { readWord } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { BeanElement } from '../shared/bean-element';
import { publishBoard } from '../shared/boards';
import { emit, type BeanMove, type Mover } from '../shared/events';
import { numeric, positionText, setting, text } from '../shared/setting';
import { words } from '../words';
import { briefly, orRefusal, quietly } from './briefly';
import { Computer } from './computer';
import type { Draft } from './draft';
import { formatSaved, parseSaved } from './saved-match';

/** The board without its look: the match, whose turn it is, the methods and the events. */
export abstract class MatchElement extends BeanElement {
  static override properties = { state: { noAccessor: true } };

  /** The starting position; each named game has a default. */
  @setting(positionText) position?: PositionInput | number;
  /** `perfect`, `random`, `mirror` or `human`. */
  @setting(text, 'perfect') opponent!: string;
  /** From 0 to 1: how often `perfect` plays its best move. */
  @setting(numeric, 1) skill!: number | string;
  /** Who moves first: `human` or `computer`. */
  @setting(text, 'human') first!: string;
  /** Makes the computer's choices repeatable. */
  @setting(text) seed?: string | number;

  protected match?: Match;
  protected ending: MatchResult | null = null;
  protected draft: Draft = {};
  /** What the computer said of its last move. */
  protected note: Reply['note'];
  protected readonly computer = new Computer(this, (move, note) => this.makeMove(move, note));

  private matchKey?: string;
  private exerciseKey?: string;
  private hasWon = false;
  private ownSeed = '';
  private unreadState?: string;

  /** The present position; empty while an attribute has a mistake. */
  get current(): string {
    const match = this.soundMatch();
    return match ? formatPosition(matches.currentPosition(match)) : '';
  }

  /** The moves so far, each as the detail of its `bean-move`. */
  get history(): BeanMove[] {
    return this.soundMatch()?.turns.map((turn) => this.describe(turn)) ?? [];
  }

  /** A short text that holds the match so far, and whether the reader has won one. */
  get state(): string {
    const match = this.soundMatch();
    return match
      ? formatSaved({ hasWon: this.hasWon, computerStarts: this.by(1) === 'computer', match })
      : '';
  }

  set state(text: string) {
    this.unreadState = String(text);
    this.requestUpdate();
  }

  /** Makes the reader's move to a position. An illegal move changes nothing, and is answered with the reason. */
  play(position: PositionInput | number): { legal: true } | { legal: false; reason: string } {
    const move = orRefusal(() => {
      const match = this.readMatch();
      if (!this.isHumanTurn(match))
        throw new BeanGameError('illegal-move', this.ending ? words.board.over : words.board.wait);
      return briefly(moveTo(match.game, matches.currentPosition(match), positionText(position)));
    });
    if (move instanceof BeanGameError) {
      this.refuse(move);
      return { legal: false, reason: move.message };
    }
    this.makeMove(move);
    return { legal: true };
  }

  /** Takes back the reader's last move, and the computer's reply to it. */
  undo(): void {
    const match = this.soundMatch();
    const last = match?.turns.findLast(({ player }) => this.by(player) === 'human');
    if (match && last) this.show(matches.withoutLastMove(match, last.player));
  }

  /** Starts again. */
  reset(): void {
    const match = this.soundMatch();
    if (match) this.show({ ...match, turns: [] });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.publish();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.publish();
  }

  protected by(player: Player): Mover {
    const computerStarts = /computer/i.test(this.first);
    return !/human/i.test(this.opponent) && computerStarts === (player === 1) ? 'computer' : 'human';
  }

  protected isHumanTurn(match: Match): boolean {
    return !this.ending && this.by(matches.playerToMove(match)) === 'human';
  }

  /** The match, started afresh if an attribute that defines it has changed. */
  protected readMatch(): Match {
    readWord('first player', this.first, ['human', 'computer']);
    const game = this.readGame();
    const exercise = `${game.text}\n${this.position}`;
    const key = (): string => `${exercise}\n${this.first.trim().toLowerCase()}`;
    let { match } = this;
    if (!match || key() !== this.matchKey) {
      const start = readPosition(
        game,
        String(this.position ?? '').trim() ? this.position : formatPosition(startOf(game)),
      );
      this.hasWon &&= exercise === this.exerciseKey;
      [this.matchKey, this.exerciseKey] = [key(), exercise];
      this.show((match = { game, start, turns: [] }));
    }
    const saved = this.unreadState === undefined ? undefined : parseSaved(this.unreadState, match);
    this.unreadState = undefined;
    if (!saved) return this.match ?? match;
    this.hasWon = saved.hasWon;
    this.first = saved.computerStarts ? 'computer' : 'human';
    this.matchKey = key();
    this.show(saved.match);
    return saved.match;
  }

  /** Lets the computer move if it is its turn. */
  protected prompt(match: Match): void {
    const opponent = readWord('opponent', this.opponent, OPPONENTS);
    const [skill, seed] = [readSkill(this.skill), String(this.seed ?? this.ownSeed)];
    const isWaiting = opponent === 'human' || this.ending || this.isHumanTurn(match) || !this.isConnected;
    this.computer.consider(match, isWaiting ? undefined : { opponent, skill, seed });
  }

  protected makeMove(move: Move, note?: Reply['note']): void {
    const match = matches.withMove(this.readMatch(), move);
    this.show(match, () => emit(this, 'bean-move', this.describe(match.turns[match.turns.length - 1])));
    // A listener may have undone the move already.
    if (this.match !== match) return;
    this.note = note;
    if (!this.ending) return;
    const { winner } = this.ending;
    const by = winner && this.by(winner);
    const isScored = this.by(1) !== this.by(2);
    this.hasWon ||= isScored && by === 'human';
    emit(this, 'bean-end', { winner, by });
    if (isScored) emit(this, 'bean-score', { score: Number(this.hasWon), total: 1 });
  }

  protected refuse({ code, message }: BeanGameError): void {
    this.draft = { ...this.draft, refusal: message };
    this.requestUpdate();
    emit(this, 'bean-error', { code, message });
  }

  private soundMatch(): Match | undefined {
    return quietly(() => this.readMatch());
  }

  private describe({ player, from, to }: Turn): BeanMove {
    return { player, by: this.by(player), from: formatPosition(from), to: formatPosition(to) };
  }

  /** Every change of the match comes through here, so no draft or reply outlives the position that it was for. */
  private show(match: Match, announce?: () => void): void {
    const isFirst = !this.match;
    this.computer.stop();
    this.match = match;
    this.ending = quietly(() => briefly(matches.resultOfMatch(match))) ?? null;
    this.draft = {};
    this.note = undefined;
    if (match.turns.length === 0) this.ownSeed = String(Math.random());
    this.requestUpdate();
    this.publish();
    announce?.();
    if (!isFirst && this.match === match)
      emit(this, 'bean-change', { position: formatPosition(matches.currentPosition(match)) });
  }

  private publish(): void {
    const { match } = this;
    publishBoard(
      this,
      match && { game: match.game.text, path: matches.positionsOf(match).map(formatPosition) },
    );
  }
}

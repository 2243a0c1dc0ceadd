import type { Outcome } from '@bean-game/engine';
import { applyMove, formatPosition, type Move } from '@bean-game/engine/game';
import { currentPosition, moveTo, positionsOf, type Match, type Player } from '@bean-game/engine/play';
import type { ReactiveElement } from 'lit';
import { SolverTask } from '../shared/solver-task';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { briefly, quietly } from './briefly';

const MOST_MARKED = 8;
/** What a move must leave to keep each outcome. */
const KEEPS = { winning: 'losing', losing: 'winning', draw: 'draw' } as const;

/** Hints during a match, and a review after it. It asks nothing, and gives nothing away, unless it is told to. */
export class Coach {
  message = '';
  winningMoves: readonly Move[] = [];
  /** In a review: the outcome of each position so far, and the index of the turn that settled the result. */
  outcomes: readonly (Outcome | null)[] = [];
  slip = -1;

  private readonly position: SolverTask<'movesWithOutcomes'>;
  private readonly others: SolverTask<'outcomes'>;

  constructor(host: ReactiveElement) {
    this.position = new SolverTask(host, 'movesWithOutcomes');
    this.others = new SolverTask(host, 'outcomes');
  }

  rest(): void {
    this.position.forget();
    this.others.forget();
    this.say('');
  }

  /** Says what wins from here or, given a previewed move, what that move is worth. */
  advise(match: Match, preview?: Move): void {
    const [game, position] = [match.game, currentPosition(match)];
    this.position.ask({ game: game.text, position, most: MOST_MARKED });
    this.others.ask(preview && { game: game.text, positions: [applyMove(position, preview)] });
    const { answer } = this.position;
    const wins =
      answer?.moves
        .filter(({ outcome }) => outcome === 'losing')
        .map((move) => formatPosition(move.position)) ?? [];
    const worth = this.others.answer?.[0].outcome;
    if (preview) this.say(worth ? words.board.worth[worth] : '');
    else this.say(answer ? words.board.advice(answer.outcome, shownPosition(wins[0] ?? '')) : '');
    this.winningMoves = wins.flatMap((to) => quietly(() => briefly(moveTo(game, position, to))) ?? []);
  }

  review(match: Match, nameOf: (player: Player) => string): void {
    const positions = positionsOf(match);
    const path = positions.map(formatPosition);
    this.others.ask({ game: match.game.text, positions: positions.toReversed() });
    const outcomes = this.others.answer?.map(({ outcome }) => outcome).reverse() ?? [];
    const slip = match.turns.findLastIndex((_, turn) => {
      const [before, after] = outcomes.slice(turn);
      return before && after && KEEPS[before] !== after;
    });
    this.position.ask(slip < 0 ? undefined : { game: match.game.text, position: positions[slip], most: 1 });
    const better = this.position.answer;
    if (slip < 0) this.say(outcomes.length > 0 ? words.board.noSlip(outcomes[0]) : '');
    else {
      const decided = words.board.slip(
        slip + 1,
        nameOf(match.turns[slip].player),
        shownPosition(path[slip]),
        shownPosition(path[slip + 1]),
      );
      this.say(
        `${decided} ${better?.outcome === 'winning' ? words.board.advice('winning', shownPosition(formatPosition(better.moves[0].position))) : ''}`,
      );
    }
    this.outcomes = outcomes;
    this.slip = slip;
  }

  private say(message: string): void {
    this.message = message;
    this.winningMoves = this.outcomes = [];
    this.slip = -1;
  }
}

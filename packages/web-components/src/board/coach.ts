import type { Outcome } from '@bean-game/engine';
import { applyMove, formatPosition, type Game, type Move, type Position } from '@bean-game/engine/game';
import { currentPosition, moveTo, positionsOf, type Match } from '@bean-game/engine/play';
import { reviewMatch, type MovesWithOutcomes, type Review } from '@bean-game/engine/teach';
import type { ReactiveElement } from 'lit';
import { SolverTask } from '../shared/solver-task';
import { tryOnMainThread } from './main-thread';

const MOST_MARKED = 8;

export interface Hint {
  readonly outcome: Outcome | null;
  /** Some of the winning moves. */
  readonly moves: readonly Move[];
}

export interface ShownReview extends Review {
  /** A winning move that could have been made in place of the slip. */
  readonly better?: Move;
}

/** What the coach has found out so far. */
export interface Coaching {
  readonly hint?: Hint;
  /** The outcome of the position that the previewed move leaves. */
  readonly previewLeaves?: Outcome | null;
  readonly review?: ShownReview;
}

/** A question that fails is answered as one that is too large. */
const UNSOLVED: Hint = { outcome: null, moves: [] };

/**
 * Hints during a match, and a review after it. It asks nothing, and gives nothing away, unless it is told to. Call one
 * of its methods on every update.
 */
export class Coach {
  private readonly movesTask: SolverTask<'movesWithOutcomes'>;
  private readonly outcomesTask: SolverTask<'outcomes'>;
  private readonly hints = new WeakMap<MovesWithOutcomes, Hint>();

  constructor(host: ReactiveElement) {
    this.movesTask = new SolverTask(host, 'movesWithOutcomes');
    this.outcomesTask = new SolverTask(host, 'outcomes');
  }

  rest(): Coaching {
    this.movesTask.forget();
    this.outcomesTask.forget();
    return {};
  }

  /** Finds what wins from here and, given a previewed move, what that move is worth. */
  advise(match: Match, preview?: Move): Coaching {
    const { game } = match;
    const from = currentPosition(match);
    this.outcomesTask.ask(preview && { game: game.text, positions: [applyMove(from, preview)] });
    return { hint: this.hint(game, from), previewLeaves: this.outcomesTask.answer?.[0].outcome };
  }

  review(match: Match): Coaching {
    const { game } = match;
    // The end is the easiest to solve, so it goes first.
    const backwards = positionsOf(match).reverse();
    this.outcomesTask.ask({ game: game.text, positions: backwards });
    const { answer, error } = this.outcomesTask;
    const outcomes = error ? backwards.map(() => null) : answer?.map(({ outcome }) => outcome);
    const review = outcomes && reviewMatch(match, outcomes.reverse());
    const better = this.hint(game, review?.slip?.turn.from)?.moves[0];
    return { review: review && { ...review, better } };
  }

  private hint(game: Game, from: Position | undefined): Hint | undefined {
    this.movesTask.ask(from && { game: game.text, position: from, most: MOST_MARKED });
    const { answer, error } = this.movesTask;
    if (!answer) return error && UNSOLVED;
    const hint = this.hints.get(answer) ?? hintOf(game, answer);
    this.hints.set(answer, hint);
    return hint;
  }
}

function hintOf(game: Game, { position: from, outcome, moves }: MovesWithOutcomes): Hint {
  const wins = moves
    .filter((move) => move.outcome === 'losing')
    .map(({ position }) => formatPosition(position));
  return { outcome, moves: wins.flatMap((to) => tryOnMainThread(moveTo(game, from, to)) ?? []) };
}

import type { Outcome } from '@bean-game/engine';
import { applyMove, formatPosition, type Game, type Move, type Position } from '@bean-game/engine/game';
import { currentPosition, moveTo, positionsOf, type Match } from '@bean-game/engine/play';
import { reviewMatch, type Review } from '@bean-game/engine/teach';
import type { ReactiveElement } from 'lit';
import { pageSolver } from '../shared/solver-task';
import { Job } from './job';
import { tryOnMainThread } from './main-thread';

const MOST_MARKED = 8;

export interface Hint {
  readonly outcome: Outcome | null;
  /** Some of the positions that a winning move reaches, and those moves. */
  readonly wins: readonly Position[];
  readonly moves: readonly Move[];
}

export interface ShownReview extends Review {
  /** Where a winning move would have gone instead of the slip. */
  readonly better?: Position;
}

/** What the coach has found out so far. */
export interface Coaching {
  readonly hint?: Hint;
  /** The outcome of the position that the previewed move leaves. */
  readonly previewLeaves?: Outcome | null;
  readonly review?: ShownReview;
}

/** Hints during a match, and a review after it. It asks nothing, and gives nothing away, unless it is told to. */
export class Coach {
  private readonly hintJob: Job<Hint>;
  private readonly previewJob: Job<Outcome | null>;
  private readonly reviewJob: Job<ShownReview>;

  constructor(host: ReactiveElement) {
    this.hintJob = new Job(host);
    this.previewJob = new Job(host);
    this.reviewJob = new Job(host);
  }

  get coaching(): Coaching {
    return { hint: this.hintJob.value, previewLeaves: this.previewJob.value, review: this.reviewJob.value };
  }

  rest(): void {
    this.hintJob.stop();
    this.previewJob.stop();
    this.reviewJob.stop();
  }

  /** Finds what wins from here and, given a previewed move, what that move is worth. */
  advise(match: Match, preview?: Move): void {
    const { game } = match;
    const from = currentPosition(match);
    this.reviewJob.stop();
    this.hintJob.keepRunning(keyOf(game, [from]), async function* (signal) {
      yield await findHint(game, from, MOST_MARKED, signal);
    });
    if (!preview) return this.previewJob.stop();
    const to = applyMove(from, preview);
    this.previewJob.keepRunning(keyOf(game, [to]), async function* (signal) {
      yield* await findOutcomes(game, [to], signal);
    });
  }

  review(match: Match): void {
    const { game } = match;
    const path = positionsOf(match);
    this.hintJob.stop();
    this.previewJob.stop();
    this.reviewJob.keepRunning(keyOf(game, path), async function* (signal) {
      // The end is the easiest to solve, so it goes first.
      const backwards = await findOutcomes(game, path.toReversed(), signal);
      const review = reviewMatch(match, backwards.toReversed());
      yield review;
      if (!review.slip) return;
      const { wins } = await findHint(game, review.slip.turn.from, 1, signal);
      yield { ...review, better: wins[0] };
    });
  }
}

const keyOf = (game: Game, positions: readonly Position[]): string[] => [
  game.text,
  ...positions.map(formatPosition),
];

async function findHint(game: Game, from: Position, most: number, signal: AbortSignal): Promise<Hint> {
  const request = { game: game.text, position: from, most };
  const answer = await pageSolver.ask('movesWithOutcomes', request, { signal });
  const wins = answer.moves.filter(({ outcome }) => outcome === 'losing').map(({ position }) => position);
  const moves = wins.flatMap((to) => tryOnMainThread(moveTo(game, from, formatPosition(to))) ?? []);
  return { outcome: answer.outcome, wins, moves };
}

async function findOutcomes(
  game: Game,
  positions: readonly Position[],
  signal: AbortSignal,
): Promise<(Outcome | null)[]> {
  const answers = await pageSolver.ask('outcomes', { game: game.text, positions }, { signal });
  return answers.map(({ outcome }) => outcome);
}

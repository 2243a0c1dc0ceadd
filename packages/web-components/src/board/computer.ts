import type { Move } from '@bean-game/engine/game';
import type { ComputerStyle, MatchController, ReplyNote, ReplyRequest } from '@bean-game/engine/play';
import type { ReactiveElement } from 'lit';
import { pageSolver } from '../shared/solver-task';
import { Job } from './job';
import { runOnMainThread } from './main-thread';

/** The reader's own move is seen to land, and then the reply is shown before it is made. */
const PAUSE_MS = 350;
const PREVIEW_MS = 850;

/** What `--bean-pace` multiplies both times by. Anything but a number from 0 up counts as 1. */
function paceOf(element: Element): number {
  const pace = Number.parseFloat(getComputedStyle(element).getPropertyValue('--bean-pace'));
  return pace >= 0 ? pace : 1;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Asks the worker for the computer's move, and paces it so that it can be followed. */
export class Computer {
  private readonly job: Job<Move>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly makeMove: (move: Move, note?: ReplyNote) => void,
  ) {
    this.job = new Job(host);
  }

  /** The move that is about to be made. */
  get preview(): Move | undefined {
    return this.job.value;
  }

  /** Call on every update. Any change to what the computer is asked drops the move that was on its way. */
  playIfAwaited(controller: MatchController, style: ComputerStyle | undefined): void {
    const request = style && controller.replyRequest(style);
    if (request) this.job.keepRunning(request, (signal) => this.takeTurn(controller, request, signal));
    else this.stop();
    if (this.job.error) throw this.job.error;
  }

  stop(): void {
    this.job.stop();
  }

  private async *takeTurn(
    controller: MatchController,
    request: ReplyRequest,
    signal: AbortSignal,
  ): AsyncGenerator<Move> {
    const { to, note } = await pageSolver.ask('reply', request, { signal });
    if (to === null) return;
    const move = runOnMainThread(controller.findMove(to));
    const pace = paceOf(this.host);
    await sleep(pace * PAUSE_MS);
    yield move;
    await sleep(pace * PREVIEW_MS);
    if (!signal.aborted) this.makeMove(move, note);
  }
}

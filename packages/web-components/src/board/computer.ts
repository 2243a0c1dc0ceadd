import type { Move } from '@bean-game/engine/game';
import type { ComputerStyle, MatchController, ReplyNote } from '@bean-game/engine/play';
import { BeanGameError } from '@bean-game/engine/support';
import type { ReactiveController, ReactiveElement } from 'lit';
import { SolverTask } from '../shared/solver-task';
import { resultOrRefusal, runOnMainThread } from './main-thread';

/** The reader's own move is seen to land, and then the reply is shown before it is made. */
const PAUSE_MS = 350;
const PREVIEW_MS = 850;

/** What `--bean-pace` multiplies both times by. Anything but a number from 0 up counts as 1. */
function paceOf(element: Element): number {
  const pace = Number.parseFloat(getComputedStyle(element).getPropertyValue('--bean-pace'));
  return pace >= 0 ? pace : 1;
}

/** Asks the worker for the computer's move, and paces it so that it can be followed. */
export class Computer implements ReactiveController {
  /** The move that is about to be made. */
  preview?: Move;

  private readonly task: SolverTask<'reply'>;
  /** The answer that is being played out. */
  private playing?: object;
  private timer?: ReturnType<typeof setTimeout>;
  private refusal?: BeanGameError;

  constructor(
    private readonly host: ReactiveElement,
    private readonly makeMove: (move: Move, note?: ReplyNote) => void,
  ) {
    this.task = new SolverTask(host, 'reply');
    host.addController(this);
  }

  /** Why it cannot move. */
  get error(): BeanGameError | undefined {
    return this.task.error ?? this.refusal;
  }

  /** Call on every update. Any change to what the computer is asked drops the move that was on its way. */
  playIfAwaited(controller: MatchController, style: ComputerStyle | undefined): void {
    this.task.ask(style && controller.replyRequest(style));
    const { answer } = this.task;
    if (answer === this.playing) return;
    this.dropMove();
    this.playing = answer;
    if (!answer?.to) return;
    const move = resultOrRefusal(() => runOnMainThread(controller.findMove(answer.to)));
    if (move instanceof BeanGameError) this.refusal = move;
    else this.playOut(move, answer.note);
  }

  stop(): void {
    this.task.forget();
    this.dropMove();
  }

  hostDisconnected(): void {
    this.stop();
  }

  private playOut(move: Move, note: ReplyNote | undefined): void {
    const pace = paceOf(this.host);
    this.timer = setTimeout(() => {
      this.preview = move;
      this.host.requestUpdate();
      this.timer = setTimeout(() => this.makeMove(move, note), pace * PREVIEW_MS);
    }, pace * PAUSE_MS);
  }

  private dropMove(): void {
    clearTimeout(this.timer);
    this.playing = undefined;
    this.preview = undefined;
    this.refusal = undefined;
  }
}

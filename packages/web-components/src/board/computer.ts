import { formatPosition, type Move } from '@bean-game/engine/game';
import { currentPosition, moveTo, type Match, type Reply, type ReplyRequest } from '@bean-game/engine/play';
import type { ReactiveElement } from 'lit';
import { SolverTask } from '../shared/solver-task';
import { briefly } from './briefly';

/** The reader's own move is seen to land, and then the reply is shown before it is made. */
const PAUSE_MS = 350;
const PREVIEW_MS = 850;

/** What `--bean-pace` multiplies both times by. Anything but a number from 0 up counts as 1. */
function paceOf(element: Element): number {
  const pace = Number.parseFloat(getComputedStyle(element).getPropertyValue('--bean-pace'));
  return pace >= 0 ? pace : 1;
}

export type Style = Pick<ReplyRequest, 'opponent' | 'skill' | 'seed'>;

/** Asks the worker for the computer's move, and paces it so that it can be followed. */
export class Computer {
  /** The move that is about to be made. */
  preview?: Move;

  private readonly inquiry: SolverTask<'reply'>;
  private paced?: Reply;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly play: (move: Move, note: Reply['note']) => void,
  ) {
    this.inquiry = new SolverTask(host, 'reply');
    host.addController({ hostDisconnected: () => this.stop() });
  }

  /** Call on every update, with a style only on the computer's turn. Any change drops the move that was on its way. */
  consider(match: Match, style?: Style): void {
    const [game, position, last] = [match.game, currentPosition(match), match.turns.at(-1)];
    this.inquiry.ask(
      style && {
        ...style,
        game: game.text,
        position: formatPosition(position),
        previous: last && formatPosition(last.from),
      },
    );
    const { answer, error } = this.inquiry;
    if (error) throw error;
    if (answer === this.paced) return;
    this.dropMove();
    if (!answer?.to) return;
    const move = briefly(moveTo(game, position, answer.to));
    this.paced = answer;
    const pace = paceOf(this.host);
    this.timer = setTimeout(() => {
      this.preview = move;
      this.host.requestUpdate();
      this.timer = setTimeout(() => this.play(move, answer.note), pace * PREVIEW_MS);
    }, pace * PAUSE_MS);
  }

  stop(): void {
    this.inquiry.forget();
    this.dropMove();
  }

  private dropMove(): void {
    clearTimeout(this.timer);
    this.paced = undefined;
    this.preview = undefined;
  }
}

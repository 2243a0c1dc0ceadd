import { BeanGameError } from '@bean-game/engine/support';
import { Client } from '@bean-game/worker/client';
import type { AnswerOf, QuestionName, RequestOf } from '@bean-game/worker/questions';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** All elements on a page share one worker, which starts with the first question. */
export const pageSolver = new Client();

/**
 * One question that an element keeps answered. Call `ask` on every update: the same request does nothing, and a new one
 * cancels the old, so a stale answer is never seen. A removed element's work is cancelled, and starts again on its return.
 */
export class Inquiry<Name extends QuestionName> implements ReactiveController {
  answer?: AnswerOf<Name>;
  error?: BeanGameError;
  /** `undefined` until the work has taken a noticeable time; then the fraction done, or `null` if that is not known. */
  progress?: number | null;

  private key?: string;
  private controller?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly name: Name,
  ) {
    host.addController(this);
  }

  get isPending(): boolean {
    return this.controller !== undefined;
  }

  /** `undefined` asks nothing, and forgets the last answer. */
  ask(request: RequestOf<Name> | undefined): void {
    const key = JSON.stringify(request);
    if (key === this.key) return;
    this.forget();
    if (!request || !this.host.isConnected) return;
    this.key = key;
    this.controller = new AbortController();
    void this.run(request, this.controller.signal);
  }

  /** Cancels the work and drops the answer, so that the next `ask` starts afresh. */
  forget(): void {
    this.controller?.abort();
    this.key = this.controller = this.answer = this.error = this.progress = undefined;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.isPending) this.forget();
  }

  private async run(request: RequestOf<Name>, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number | null): void => {
      this.progress = fraction;
      this.host.requestUpdate();
    };
    const settled = await pageSolver.ask(this.name, request, { signal, onProgress }).then(
      (answer) => ({ answer }),
      (error: unknown) => ({
        error: error instanceof BeanGameError ? error : new BeanGameError('worker-failed', String(error)),
      }),
    );
    if (signal.aborted) return;
    Object.assign(this, settled, { controller: undefined, progress: undefined });
    this.host.requestUpdate();
  }
}

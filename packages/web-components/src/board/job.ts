import { BeanGameError } from '@bean-game/engine/support';
import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Work in stages, such as a question, a pause and then a move. The host is drawn again with each value that the work
 * yields. Work that has been replaced or stopped yields nothing more, so a stale value is never seen.
 */
export class Job<Value> implements ReactiveController {
  value?: Value;
  error?: BeanGameError;

  private current?: { readonly key: string; readonly aborter: AbortController };

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Call on every update. The work starts afresh only if `input`, which is plain data, differs from the last. */
  keepRunning(input: unknown, work: (signal: AbortSignal) => AsyncIterable<Value>): void {
    const key = JSON.stringify(input);
    if (key === this.current?.key) return;
    this.stop();
    if (!this.host.isConnected) return;
    const aborter = new AbortController();
    this.current = { key, aborter };
    void this.follow(work(aborter.signal), aborter.signal);
  }

  stop(): void {
    this.current?.aborter.abort();
    this.current = undefined;
    this.value = undefined;
    this.error = undefined;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  private async follow(values: AsyncIterable<Value>, signal: AbortSignal): Promise<void> {
    try {
      for await (const value of values) {
        if (signal.aborted) return;
        this.value = value;
        this.host.requestUpdate();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.error = error instanceof BeanGameError ? error : new BeanGameError('worker-failed', String(error));
      this.host.requestUpdate();
    }
  }
}

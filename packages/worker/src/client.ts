import './polyfills';
import { BeanGameError } from '@bean-game/engine/support';
import { message } from '@bean-game/messages';
import { connect, type Connection } from './connection';
import type { AnswerOf, QuestionName, RequestOf } from './questions';

export interface BackgroundOptions {
  /** Aborting it stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called about twenty times a second with the fraction done, or `null` where that is not known; last with 1. */
  readonly onProgress?: (fraction: number | null) => void;
}

interface Caller extends BackgroundOptions {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** One question in the worker, and everyone who has asked it. */
interface Job {
  readonly id: number;
  readonly key: string;
  readonly callers: Set<Caller>;
}

const POLL_MS = 50;
/** A browser reports nothing when it kills a worker, so ten seconds of silence count as its death. */
const POLLS_UNTIL_DEAD = 200;

/** Sends questions to one worker, which it starts on first need and again after a death. */
export class Client {
  private connecting?: Promise<Connection>;
  private connection?: Connection;
  private readonly jobs = new Map<string, Job>();
  private lastId = 0;
  private poller?: ReturnType<typeof setInterval>;
  private silentPolls = 0;

  async ask<Name extends QuestionName>(
    name: Name,
    request: RequestOf<Name>,
    options: BackgroundOptions = {},
  ): Promise<AnswerOf<Name>> {
    const { signal } = options;
    signal?.throwIfAborted();
    const job = this.jobFor(name, request);
    let leave = (): void => undefined;
    try {
      return (await new Promise((resolve, reject) => {
        const caller = { ...options, resolve, reject };
        job.callers.add(caller);
        leave = () => {
          reject(signal?.reason);
          job.callers.delete(caller);
          if (job.callers.size === 0) this.cancel(job);
        };
        signal?.addEventListener('abort', leave);
      })) as AnswerOf<Name>;
    } finally {
      signal?.removeEventListener('abort', leave);
    }
  }

  /** Ends the worker and fails what it was doing. A later question starts a new one. */
  stop(reason: unknown): void {
    for (const job of [...this.jobs.values()]) this.settle(job, (caller) => caller.reject(reason));
    void this.connecting?.then((connection) => connection.close?.());
    this.connecting = undefined;
    this.connection = undefined;
  }

  /** Equal questions share a job. */
  private jobFor<Name extends QuestionName>(name: Name, request: RequestOf<Name>): Job {
    const key = keyOf(name, request);
    const known = this.jobs.get(key);
    if (known) return known;
    this.lastId++;
    const job: Job = { id: this.lastId, key, callers: new Set() };
    const snapshot = structuredClone(request);
    this.jobs.set(key, job);
    this.send(job, name, snapshot).catch((error) => this.settle(job, (caller) => caller.reject(error)));
    return job;
  }

  private async send<Name extends QuestionName>(
    job: Job,
    name: Name,
    request: RequestOf<Name>,
  ): Promise<void> {
    const connecting = this.connecting ?? this.start();
    const connection = await connecting;
    if (this.connecting !== connecting) return;
    this.connection = connection;
    this.updateBusy();
    if (this.jobs.get(job.key) !== job) return;
    const result = await connection.service.ask(job.id, name, request);
    if (result.error) {
      const { error, reason } = result;
      throw new BeanGameError(error.code, reason ?? error.message, error);
    }
    this.settle(job, (caller) => {
      caller.resolve(result.answer);
      report(caller, 1);
    });
  }

  private start(): Promise<Connection> {
    const connecting = connect(() => {
      // A worker that was stopped or replaced has no jobs left to fail.
      if (this.connecting === connecting) this.died();
    });
    this.connecting = connecting;
    return connecting;
  }

  private died(): void {
    this.stop(new BeanGameError('worker-failed', message('worker.died')));
  }

  /** Forgets a job, and says whether it was still pending. */
  private finish(job: Job): boolean {
    const wasPending = this.jobs.get(job.key) === job;
    if (wasPending) this.jobs.delete(job.key);
    this.updateBusy();
    return wasPending;
  }

  private cancel(job: Job): void {
    const wasPending = this.finish(job);
    if (wasPending) void this.connection?.service.cancel(job.id);
  }

  private settle(job: Job, tell: (caller: Caller) => void): void {
    if (this.finish(job)) job.callers.forEach(tell);
  }

  private updateBusy(): void {
    const busy = this.jobs.size > 0;
    this.connection?.setBusy?.(busy);
    if (busy) this.poller ??= setInterval(() => void this.poll(), POLL_MS);
    else {
      clearInterval(this.poller);
      this.poller = undefined;
    }
  }

  /** Asking for progress needs no callback to leak, and shows that the worker is alive. */
  private async poll(): Promise<void> {
    const { connection } = this;
    if (!connection) return;
    this.silentPolls++;
    if (this.silentPolls > POLLS_UNTIL_DEAD) {
      this.silentPolls = 0;
      this.died();
      return;
    }
    const fractions = new Map(await connection.service.progress());
    this.silentPolls = 0;
    for (const { id, callers } of this.jobs.values()) {
      if (fractions.has(id)) for (const caller of callers) report(caller, fractions.get(id) ?? null);
    }
  }
}

/** JSON alone would refuse a bigint, and confuse NaN and Infinity with null. */
function keyOf(name: QuestionName, request: object): string {
  return JSON.stringify([name, request], (_, value) => {
    const isBeyondJson = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
    return isBeyondJson ? { exactly: String(value) } : value;
  });
}

/** A fault in one caller's handler is that caller's own, and must not stop the others hearing. */
function report({ onProgress }: Caller, fraction: number | null): void {
  try {
    onProgress?.(fraction);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

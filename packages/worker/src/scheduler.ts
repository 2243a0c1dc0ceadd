import type { Work } from '@bean-game/engine/support';

/** Messages are read between turns, so this is about how long a cancel or a new question waits. */
const TURN_MS = 8;

interface Job {
  readonly work: Work<unknown>;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
  spentMs: number;
  fraction: number | null;
}

/** Runs work in short turns. The job that has had the least time goes next, so short questions pass long ones. */
export class Scheduler {
  private readonly jobs = new Map<number, Job>();
  private isScheduled = false;
  private turnStart = 0;
  private readonly soon = taskQueue(() => this.turn());

  /** `start` is given a clock of the seconds spent on this job alone. A cancelled job gives `undefined`. */
  run(id: number, start: (elapsed: () => number) => Work<unknown>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const elapsed = (): number => (job.spentMs + performance.now() - this.turnStart) / 1000;
      const job: Job = { work: start(elapsed), resolve, reject, spentMs: 0, fraction: null };
      this.jobs.set(id, job);
      this.schedule();
    });
  }

  cancel(id: number): void {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    job?.work.return(undefined);
    job?.resolve(undefined);
  }

  /** The fraction done of each job that has started, or `null` where it is not known. */
  progress(): [id: number, fraction: number | null][] {
    return [...this.jobs].filter(([, job]) => job.spentMs > 0).map(([id, job]) => [id, job.fraction]);
  }

  private schedule(): void {
    if (this.isScheduled || this.jobs.size === 0) return;
    this.isScheduled = true;
    this.soon();
  }

  private turn(): void {
    this.isScheduled = false;
    const [next] = [...this.jobs].sort(([, a], [, b]) => a.spentMs - b.spentMs);
    if (next) this.advance(...next);
    this.schedule();
  }

  private advance(id: number, job: Job): void {
    this.turnStart = performance.now();
    try {
      do {
        const step = job.work.next();
        if (step.done) {
          this.jobs.delete(id);
          job.resolve(step.value);
          return;
        }
        job.fraction = step.value ?? job.fraction;
      } while (performance.now() - this.turnStart < TURN_MS);
      job.spentMs += performance.now() - this.turnStart;
    } catch (error) {
      this.jobs.delete(id);
      job.reject(error);
    }
  }
}

/** Runs a task after waiting messages, without the delay that browsers put on timers. */
function taskQueue(task: () => void): () => void {
  if (typeof setImmediate === 'function') return () => setImmediate(task);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  return () => port2.postMessage(0);
}

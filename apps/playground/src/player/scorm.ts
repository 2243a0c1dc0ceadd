/** The run-time side of SCORM 1.2. */
import { isDone, percentOf, readProgress, writeProgress, type Mark } from './progress';

/** Each call answers with text, and `true` for success. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

const succeeded = (answer: unknown): boolean => String(answer) === 'true';

/** Looks up through a window's parents. A window of another origin throws when it is read, and is passed over. */
function apiAbove(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: Api };
    if (API?.LMSInitialize) return API;
  } catch {
    // The platform may be further up.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

/** One visit to a sheet in a course. */
export class Session {
  private readonly startedAt = performance.now();
  private isOver = false;

  private constructor(private readonly api: Api) {}

  /** `undefined` outside a course. */
  static open(): Session | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener ?? null);
    if (!api) return undefined;
    // A platform that saw no end to the last visit refuses a second start, but goes on working.
    const isRunning = succeeded(api.LMSInitialize('')) || api.LMSGetValue('cmi.core.lesson_status');
    return isRunning ? new Session(api) : undefined;
  }

  savedMarks(): Mark[] {
    return readProgress(String(this.api.LMSGetValue('cmi.suspend_data')));
  }

  /** Says whether the platform took it all. */
  save(marks: readonly Mark[]): boolean {
    if (this.isOver) return false;
    const isComplete = marks.every(isDone);
    const values = new Map([
      ['cmi.suspend_data', writeProgress(marks)],
      ['cmi.core.exit', isComplete ? '' : 'suspend'],
      ['cmi.core.session_time', timespan(performance.now() - this.startedAt)],
    ]);
    // "passed" and "failed" are the platform's own verdict on a finished sheet.
    const isJudged = /^(passed|failed)$/.test(String(this.api.LMSGetValue('cmi.core.lesson_status')));
    if (!isJudged) values.set('cmi.core.lesson_status', isComplete ? 'completed' : 'incomplete');
    if (marks.some(({ total }) => total > 0)) {
      values.set('cmi.core.score.min', '0');
      values.set('cmi.core.score.max', '100');
      values.set('cmi.core.score.raw', String(percentOf(marks)));
    }
    const answers = [...values].map(([name, value]) => this.api.LMSSetValue(name, value));
    answers.push(this.api.LMSCommit(''));
    return answers.every(succeeded);
  }

  finish(): void {
    if (!this.isOver) this.api.LMSFinish('');
    this.isOver = true;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const fields = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(field).padStart(2, '0')).join(':');
}

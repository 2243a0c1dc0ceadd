/** A course platform's SCORM 1.2 API, behind calls that never throw. */

/** Each call answers with text, and `true` for success. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSGetLastError?(): unknown;
}

const NO_ERROR = 0;
const NOT_IMPLEMENTED = 401;

export class Platform {
  private constructor(private readonly api: Api) {}

  /** `undefined` outside a course. */
  static find(): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener ?? null);
    return api && new Platform(api);
  }

  /** A platform that saw no end to the last visit refuses a second start, but goes on working. */
  start(): boolean {
    return succeeds(() => this.api.LMSInitialize('')) || Boolean(this.get('cmi.core.lesson_status'));
  }

  /** `undefined` if the read failed. Only the error code tells that from an empty value. */
  get(name: string): string | undefined {
    try {
      const value = String(this.api.LMSGetValue(name) ?? '');
      const error = Number(this.api.LMSGetLastError?.() ?? NO_ERROR);
      if (error === NOT_IMPLEMENTED) return '';
      return error === NO_ERROR ? value : undefined;
    } catch {
      return undefined;
    }
  }

  set(name: string, value: string): boolean {
    return succeeds(() => this.api.LMSSetValue(name, value));
  }

  commit(): boolean {
    return succeeds(() => this.api.LMSCommit(''));
  }

  finish(): boolean {
    return succeeds(() => this.api.LMSFinish(''));
  }
}

function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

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

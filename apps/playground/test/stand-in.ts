/** A course platform that can be made to fail. Like Moodle, it sends its server only what changed since its last try. */

export type Values = Record<string, string>;
export type Fault = 'fails' | 'throws' | 'hangs';

export interface StandIn {
  /** What the server holds. */
  readonly stored: Values;
  /** By the name of a call, or of a value that is read. */
  faults: Record<string, Fault>;
  /** Every value that the sheet has set, with its name. */
  readonly written: [string, string][];
  commits: number;
  isFinished: boolean;
}

export interface Setup {
  readonly stored?: Values;
  readonly faults?: StandIn['faults'];
  /** Moodle keeps a score as a number, so that `50.0` is no change from `50`. */
  readonly hasNumericScores?: boolean;
}

/** Runs in the platform's page, so it may use nothing from outside itself. */
export function installStandIn({ stored = {}, faults = {}, hasNumericScores }: Setup): void {
  const standIn: StandIn = { stored, faults, written: [], commits: 0, isFinished: false };
  const values: Values = { 'cmi.core.lesson_status': 'not attempted', ...stored };
  const lastTried = { ...values };
  let error = '0';

  function works(name: string): boolean {
    const fault = standIn.faults[name];
    error = fault ? '101' : '0';
    if (fault === 'throws') throw new Error('The platform is broken.');
    if (fault === 'hangs') {
      const request = new XMLHttpRequest();
      request.open('GET', 'hang', false);
      request.send();
    }
    return !fault;
  }

  function commit(): boolean {
    standIn.commits++;
    const changed = Object.entries(values).filter(([name, value]) => lastTried[name] !== value);
    Object.assign(lastTried, values);
    if (!works('LMSCommit')) return false;
    Object.assign(stored, Object.fromEntries(changed));
    return true;
  }

  const API = {
    LMSInitialize: () => String(works('LMSInitialize')),
    LMSGetValue: (name: string) => (works('LMSGetValue') && works(name) ? (values[name] ?? '') : ''),
    LMSSetValue(name: string, value: string) {
      if (!works('LMSSetValue') || value.length > 4096) return 'false';
      standIn.written.push([name, value]);
      values[name] = hasNumericScores && name.includes('.score.') ? String(Number(value)) : value;
      return 'true';
    },
    LMSCommit: () => String(commit()),
    LMSFinish() {
      standIn.isFinished = true;
      if (values['cmi.core.lesson_status'] === 'not attempted')
        values['cmi.core.lesson_status'] = 'completed';
      return String(commit());
    },
    LMSGetLastError: () => error,
  };
  Object.assign(window, { API, standIn });
}

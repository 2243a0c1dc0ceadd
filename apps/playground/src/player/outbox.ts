/*
 * Sends values to a platform, and knows which of them it has stored.
 *
 * Moodle sends its server only what has changed since it last tried, whether or not that try arrived. So a commit that
 * succeeds vouches only for the values that the platform saw as new:
 *
 *   set 50     commit fails       in doubt
 *   set 50     commit succeeds    still in doubt: nothing was sent
 *   set 50.0   commit succeeds    stored, if the platform reads back 50.0
 *
 * Moodle itself turns 50.0 back into 50, and a status has one spelling. Those stay in doubt until they really change.
 */
import type { Platform } from './platform';

export interface Entry {
  readonly name: string;
  readonly value: string;
  /** The same value in other characters. */
  readonly respelt?: string;
}

export class Outbox {
  /** The values that the server is known to hold. */
  private readonly stored = new Map<string, string>();
  /** For each name, the spellings that the platform may believe it has sent. */
  private readonly tried = new Map<string, Set<string>>();

  constructor(
    private readonly platform: Platform,
    held: Readonly<Record<string, string>>,
  ) {
    for (const [name, value] of Object.entries(held)) {
      this.stored.set(name, value);
      this.tried.set(name, new Set([value]));
    }
  }

  /** Gives the names of the entries that are not known to be stored. */
  send(entries: readonly Entry[]): string[] {
    const inDoubt = (): Entry[] => entries.filter(({ name, value }) => this.stored.get(name) !== value);
    const isAnswering = this.commit(entries, ({ value }) => value);
    const resendable = inDoubt().filter(({ respelt }) => respelt !== undefined);
    if (isAnswering && resendable.length > 0)
      this.commit(resendable, ({ value, respelt }) => respelt ?? value);
    return inDoubt().map(({ name }) => name);
  }

  private commit(entries: readonly Entry[], spell: (entry: Entry) => string): boolean {
    const accepted = entries.filter((entry) => this.platform.set(entry.name, spell(entry)));
    const spellings = accepted.map((entry) => this.platform.get(entry.name) ?? entry.value);
    const isCommitted = this.platform.commit();
    // Offline, or in a hidden page, Moodle sends a beacon and reports success without hearing back.
    const hasArrived = isCommitted && navigator.onLine && !document.hidden;
    accepted.forEach((entry, index) => this.note(entry, spellings[index], hasArrived));
    return isCommitted;
  }

  private note({ name, value }: Entry, spelling: string, hasArrived: boolean): void {
    const tried = this.tried.get(name) ?? new Set();
    if (hasArrived && !tried.has(spelling)) this.stored.set(name, value);
    else if (this.stored.get(name) !== value) this.stored.delete(name);
    this.tried.set(name, new Set(hasArrived ? [spelling] : [...tried, spelling]));
  }
}

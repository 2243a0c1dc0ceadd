import { LinkError, readLink, writeLink } from './link';

const RETRY_MS = 1000;

/** Keeps a page's whole state in its address, so that reload, Back and sharing lose nothing. */
export class AddressBar<State extends object> {
  private retry?: ReturnType<typeof setTimeout>;

  /** `show` is given no state when the address has none, and then also the reason if the link was unusable. */
  constructor(
    private readonly check: (value: unknown) => State,
    private readonly show: (state?: State, problem?: string) => void,
  ) {}

  start(): void {
    addEventListener('hashchange', () => this.read());
    this.read();
  }

  /** A `step` is a change that Back should undo; an `edit` is part of the present step. */
  write(state: State, change: 'edit' | 'step'): void {
    clearTimeout(this.retry);
    const link = writeLink(state);
    if (link === location.hash) return;
    try {
      history[change === 'step' ? 'pushState' : 'replaceState'](null, '', link);
    } catch {
      // Browsers refuse a quick run of changes, some by throwing and some in silence.
    }
    if (link !== location.hash) this.retry = setTimeout(() => this.write(state, change), RETRY_MS);
  }

  private read(): void {
    clearTimeout(this.retry);
    if (!location.hash) return this.show();
    try {
      this.show(this.check(readLink(location.hash)));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.show(undefined, error.message);
    }
  }
}

/*
 * The reader's work as the short text of `state`: a digit of flags, a colon, the claim, a new line and the strategy.
 * `2:x = y\n` is a claim that was typed and not yet submitted. The empty text is no work at all.
 * Where the claim's names do not tell how many heaps there are, their number follows the flags: `2,3:x = 0\n`.
 */

/** What the reader has put in place of the attributes. */
export interface Typed {
  readonly claim?: string;
  readonly strategy?: string;
}

export interface SavedWork {
  readonly typed: Typed;
  /** The button has given the pattern away. */
  readonly isFound: boolean;
  readonly isSubmitted: boolean;
  /** Absent if they are as many as the claim's names call for. */
  readonly heaps?: number;
}

export const NO_WORK: SavedWork = { typed: {}, isFound: false, isSubmitted: true };

const FOUND = 1;
const NOT_SUBMITTED = 2;

export function formatWork({ typed, isFound, isSubmitted, heaps }: SavedWork): string {
  const flags = (isFound ? FOUND : 0) | (isSubmitted ? 0 : NOT_SUBMITTED);
  const head = heaps === undefined ? flags : `${flags},${heaps}`;
  return `${head}:${typed.claim ?? ''}\n${typed.strategy ?? ''}`;
}

/** `undefined` for text that is not saved work. */
export function parseWork(text: string): SavedWork | undefined {
  if (text === '') return NO_WORK;
  const match = /^([0-3])(?:,([1-9]\d?))?:(.*)\n([^]*)$/.exec(text);
  if (!match) return undefined;
  const [, digit, heaps, claim, strategy] = match;
  const flags = Number(digit);
  return {
    typed: { claim, strategy },
    isFound: (flags & FOUND) !== 0,
    isSubmitted: (flags & NOT_SUBMITTED) === 0,
    heaps: heaps === undefined ? undefined : Number(heaps),
  };
}

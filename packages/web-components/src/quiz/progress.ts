/** How far a reader has come in a quiz. */
export interface Progress {
  /** Stands in for a missing seed, so that the same positions can be drawn again. */
  readonly luck: string;
  /** For each question answered, whether the answer was right. */
  readonly marks: readonly boolean[];
}

export const freshProgress = (): Progress => ({ luck: Math.random().toString(36).slice(2, 8), marks: [] });

export const scoreOf = ({ marks }: Progress): number => marks.filter((isRight) => isRight).length;

/** `k3x9ab:101` is two right answers out of three. Before the first answer there is nothing to save. */
export function formatProgress({ luck, marks }: Progress): string {
  if (marks.length === 0) return '';
  const digits = marks.map((isRight) => (isRight ? '1' : '0'));
  return `${luck}:${digits.join('')}`;
}

/** `undefined` for text that does not fit. Empty text starts again with the present luck. */
export function parseProgress(text: string, present: Progress): Progress | undefined {
  if (text === '') return { luck: present.luck, marks: [] };
  const match = /^(\w+):([01]+)$/.exec(text);
  if (!match) return undefined;
  const [, luck, digits] = match;
  return { luck, marks: [...digits].map((digit) => digit === '1') };
}

import { BeanGameError } from '@bean-game/engine';
import { isLimit } from '@bean-game/engine/support';

/** The text that each error's span points into. */
const sources = new WeakMap<BeanGameError, string>();

export const exitStatus = (error: BeanGameError): number => (isLimit(error) ? 3 : 2);

/** Reads some text, and lets any error in it be shown under its line. */
export function reading<T>(text: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof BeanGameError) sources.set(error, text);
    throw error;
  }
}

/** How much of a long line is shown before and after the start of a mistake. */
const SHOWN_BEFORE = 50;
const SHOWN_AFTER = 60;

/** The error's sentence and, if it has a place, that line with the mistake marked under it. */
export function describeError(error: BeanGameError): string {
  const { message, line, column, span } = error;
  const source = sources.get(error);
  if (source === undefined || !line || !column || !span) return `bean-game: ${message}`;
  const from = span.start - Math.min(column - 1, SHOWN_BEFORE);
  const [shown] = source.slice(from, span.start + SHOWN_AFTER).split(/[\r\n]/);
  const width = Math.max(Math.min(span.end, from + shown.length) - span.start, 1);
  const marks = ' '.repeat(span.start - from) + '^'.repeat(width);
  return `bean-game: line ${line}, column ${column}: ${message}\n\n  ${shown.replace(/\p{C}/gu, ' ')}\n  ${marks}`;
}

/*
 * Finds the text that the writer of a mistake plainly meant. The first mender that knows the mistake rewrites the
 * passage that holds it, and the whole text is read again, until it reads:
 *
 *   x -> x - n, n is odd          a comma in place of "if"
 *   x -> x - n if n is odd        a condition in words
 *   x -> x - n if n mod 2 = 1     reads, and so is the suggestion
 *
 * A mender may be loose about syntax, since the reader checks that. It must be strict about meaning, which nothing
 * checks: where a passage could mean two things, it leaves the passage alone.
 */
import { message, type Message } from '@bean-game/messages';
import { BeanGameError, isLimit, messageOfError } from '../../support/errors';
import { readNotation, type TextKind } from '../source';
import type { Mender } from './mender';
import { findPassage, withPassage } from './passage';

export interface Mending {
  readonly kind: TextKind;
  readonly menders: readonly Mender[];
  /** Throws if a text has a mistake. */
  read(text: string): unknown;
}

/** Each step reads the whole text, and a mender's pattern may take time cubic in the length of a passage. */
const MOST_STEPS = 24;
const LONGEST_TEXT = 8000;
const LONGEST_PASSAGE = 400;

/** Reads a text, and gives any mistake in it a suggestion if there is one. */
export function readOrSuggest<T>(
  text: string,
  kind: TextKind,
  menders: readonly Mender[],
  read: (text: string) => T,
): T {
  try {
    return read(text);
  } catch (error) {
    throw error instanceof BeanGameError ? withSuggestion(error, text, { kind, menders, read }) : error;
  }
}

/** The same error in a text, with a suggestion if the menders can make the text read. */
export function withSuggestion(error: BeanGameError, text: string, mending: Mending): BeanGameError {
  let mended = text;
  let remaining = error;
  for (let step = 0; step < MOST_STEPS; step++) {
    const next = mendOnce(mended, remaining, mending);
    if (next === undefined) return error;
    mended = next;
    try {
      mending.read(mended);
      return suggesting(error, text, mended);
    } catch (further) {
      if (!(further instanceof BeanGameError)) throw further;
      remaining = further;
    }
  }
  return error;
}

function mendOnce(text: string, error: BeanGameError, { kind, menders }: Mending): string | undefined {
  const { span, code } = error;
  if (!span || isLimit(error) || text.length > LONGEST_TEXT) return undefined;
  const source = readNotation(text, kind);
  const place = findPassage(source, span.start, kind);
  const passage = source.text.slice(place.start, place.end);
  if (passage.length > LONGEST_PASSAGE) return undefined;
  const mistake = {
    code,
    marked: text.slice(span.start, span.end),
    before: source.text.slice(0, place.start),
  };
  for (const mender of menders) {
    const meant = mender(passage, mistake);
    if (meant !== passage) return withPassage(source, place, meant);
  }
  return undefined;
}

function suggesting(error: BeanGameError, text: string, suggestion: string): BeanGameError {
  const linesOf = (whole: string): string[] => whole.split(/\r\n|[\r\n]/).map((line) => line.trim());
  const written = linesOf(text);
  const lines = linesOf(suggestion).filter((line) => !written.includes(line) && !line.startsWith('#'));
  const changed = linesOf(suggestion).findIndex((line, index) => line !== written[index]);
  const reason = withoutCure(messageOfError(error)) ?? error.message;
  const sentence =
    written.filter(Boolean).length > 1
      ? message('notation.didYouMeanAtLine', { reason, lines, line: changed + 1 })
      : message('notation.didYouMean', { reason, lines });
  return new BeanGameError(error.code, sentence, { ...error.toJSON(), suggestion });
}

/** General advice gives way to the suggestion. */
function withoutCure(reason: Message | undefined): Message | undefined {
  return reason && { id: reason.id, values: { ...reason.values, cure: undefined, cures: [] } };
}

import { render, type Message } from '@bean-game/messages';

/** Codes that start with `limit-` mean that the input was understood but is too large. */
export type ErrorCode =
  | 'syntax'
  | 'ambiguous'
  | 'unknown-game'
  | 'unknown-name'
  | 'bad-rule'
  | 'unbounded-choice'
  | 'bad-position'
  | 'bad-option'
  | 'illegal-move'
  | 'limit-text'
  | 'limit-size'
  | 'limit-digits'
  | 'limit-memory'
  | 'limit-time'
  | 'worker-failed';

/** Offsets into the text as it was given, in UTF-16 units; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An error as plain data. `line` and `column` count from 1. */
export interface ErrorData {
  readonly code: ErrorCode;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  readonly span?: Span;
  /** The whole text as it was plainly meant, which reads without error. */
  readonly suggestion?: string;
}

/** Kept beside each error rather than on it, since an error's fields are public and message ids are not. */
const messages = new WeakMap<BeanGameError, Message>();

/** What an error says as data, for a front end to word. An error that a user made from text has none. */
export const messageOfError = (error: BeanGameError): Message | undefined => messages.get(error);

/** Every refusal: a stable `code`, a sentence with the cause and the cure and, for text, the place. */
export class BeanGameError extends Error {
  override readonly name = 'BeanGameError';
  readonly code: ErrorCode;
  readonly line?: number;
  readonly column?: number;
  readonly span?: Span;
  /** The whole text as it was plainly meant, which reads without error. */
  readonly suggestion?: string;

  constructor(code: ErrorCode, message: string | Message, details: Omit<ErrorData, 'code' | 'message'> = {}) {
    super(typeof message === 'string' ? message : render(message));
    if (typeof message !== 'string') messages.set(this, message);
    this.code = code;
    this.line = details.line;
    this.column = details.column;
    this.span = details.span;
    this.suggestion = details.suggestion;
  }

  toJSON(): ErrorData {
    const { code, message, line, column, span, suggestion } = this;
    return { code, message, line, column, span, suggestion };
  }
}

/** An error at a span of a text, with the line and column where that starts. */
export function errorAt(text: string, span: Span, code: ErrorCode, message: string | Message): BeanGameError {
  const lines = text.slice(0, span.start).split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const column = lines[lines.length - 1].length + 1;
  return new BeanGameError(code, message, {
    line: lines.length,
    column,
    span: { start: span.start, end: span.end },
  });
}

export function isLimit(error: unknown): error is BeanGameError {
  return error instanceof BeanGameError && error.code.startsWith('limit-');
}

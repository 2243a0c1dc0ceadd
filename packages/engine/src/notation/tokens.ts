import { BeanGameError, quote, type ErrorCode, type Span } from '../support/errors';
import { NUMBER_PATTERN } from './number';
import { failure, type Source } from './source';

export interface Token {
  readonly kind: 'number' | 'name' | 'symbol';
  /** For a symbol or keyword, its one canonical spelling. `;` ends a statement and the empty text ends all. */
  readonly text: string;
  readonly span: Span;
}

export const MULTIPLES = 'For "x is a multiple of 4", write "x mod 4 = 0".';

const KEYWORDS = new Set('if where let symmetric misere and or not in xor mod true false'.split(' '));
const SPELLINGS = new Map([
  ['=>', '->'],
  ['-->', '->'],
  ['==', '='],
  ['<>', '!='],
  ['&&', 'and'],
  ['!', 'not'],
  ['%', 'mod'],
  ['**', '^'],
  ['...', '..'],
  ['misère', 'misere'],
  ['\n', ';'],
]);
const SYMBOLS = /--?>|=>|[<>=!]=|<>|&&|\*\*|\.{2,3}|[-+*/%^<>=!?:|(){}[\],;\n]/;
const TOKEN = new RegExp(`(${NUMBER_PATTERN})|(\\p{L}[\\p{L}\\d_]*)|(${SYMBOLS.source})|[^ \\t]`, 'gu');

function tokenize(source: Source): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const { 0: text, 1: number, 2: name, 3: symbol, index } of source.text.matchAll(TOKEN)) {
    const span = source.span(index, index + text.length);
    if (!number && !name && !symbol) {
      const shown = /\p{C}/u.test(text)
        ? `The hidden character U+${text.codePointAt(0)?.toString(16)}`
        : quote(text);
      const cure = text === '&' ? 'Write "and".' : 'Remove it, or start a comment with #.';
      throw failure(source, span, 'syntax', `${shown} has no meaning here. ${cure}`);
    }
    if (number && /^0\d\d$/.test(text) && /\d,$/.test(source.text.slice(Math.max(index - 2, 0), index))) {
      throw failure(
        source,
        span,
        'ambiguous',
        'A comma separates numbers. Write thousands as 1000 or 1_000.',
      );
    }
    if ('({['.includes(text)) depth++;
    if (')}]'.includes(text)) depth--;
    if (text === '\n' && depth > 0) continue;
    const spelling = SPELLINGS.get(text.toLowerCase()) ?? text.toLowerCase();
    if (symbol || KEYWORDS.has(spelling)) tokens.push({ kind: 'symbol', text: spelling, span });
    else tokens.push({ kind: number ? 'number' : 'name', text, span });
  }
  const end = source.text.trimEnd().length;
  return [...tokens, { kind: 'symbol', text: '', span: source.span(end, end) }];
}

/** A cursor over the tokens of a text. */
export class Tokens {
  private readonly tokens: Token[];
  index = 0;

  constructor(readonly source: Source) {
    this.tokens = tokenize(source);
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.max(Math.min(this.index + ahead, this.tokens.length - 1), 0)];
  }

  next(): Token {
    const token = this.peek();
    this.index++;
    return token;
  }

  at(symbol: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === 'symbol' && token.text === symbol;
  }

  accept(symbol: string): boolean {
    const found = this.at(symbol);
    if (found) this.index++;
    return found;
  }

  expect(symbol: string, wanted = quote(symbol)): void {
    if (!this.accept(symbol)) throw this.unexpected(wanted);
  }

  /** From the start of `first` to the end of the last token read. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.peek(-1).span.end };
  }

  written(span: Span): string {
    return this.source.original.slice(span.start, span.end);
  }

  error(span: Span, code: ErrorCode, message: string): BeanGameError {
    return failure(this.source, span, code, message);
  }

  /** Gives any error of `read` a place. */
  placing<T>(span: Span, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof BeanGameError && !error.span
        ? this.error(span, error.code, error.message)
        : error;
    }
  }

  unexpected(wanted: string): BeanGameError {
    const token = this.peek();
    const written = this.written(token.span);
    const found = token.text === '' || /^\s+$/.test(written) ? 'the line ends' : `found ${quote(written)}`;
    return this.error(token.span, 'syntax', `Expected ${wanted}, but ${found}.${this.cure(token, written)}`);
  }

  private cure(token: Token, written: string): string {
    if (written === '=>' || (token.text === '<' && this.at('=', -1))) return ' To compare, write >= or <=.';
    if (token.text === 'where') return ' A guard starts with "if"; "where" has a line of its own.';
    if (token.text === '|') return ' Write "or" between conditions, and "x mod n = 0" for "n divides x".';
    if (token.text === '[') return ' Use round brackets to group, and braces for a set.';
    if (/^(when|for|with|unless)$/i.test(token.text)) return ' A guard starts with "if".';
    if (/^(is|are|even|odd)$/i.test(token.text)) return ` ${MULTIPLES}`;
    const followsOperand = this.index > 0 && (this.peek(-1).kind !== 'symbol' || this.at(')', -1));
    const startsOperand = token.kind !== 'symbol' || token.text === '(' || token.text === ',';
    return followsOperand && startsOperand ? ' To multiply, write *; between rules, write ";".' : '';
  }
}

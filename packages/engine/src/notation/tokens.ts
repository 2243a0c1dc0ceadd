import { message, type Message, type MessageId } from '@bean-game/messages';
import { BeanGameError, type ErrorCode, type Span } from '../support/errors';
import { misleadingNumber } from './misleading-numbers';
import { NUMBER_PATTERN } from './number';
import { failure, placed, type Source } from './source';

export interface Token {
  readonly kind: 'number' | 'name' | 'symbol';
  /** For a symbol or keyword, its one canonical spelling. `;` ends a statement and the empty text ends all. */
  readonly text: string;
  readonly span: Span;
}

/** A sentence that says what the parser expected, and what it found. */
export type Expectation = Extract<MessageId, `expected.${string}`>;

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
const SYMBOLS = /--?>|=>|[<>=!]=|<>|&&|\*\*|\.{2,3}|[-+*/%^<>=≡≢!?:|(){}[\],;\n]/;
const TOKEN = new RegExp(`(${NUMBER_PATTERN})|(\\p{L}[\\p{L}\\d_]*)|(${SYMBOLS.source})|[^ \\t]`, 'gu');

function strayCharacter(written: string): Message {
  if (!/\p{C}/u.test(written)) return message('notation.strayCharacter', { written });
  const hex = (written.codePointAt(0) ?? 0).toString(16);
  return message('notation.hiddenCharacter', { hex, cure: message('cure.remove') });
}

function tokenize(source: Source): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const { 0: text, 1: number, 2: name, 3: symbol, index } of source.text.matchAll(TOKEN)) {
    const span = source.span(index, index + text.length);
    if (!number && !name && !symbol) throw failure(source, span, 'syntax', strayCharacter(text));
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
  private index = 0;

  /** `names` have a meaning already, as a game's heaps have in a claim. */
  constructor(
    readonly source: Source,
    names: readonly string[] = [],
  ) {
    this.tokens = tokenize(source);
    const doubt = misleadingNumber(source, this.tokens, names);
    if (doubt) throw failure(source, doubt.span, 'ambiguous', doubt.reason);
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

  /** Whether a name comes here that is this word. Such a word is a keyword only where a name would make no sense. */
  atWord(word: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === 'name' && token.text.toLowerCase() === word;
  }

  accept(symbol: string): boolean {
    const found = this.at(symbol);
    if (found) this.index++;
    return found;
  }

  /** Reads whichever of the symbols is next, if any is. */
  acceptOneOf<Sign extends string>(symbols: readonly Sign[]): Sign | undefined {
    const found = symbols.find((symbol) => this.at(symbol));
    if (found !== undefined) this.index++;
    return found;
  }

  /** Reads past any number of a symbol. */
  skip(symbol: string): void {
    while (this.at(symbol)) this.index++;
  }

  expect(symbol: string, wanted: Expectation): void {
    if (!this.accept(symbol)) throw this.unexpected(wanted);
  }

  /** From the start of `first` to the end of the last token read. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.peek(-1).span.end };
  }

  written(span: Span): string {
    return this.source.original.slice(span.start, span.end);
  }

  error(span: Span, code: ErrorCode, reason: Message): BeanGameError {
    return failure(this.source, span, code, reason);
  }

  /** Gives any error of `read` a place. */
  placing<T>(span: Span, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof BeanGameError && !error.span ? placed(this.source, span, error) : error;
    }
  }

  unexpected(wanted: Expectation): BeanGameError {
    const token = this.peek();
    const written = this.written(token.span);
    const endsLine = token.text === '' || /^\s+$/.test(written);
    const found = endsLine ? undefined : written;
    return this.error(token.span, 'syntax', message(wanted, { found, cure: this.cure(token) }));
  }

  /** A guess at what was meant by a token that is out of place. */
  private cure(token: Token): Message | undefined {
    if (token.text === 'where') return message('cure.guardNotWhere');
    if (token.text === '|') return message('cure.bar');
    if (token.text === '[') return message('cure.squareBracket');
    const followsOperand = this.index > 0 && (this.peek(-1).kind !== 'symbol' || this.at(')', -1));
    const startsFactor = /^(\p{L}|\()$/u.test(token.text);
    const touches = this.peek(-1).span.end === token.span.start;
    return followsOperand && startsFactor && touches ? message('cure.missingSign') : undefined;
  }
}

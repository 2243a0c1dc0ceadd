import { quote, type BeanGameError, type Span } from '../support/errors';
import { LIMITS } from '../support/limits';
import { parseNumber } from './number';
import { children, COMPARISONS, type Comparison, type Expression, type Member, type Node } from './syntax';
import type { Tokens } from './tokens';

/** Recursive descent, a method for each level of precedence, from loosest to tightest. */
export class ExpressionParser {
  private nesting = 0;
  /** Whether the innermost open bracket is the bar of an absolute value. */
  private inBars = false;

  constructor(private readonly tokens: Tokens) {}

  expression(): Expression {
    const test = this.list('or', () => this.list('and', () => this.negation()));
    if (!this.tokens.accept('?')) return test;
    const whenTrue = this.nested(() => this.expression());
    this.tokens.expect(':', '":" and the value for when the condition fails');
    return this.node(test.span, { kind: '?', args: [test, whenTrue, this.nested(() => this.expression())] });
  }

  /** Expressions between commas, up to a closing bracket. */
  bracketedList(): Expression[] {
    return this.enclosed(')', () => this.separated(() => this.expression()));
  }

  /** The members of a set, up to a closing bracket. */
  members(close: string): Member[] {
    return this.enclosed(close, () =>
      this.separated(() => {
        if (this.tokens.at('..')) throw this.tokens.unexpected('a number, or a range such as 1..9');
        const from = this.expression();
        return this.tokens.accept('..') ? { from, to: this.expression() } : { from };
      }),
    );
  }

  private list(kind: 'or' | 'and' | 'xor', operand: () => Expression): Expression {
    const args = [operand()];
    while (this.tokens.accept(kind) || (kind === 'or' && this.acceptDoubleBar())) args.push(operand());
    return args.length === 1 ? args[0] : this.node(args[0].span, { kind, args });
  }

  private atDoubleBar(): boolean {
    const { tokens } = this;
    return tokens.at('|') && tokens.at('|', 1) && tokens.peek().span.end === tokens.peek(1).span.start;
  }

  private acceptDoubleBar(): boolean {
    return !this.inBars && this.atDoubleBar() && this.tokens.accept('|') && this.tokens.accept('|');
  }

  private negation(): Expression {
    const { span } = this.tokens.peek();
    if (!this.tokens.accept('not')) return this.comparison();
    return this.node(span, { kind: 'not', args: [this.nested(() => this.negation())] });
  }

  private comparison(): Expression {
    const { tokens } = this;
    const operand = (): Expression => this.list('xor', () => this.sum());
    const first = operand();
    if (tokens.at('in') || (tokens.at('not') && tokens.at('in', 1))) {
      const kind = tokens.accept('not') ? 'not in' : 'in';
      tokens.next();
      tokens.expect('{', 'a set in braces, such as {1, 3, 5..9}');
      return this.node(first.span, { kind, subject: first, members: this.members('}') });
    }
    const args = [first];
    const signs: Comparison[] = [];
    for (let sign; (sign = COMPARISONS.find((each) => tokens.accept(each))); args.push(operand())) {
      signs.push(sign);
    }
    return signs.length === 0 ? first : this.node(first.span, { kind: 'compare', signs, args });
  }

  private sum(): Expression {
    const { tokens } = this;
    const isBareMod = (term: Expression): boolean => term.kind === 'mod' && !term.bracketed;
    const first = this.product();
    const args = [first];
    while (tokens.at('+') || tokens.at('-')) {
      const sign = tokens.next();
      const term = this.product();
      if (term.kind === 'mod' && isBareMod(term) && !isBareMod(first)) {
        const before = tokens.written({ start: first.span.start, end: term.span.start });
        const [left, right] = term.args.map(({ span }) => tokens.written(span));
        const meanings = [`(${before}${left}) mod ${right}`, `${before}(${left} mod ${right})`];
        throw this.ambiguous(tokens.spanFrom(first.span), meanings);
      }
      args.push(sign.text === '+' ? term : this.node(sign.span, { kind: 'negate', args: [term] }));
    }
    return args.length === 1 ? first : this.node(first.span, { kind: '+', args });
  }

  private product(): Expression {
    const { tokens } = this;
    let left = this.multiple(this.signed());
    for (let kind; (kind = (['*', '/', 'mod'] as const).find((each) => tokens.accept(each)));) {
      const right = this.signed();
      if (kind !== '*') this.refuseMultiple(left, kind, right);
      left = this.node(left.span, { kind, args: [left, this.multiple(right)] });
    }
    return left;
  }

  /** Whether a number was just read and a factor follows it, as in 2n, 3(x - 1) and 2|x|. */
  private atFactor(): boolean {
    const { tokens } = this;
    if (tokens.peek(-1).kind !== 'number') return false;
    if (!tokens.at('|')) return tokens.peek().kind === 'name' || tokens.at('(');
    return this.inBars ? tokens.peek(1).kind !== 'symbol' || tokens.at('(', 1) : !this.atDoubleBar();
  }

  private multiple(number: Expression): Expression {
    if (!this.atFactor()) return number;
    return this.node(number.span, { kind: '*', args: [number, this.nested(() => this.power())] });
  }

  private refuseMultiple(left: Expression, sign: string, number: Expression): void {
    if (!this.atFactor()) return;
    const factor = this.nested(() => this.power());
    const [a, b, c] = [left, number, factor].map(({ span }) => this.tokens.written(span));
    const between = sign === 'mod' ? ' mod ' : sign;
    const meanings = [`${a}${between}(${b}*${c})`, `(${a}${between}${b})*${c}`];
    throw this.ambiguous(this.tokens.spanFrom(left.span), meanings);
  }

  private signed(): Expression {
    const { span } = this.tokens.peek();
    if (this.tokens.accept('+')) return this.nested(() => this.signed());
    if (!this.tokens.accept('-')) return this.power();
    return this.node(span, { kind: 'negate', args: [this.nested(() => this.signed())] });
  }

  private power(): Expression {
    const base = this.atom();
    if (!this.tokens.accept('^')) return base;
    const exponent = this.nested(() => this.signed());
    this.refuseMultiple(base, '^', exponent);
    return this.node(base.span, { kind: '^', args: [base, exponent] });
  }

  private atom(): Expression {
    const { tokens } = this;
    const { kind, text, span } = tokens.peek();
    if (tokens.accept('(')) {
      const inner = this.enclosed(')', () => this.expression());
      return { ...inner, bracketed: true, span: tokens.spanFrom(span) };
    }
    if (tokens.accept('|')) {
      return this.node(span, {
        kind: 'call',
        name: 'abs',
        args: [this.enclosed('|', () => this.expression())],
      });
    }
    if (tokens.accept('true') || tokens.accept('false')) {
      return this.node(span, { kind: 'truth', value: text === 'true' });
    }
    if (kind === 'symbol') throw tokens.unexpected('a number, a name or a bracket');
    tokens.next();
    if (kind === 'number')
      return this.node(span, { kind, value: tokens.placing(span, () => parseNumber(text)) });
    if (!tokens.accept('(')) return this.node(span, { kind, name: text });
    return this.node(span, { kind: 'call', name: text.toLowerCase(), args: this.bracketedList() });
  }

  private separated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.tokens.accept(',')) items.push(item());
    return items;
  }

  private enclosed<T>(close: string, read: () => T): T {
    const outer = this.inBars;
    this.inBars = close === '|';
    const inner = this.nested(read);
    this.inBars = outer;
    const divides = close === '|' ? ' (for "n divides x", write "x mod n = 0")' : '';
    this.tokens.expect(close, `a closing ${close === '|' ? 'bar' : 'bracket'} "${close}"${divides}`);
    return inner;
  }

  private nested<T>(read: () => T): T {
    if (++this.nesting > LIMITS.nesting) throw this.tooDeep(this.tokens.peek().span);
    const inner = read();
    this.nesting--;
    return inner;
  }

  private node(first: Span, node: Node): Expression {
    const span = this.tokens.spanFrom(first);
    const depth = 1 + children(node).reduce((deepest, child) => Math.max(deepest, child.depth), 0);
    // A chain such as a*b*c*... deepens the tree with no bracket. One bracket may add a few levels.
    if (depth > 5 * LIMITS.nesting) throw this.tooDeep(span);
    return { ...node, span, depth };
  }

  private tooDeep(span: Span): BeanGameError {
    return this.tokens.error(
      span,
      'limit-text',
      `An expression may be nested at most ${LIMITS.nesting} deep.`,
    );
  }

  private ambiguous(span: Span, meanings: string[]): BeanGameError {
    const written = quote(this.tokens.written(span));
    const message = `${written} can be read in two ways. Add brackets: ${meanings.map(quote).join(' or ')}.`;
    return this.tokens.error(span, 'ambiguous', message);
  }
}

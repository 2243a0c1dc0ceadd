import { message } from '@bean-game/messages';
import type { Span } from '../support/errors';
import { LIMITS } from '../support/limits';
import { CALLABLE, FUNCTIONS, type Arity } from '../terms/functions';
import * as terms from '../terms/terms';
import type { Condition, LinearTerm } from '../terms/terms';
import type { Comparison, Expression } from './syntax';
import type { Tokens } from './tokens';

type Call = Expression & { kind: 'call' };

/** The one function that gives a condition. Those that give numbers are in the table of functions. */
const PRIME = 'prime';

const OPERATOR_OF = { '*': 'times', '/': 'divide', mod: 'mod', xor: 'xor', '^': 'pow' } as const;
const COMPARE: Readonly<Record<Comparison, (a: LinearTerm, b: LinearTerm) => Condition>> = {
  '=': terms.equal,
  '!=': (a, b) => terms.not(terms.equal(a, b)),
  '>=': terms.atLeast,
  '>': terms.above,
  '<=': (a, b) => terms.atLeast(b, a),
  '<': (a, b) => terms.above(b, a),
};

/** What a name stands for; it throws for a name that means nothing. */
export type Scope = (name: string, span: Span) => LinearTerm;

/** Turns expressions into terms, and refuses those that mix numbers with conditions or read two ways. */
export class Resolver {
  private size = 0;

  constructor(private readonly tokens: Tokens) {}

  number(expression: Expression, scope: Scope): LinearTerm {
    this.grow(1, expression.span);
    return this.tokens.placing(expression.span, () => this.buildNumber(expression, scope));
  }

  condition(expression: Expression, scope: Scope): Condition {
    this.grow(1, expression.span);
    return this.tokens.placing(expression.span, () => this.buildCondition(expression, scope));
  }

  /** Counts parts of expressions as they are written out, since nested chains double at every level. */
  grow(parts: number, span: Span): void {
    this.size += parts;
    if (this.size <= LIMITS.expandedSize) return;
    throw this.tokens.error(
      span,
      'limit-text',
      message('notation.tooManyTerms', { most: LIMITS.expandedSize }),
    );
  }

  private buildNumber(expression: Expression, scope: Scope): LinearTerm {
    const number = (each: Expression): LinearTerm => this.number(each, scope);
    switch (expression.kind) {
      case 'number':
        return terms.constant(expression.value);
      case 'name':
        return scope(expression.name, expression.span);
      case '+':
        return terms.add(expression.args.map(number));
      case 'negate':
        return terms.scale(number(expression.args[0]), -1n);
      case '?': {
        const [test, whenTrue, whenFalse] = expression.args;
        return terms.choose(this.condition(test, scope), number(whenTrue), number(whenFalse));
      }
      case '*':
      case '/':
      case 'mod':
      case 'xor':
      case '^': {
        const args = expression.args.map(number);
        if (expression.kind === '^' && !args.some(terms.isConstant))
          this.refuseCaret(expression.span, expression.args);
        if (expression.kind === '*' && !args.every(terms.isConstant))
          this.refuseFraction(expression.span, expression.args);
        return terms.apply(OPERATOR_OF[expression.kind], args);
      }
      case 'floor':
        return number(expression.args[0]);
      case 'golden':
        this.refuseRatioAsName(expression.ratio, expression.span, scope);
        return terms.apply('golden', expression.args.map(number));
      case 'call': {
        this.checkCall(expression);
        const operator = CALLABLE.find((name) => name === expression.name);
        if (operator) return terms.apply(operator, expression.args.map(number));
      }
    }
    const written = this.tokens.written(expression.span);
    throw this.tokens.error(expression.span, 'syntax', message('notation.numberDue', { written }));
  }

  private buildCondition(expression: Expression, scope: Scope): Condition {
    const number = (each: Expression): LinearTerm => this.number(each, scope);
    const condition = (each: Expression): Condition => this.condition(each, scope);
    switch (expression.kind) {
      case 'truth':
        return expression.value ? terms.TRUE : terms.FALSE;
      case 'and':
      case 'or':
        return terms.join(expression.kind, expression.args.map(condition));
      case 'not':
        return terms.not(condition(expression.args[0]));
      case '?': {
        const [test, whenTrue, whenFalse] = expression.args;
        const failing = terms.join('and', [terms.not(condition(test)), condition(whenFalse)]);
        const passing = terms.join('and', [condition(test), condition(whenTrue)]);
        return terms.join('or', [passing, failing]);
      }
      case 'compare': {
        const { signs, args } = expression;
        const links = signs.map((sign, i) => {
          if (sign === '=' || sign === '!=') this.refuseCongruence(args[i], sign, args[i + 1], scope);
          return COMPARE[sign](number(args[i]), number(args[i + 1]));
        });
        return terms.join('and', links);
      }
      case 'divides': {
        const [divisor, dividend] = expression.args.map(number);
        return terms.test('zero', terms.apply('mod', [dividend, divisor]));
      }
      case 'congruent': {
        const [left, right, modulus] = expression.args.map(number);
        return terms.test('zero', terms.apply('mod', [terms.subtract(left, right), modulus]));
      }
      case 'some':
        throw this.tokens.error(expression.span, 'syntax', message('forms.someOutOfPlace'));
      case 'in':
      case 'not in': {
        const members = expression.members.map(({ from, to }) => {
          const subject = number(expression.subject);
          if (!to) return terms.equal(subject, number(from));
          return terms.join('and', [
            terms.atLeast(subject, number(from)),
            terms.atLeast(number(to), subject),
          ]);
        });
        return expression.kind === 'in' ? terms.join('or', members) : terms.not(terms.join('or', members));
      }
      case 'call':
        this.checkCall(expression);
        if (expression.name === PRIME) return terms.test('prime', number(expression.args[0]));
    }
    const written = this.tokens.written(expression.span);
    const example = expression.kind === 'number' ? `n = ${expression.value}` : `${written} > 0`;
    throw this.tokens.error(
      expression.span,
      'syntax',
      message('notation.conditionDue', { written, example }),
    );
  }

  private checkCall(call: Call): void {
    const [least, most] = this.arityOf(call);
    const { name, args, span } = call;
    if (args.length >= least && args.length <= most) return;
    const id = most > least ? 'notation.takesAtLeast' : 'notation.takesExactly';
    throw this.tokens.error(
      span,
      'syntax',
      message(id, { written: this.tokens.written(span), name, count: least }),
    );
  }

  private arityOf({ name, span }: Call): Arity {
    if (name === PRIME) return [1, 1];
    const operator = CALLABLE.find((each) => each === name);
    if (operator) return FUNCTIONS[operator].arity;
    const known = [...CALLABLE, 'floor', PRIME];
    throw this.tokens.error(span, 'unknown-name', message('notation.unknownFunction', { name, known }));
  }

  /** A text that has a heap or a constant called `phi` cannot mean the golden ratio by it too. */
  private refuseRatioAsName(name: string, span: Span, scope: Scope): void {
    try {
      scope(name, span);
    } catch {
      return;
    }
    throw this.tokens.error(span, 'ambiguous', message('forms.ratioIsName', { name }));
  }

  /** `2/3 * x` is two thirds of x to its writer, and 0 once the fraction has been rounded down. */
  private refuseFraction(span: Span, factors: readonly Expression[]): void {
    for (const [i, factor] of factors.entries()) {
      const [top, bottom] = factor.kind === '/' ? factor.args : [];
      if (top?.kind !== 'number' || bottom?.kind !== 'number') continue;
      if (bottom.value === 0n || top.value % bottom.value === 0n) continue;
      const other = this.tokens.written(factors[1 - i].span);
      const meant = top.value === 1n ? `${other}/${bottom.value}` : `${top.value}*${other}/${bottom.value}`;
      throw this.tokens.error(
        span,
        'ambiguous',
        message('forms.fractionTimes', { written: this.tokens.written(span), meant }),
      );
    }
  }

  /** `x ^ y` is a power to a mathematician, and a nim-sum to a programmer. */
  private refuseCaret(span: Span, args: readonly Expression[]): never {
    const [a, b] = args.map((arg) => this.tokens.written(arg.span));
    const values = { written: this.tokens.written(span), nimSum: `${a} xor ${b}`, power: `pow(${a}, ${b})` };
    throw this.tokens.error(span, 'ambiguous', message('notation.xorOrPower', values));
  }

  /** `n = 1 mod 2` is a congruence to a mathematician, and `n = 1` to a programmer. */
  private refuseCongruence(left: Expression, sign: string, right: Expression, scope: Scope): void {
    if (right.kind !== 'mod' || right.bracketed) return;
    if (!right.args.every((arg) => terms.isConstant(this.number(arg, scope)))) return;
    const [subject, remainder, modulus] = [left, ...right.args].map(({ span }) => this.tokens.written(span));
    const grouped = left.depth > 1 && !left.bracketed ? `(${subject})` : subject;
    const congruence = `${grouped} mod ${modulus} ${sign} ${remainder}`;
    const literal = `${subject} ${sign} (${remainder} mod ${modulus})`;
    const span = { start: left.span.start, end: right.span.end };
    const written = this.tokens.written(span);
    throw this.tokens.error(
      span,
      'ambiguous',
      message('notation.congruence', { written, congruence, literal }),
    );
  }
}

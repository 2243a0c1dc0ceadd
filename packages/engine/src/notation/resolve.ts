import { quote, type Span } from '../support/errors';
import { LIMITS } from '../support/limits';
import type { Operator } from '../terms/operators';
import * as terms from '../terms/terms';
import type { Condition, LinearTerm } from '../terms/terms';
import type { Comparison, Expression } from './syntax';
import type { Tokens } from './tokens';

/** The least and most arguments of each function. */
const FUNCTIONS = new Map<string, readonly [number, number]>([
  ['abs', [1, 1]],
  ['min', [1, Infinity]],
  ['max', [1, Infinity]],
  ['gcd', [2, Infinity]],
  ['isqrt', [1, 1]],
  ['fib', [1, 1]],
  ['pow', [2, 2]],
  ['prime', [1, 1]],
]);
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
    if ((this.size += parts) <= LIMITS.expandedSize) return;
    const message = `Written out in full, this is too large: more than ${LIMITS.expandedSize} terms.`;
    throw this.tokens.error(span, 'limit-text', message);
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
        if (expression.kind === '^' && !args.some(terms.isConstant)) {
          const [a, b] = expression.args.map(({ span }) => this.tokens.written(span));
          const cure = `Write ${quote(`${a} xor ${b}`)} for the nim-sum, or ${quote(`pow(${a}, ${b})`)} for the power.`;
          throw this.refusal(expression, 'ambiguous', `can be read in two ways. ${cure}`);
        }
        return terms.apply(OPERATOR_OF[expression.kind], args);
      }
      case 'call':
        this.checkCall(expression);
        if (expression.name !== 'prime')
          return terms.apply(expression.name as Operator, expression.args.map(number));
    }
    throw this.refusal(
      expression,
      'syntax',
      'is a condition, but a number is due here. Use "c ? 1 : 0" to count it.',
    );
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
        return terms.join('or', [terms.join('and', [condition(test), condition(whenTrue)]), failing]);
      }
      case 'compare': {
        const { signs, args } = expression;
        const links = signs.map((sign, i) => {
          if (sign === '=' || sign === '!=') this.refuseCongruence(args[i], sign, args[i + 1], scope);
          return COMPARE[sign](number(args[i]), number(args[i + 1]));
        });
        return terms.join('and', links);
      }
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
        if (expression.name === 'prime') return terms.test('prime', number(expression.args[0]));
    }
    const example = quote(
      expression.kind === 'number'
        ? `n = ${expression.value}`
        : `${this.tokens.written(expression.span)} > 0`,
    );
    throw this.refusal(expression, 'syntax', `is a number, but a condition is due here, such as ${example}.`);
  }

  private checkCall(call: Expression & { kind: 'call' }): void {
    const arity = FUNCTIONS.get(call.name);
    if (!arity) {
      const known = [...FUNCTIONS.keys()].join(', ');
      const message = `There is no function ${quote(call.name)}; there are ${known}. To multiply, write *.`;
      throw this.tokens.error(call.span, 'unknown-name', message);
    }
    const [least, most] = arity;
    if (call.args.length >= least && call.args.length <= most) return;
    const wanted = `${most > least ? 'at least ' : ''}${least} number${least > 1 ? 's' : ''}`;
    throw this.refusal(call, 'syntax', `is not right: ${call.name} takes ${wanted}.`);
  }

  /** `n = 1 mod 2` is a congruence to a mathematician, and `n = 1` to a programmer. */
  private refuseCongruence(left: Expression, sign: string, right: Expression, scope: Scope): void {
    if (right.kind !== 'mod' || right.bracketed) return;
    if (!right.args.every((arg) => terms.isConstant(this.number(arg, scope)))) return;
    const [subject, remainder, modulus] = [left, ...right.args].map(({ span }) => this.tokens.written(span));
    const grouped = left.depth > 1 && !left.bracketed ? `(${subject})` : subject;
    const congruence = quote(`${grouped} mod ${modulus} ${sign} ${remainder}`);
    const literal = quote(`${subject} ${sign} (${remainder} mod ${modulus})`);
    const span = { start: left.span.start, end: right.span.end };
    throw this.refusal({ span }, 'ambiguous', `can be read in two ways. Write ${congruence} or ${literal}.`);
  }

  private refusal({ span }: { span: Span }, code: 'syntax' | 'ambiguous', rest: string): Error {
    return this.tokens.error(span, code, `${quote(this.tokens.written(span))} ${rest}`);
  }
}

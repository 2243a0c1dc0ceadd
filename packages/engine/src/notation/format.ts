/* Syntax back to canonical text, which reads back the same. A level says how tightly an expression binds. */
import type { Expression, Member } from './syntax';

const FOR_SOME = -1;
const CONDITIONAL = 0;
const NOT = 3;
const NIM_SUM = 5;
const SUM = 6;
const PRODUCT = 7;
const SIGN = 8;
const ATOM = 10;
const LEVELS: Partial<Record<Expression['kind'], number>> = {
  some: FOR_SOME,
  '?': CONDITIONAL,
  or: 1,
  and: 2,
  not: NOT,
  compare: 4,
  divides: 4,
  congruent: 4,
  in: 4,
  'not in': 4,
  xor: NIM_SUM,
  '+': SUM,
  '*': PRODUCT,
  '/': PRODUCT,
  mod: PRODUCT,
  negate: SIGN,
  '^': 9,
};
const level = ({ kind }: Expression): number => LEVELS[kind] ?? ATOM;

/** The expression, in brackets if it binds more loosely than `least`. */
function operand(expression: Expression, least: number): string {
  return level(expression) < least ? `(${formatExpression(expression)})` : formatExpression(expression);
}

/** A remainder beside a sum or an equals sign reads two ways, so there it keeps its brackets. */
function term(expression: Expression, least: number): string {
  return operand(expression, expression.kind === 'mod' && expression.bracketed ? ATOM : least);
}

function signedTerm(expression: Expression): string {
  return expression.kind === 'negate'
    ? `- ${term(expression.args[0], PRODUCT)}`
    : `+ ${term(expression, PRODUCT)}`;
}

/** Before a minus sign, `divides` would read as a name. */
function dividend(expression: Expression): string {
  const text = operand(expression, NIM_SUM);
  return /^(-|\|\|)/.test(text) ? `(${text})` : text;
}

function formatMembers(members: readonly Member[]): string {
  return members
    .map(({ from, to }) => formatExpression(from) + (to ? `..${formatExpression(to)}` : ''))
    .join(', ');
}

function formatProduct(left: Expression, right: Expression): string {
  const factor = operand(right, SIGN);
  // 2 before e3 would read as 2000.
  const touches = left.kind === 'number' && /^[\p{L}(]/u.test(factor) && !/^(e|true|false)/i.test(factor);
  return `${operand(left, PRODUCT)}${touches ? '' : '*'}${factor}`;
}

export function formatExpression(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
    case 'truth':
      return String(expression.value);
    case 'name':
      return expression.name;
    case 'in':
    case 'not in':
      return `${operand(expression.subject, NIM_SUM)} ${expression.kind} {${formatMembers(expression.members)}}`;
  }
  const { args } = expression;
  const [first, second, third] = args;
  switch (expression.kind) {
    case 'call': {
      const inner = args.map(formatExpression).join(', ');
      const inBars = expression.name === 'abs' && args.length === 1 && !inner.includes('|');
      return inBars ? `|${inner}|` : `${expression.name}(${inner})`;
    }
    case 'compare': {
      const links = expression.signs.map((sign, i) => `${sign} ${term(args[i + 1], NIM_SUM)}`);
      return [term(first, NIM_SUM), ...links].join(' ');
    }
    case 'divides':
      return `${operand(first, NIM_SUM)} divides ${dividend(second)}`;
    case 'congruent':
      return `${term(first, NIM_SUM)} ≡ ${term(second, NIM_SUM)} (mod ${formatExpression(third)})`;
    case 'floor':
      return `floor(${formatExpression(first)})`;
    case 'golden':
      return `floor(phi * ${operand(first, SIGN)})`;
    case 'some':
      return `${operand(first, CONDITIONAL)} for some ${expression.unknowns.map(({ name }) => name).join(', ')}`;
    case '+':
      return [term(first, PRODUCT), ...args.slice(1).map(signedTerm)].join(' ');
    case '*':
      return formatProduct(first, second);
    case '/':
    case 'mod':
      return `${operand(first, PRODUCT)} ${expression.kind} ${operand(second, SIGN)}`;
    case '^':
      return `${operand(first, ATOM)}^${operand(second, ATOM)}`;
    case 'negate':
      return `-${operand(first, SIGN)}`;
    case 'not':
      return `not ${operand(first, first.bracketed ? ATOM : NOT)}`;
    case '?':
      return `${operand(first, CONDITIONAL + 1)} ? ${formatExpression(second)} : ${operand(third, CONDITIONAL)}`;
    default:
      return args
        .map((arg) => operand(arg, arg.bracketed && arg.kind === 'and' ? ATOM : level(expression) + 1))
        .join(` ${expression.kind} `);
  }
}

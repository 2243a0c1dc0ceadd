/* Terms in SMT-LIB 2, whose integer arithmetic has sums, and quotients and remainders by fixed numbers. */
import { message } from '@bean-game/messages';
import { BeanGameError } from '../../support/errors';
import { abs } from '../../support/integers';
import { isConstant, type Atom, type Condition, type LinearTerm } from '../../terms/terms';

/** The symbol of each variable. */
export type Symbols = readonly string[];

export const call = (name: string, args: readonly string[]): string =>
  args.length === 0 ? name : `(${name} ${args.join(' ')})`;

export function allOf(parts: readonly string[]): string {
  const kept = parts.filter((part) => part !== 'true');
  return kept.length > 1 ? call('and', kept) : (kept[0] ?? 'true');
}

export function anyOf(parts: readonly string[]): string {
  return parts.length > 1 ? call('or', parts) : (parts[0] ?? 'false');
}

const notLinear = (): BeanGameError => new BeanGameError('bad-option', message('certificate.notLinear'));

/** What a term adds, and what it takes away. */
function sidesOf({ constant, terms }: LinearTerm, symbols: Symbols): { added: string[]; taken: string[] } {
  const added: string[] = [];
  const taken: string[] = [];
  for (const { factor, atom } of terms) {
    const text = smtAtom(atom, symbols);
    (factor < 0n ? taken : added).push(abs(factor) === 1n ? text : `(* ${abs(factor)} ${text})`);
  }
  if (constant !== 0n) (constant < 0n ? taken : added).push(String(abs(constant)));
  return { added, taken };
}

const sumOf = (summands: readonly string[]): string =>
  summands.length > 1 ? call('+', summands) : (summands[0] ?? '0');

export function smtTerm(term: LinearTerm, symbols: Symbols): string {
  const { added, taken } = sidesOf(term, symbols);
  if (taken.length === 0) return sumOf(added);
  return call('-', added.length === 0 ? [sumOf(taken)] : [sumOf(added), ...taken]);
}

function smtAtom(atom: Atom, symbols: Symbols): string {
  if (atom.op === 'variable') return symbols[atom.index];
  const args = atom.args.map((arg) => smtTerm(arg, symbols));
  switch (atom.op) {
    case 'if':
      return call('ite', [smtCondition(atom.test, symbols), ...args]);
    case 'abs':
      return call('abs', args);
    case 'min':
    case 'max':
      return args.reduce((all, arg) => call(atom.op === 'min' ? 'lesser' : 'greater', [all, arg]));
    case 'divide':
    case 'mod':
      return division(atom.op, args[0], atom.args[1]);
    default:
      throw notLinear();
  }
}

/** The functions that `smtTerm` may call, beyond the standard ones. */
export const DEFINITIONS = [
  '(define-fun lesser ((a Int) (b Int)) Int (ite (<= a b) a b))',
  '(define-fun greater ((a Int) (b Int)) Int (ite (>= a b) a b))',
];

/** SMT-LIB rounds down, as the notation does, only when the divisor is above 0. */
function division(op: 'divide' | 'mod', dividend: string, divisor: LinearTerm): string {
  const by = divisor.constant;
  if (!isConstant(divisor) || by === 0n) throw notLinear();
  if (by > 0n) return `(${op === 'mod' ? 'mod' : 'div'} ${dividend} ${by})`;
  return op === 'mod' ? `(- (mod (- ${dividend}) ${-by}))` : `(div (- ${dividend}) ${-by})`;
}

export function smtCondition(condition: Condition, symbols: Symbols): string {
  if (condition.op === 'not') return call('not', [smtCondition(condition.part, symbols)]);
  if ('parts' in condition) {
    const parts = condition.parts.map((part) => smtCondition(part, symbols));
    return condition.op === 'and' ? allOf(parts) : anyOf(parts);
  }
  if (condition.op === 'prime') throw notLinear();
  const { added, taken } = sidesOf(condition.sum, symbols);
  return call(condition.op === 'zero' ? '=' : '>=', [sumOf(added), sumOf(taken)]);
}

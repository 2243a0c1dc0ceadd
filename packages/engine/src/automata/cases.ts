/*
 * Takes one function out of a term, by cases in each of which it has a simpler value:
 *
 *   max(a, b)   is a        where a >= b,               and b where b >= a
 *   a mod 3     is a - 3t   where 0 <= a - 3t < 3,      for a fresh variable t
 *   x xor y     is t        where x xor y xor t = 0
 *
 * A variable is a natural number, so a number that may be negative needs two cases: t, and -1 - t.
 */
import { abs } from '../support/integers';
import {
  above,
  apply,
  atLeast,
  constant,
  equal,
  isConstant,
  join,
  lastVariable,
  not,
  scale,
  subtract,
  variable,
  type Atom,
  type Condition,
  type LinearTerm,
} from '../terms/terms';
import { ProofAbandoned } from './abandoned';

export interface Case {
  readonly when: Condition | { readonly op: 'zeroNimSum'; readonly indices: readonly number[] };
  readonly value: LinearTerm;
}

/** -1 - t, which in two's complement is t with every bit flipped. */
const flipped = (t: LinearTerm): LinearTerm => subtract(constant(-1n), t);

/** Cases that cover every value of the variables. They may define the variable `fresh`. */
export function casesOf(atom: Atom, fresh: number): Case[] {
  const args = 'args' in atom ? atom.args : [];
  const [a, b] = args;
  switch (atom.op) {
    case 'if':
      return [
        { when: atom.test, value: a },
        { when: not(atom.test), value: b },
      ];
    case 'abs':
      return extremeCases('max', [a, scale(a, -1n)]);
    case 'min':
    case 'max':
      return extremeCases(atom.op, args);
    case 'divide':
    case 'mod':
      if (!isConstant(b) || b.constant === 0n) break;
      return divisionCases(atom.op, a, b.constant, fresh);
    case 'xor':
      return nimSumCases(args, fresh);
  }
  throw new ProofAbandoned('logic', atom.variables);
}

function extremeCases(op: 'min' | 'max', args: readonly LinearTerm[]): Case[] {
  return args.map((arg) => {
    const beatsEach = args.map((other) => (op === 'max' ? atLeast(arg, other) : atLeast(other, arg)));
    return { when: join('and', beatsEach), value: arg };
  });
}

function divisionCases(op: 'divide' | 'mod', dividend: LinearTerm, divisor: bigint, fresh: number): Case[] {
  const t = variable(fresh);
  return [t, flipped(t)].map((quotient) => {
    const remainder = subtract(dividend, scale(quotient, divisor));
    // The remainder has the divisor's sign.
    const size = scale(remainder, divisor < 0n ? -1n : 1n);
    const isSmall = join('and', [atLeast(size, constant(0n)), above(constant(abs(divisor)), size)]);
    return { when: isSmall, value: op === 'mod' ? remainder : quotient };
  });
}

function isVariable(term: LinearTerm): boolean {
  const index = lastVariable(term);
  return index >= 0 && term.key === variable(index).key;
}

/** Digits can be read only from variables, so any other argument is first given a name. */
function nimSumCases(args: readonly LinearTerm[], fresh: number): Case[] {
  const t = variable(fresh);
  const at = args.findIndex((arg) => !isVariable(arg));
  if (at < 0) {
    const indices = [...args.map((arg) => lastVariable(arg)), fresh];
    return [{ when: { op: 'zeroNimSum', indices }, value: t }];
  }
  const named = apply('xor', args.with(at, t));
  return [
    { when: equal(args[at], t), value: named },
    { when: equal(args[at], flipped(t)), value: flipped(named) },
  ];
}

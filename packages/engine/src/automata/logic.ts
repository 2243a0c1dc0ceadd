import { abs, ascending, firstAtLeast, range } from '../support/integers';
import { isPauseDue, spend, type Work } from '../support/work';
import { anyHeaps, narrow } from '../terms/bounds';
import { holds } from '../terms/evaluate';
import {
  above,
  add,
  apply,
  atLeast,
  constant,
  equal,
  isConstant,
  join,
  lastVariable,
  not,
  scale,
  substituteIn,
  subtract,
  test,
  variable,
  type Atom,
  type Condition,
  type LinearTerm,
} from '../terms/terms';
import { ProofAbandoned } from './abandoned';
import {
  BOTH,
  build,
  complement,
  EITHER,
  isEmpty,
  lettersOf,
  MOST_STATES,
  NOTHING,
  product,
  project,
  type Automaton,
} from './automaton';

/*
 * Conditions as automata (Büchi). Every term that is read here has a value everywhere, so `not` is a complement.
 * A term that may have none, such as x / y or x / 0, is outside the logic.
 */

/** Variables are bits of a 32-bit mask. */
export const VARIABLES = 31;
const FEW_VALUES = 64n;

/** The values of the variables at which a condition holds. */
export function* automatonOf(condition: Condition, memory: number): Work<Automaton> {
  try {
    return yield* translate(condition, memory);
  } catch (error) {
    // A term such as n*y or n^2 becomes linear once a variable with few values is given each in turn.
    const awkward = error instanceof ProofAbandoned ? error.variables & condition.variables : 0;
    const box = (awkward && narrow(condition, anyHeaps(VARIABLES))) || [];
    const index = box.findIndex(([, high], i) => awkward & (1 << i) && high <= FEW_VALUES);
    if (index < 0) throw error;
    let all = NOTHING;
    for (let value = box[index][0] as bigint; value <= box[index][1]; value++) {
      const given = substituteIn(condition, (i) => (i === index ? constant(value) : variable(i)));
      const pinned = yield* translate(equal(variable(index), constant(value)), memory);
      all = yield* product(all, EITHER, yield* restrict(pinned, given, memory), memory);
    }
    return all;
  }
}

/** The part of a set where a condition holds. */
export function* restrict(a: Automaton, condition: Condition, memory: number): Work<Automaton> {
  return isEmpty(a) ? NOTHING : yield* product(a, BOTH, yield* automatonOf(condition, memory), memory);
}

function* translate(condition: Condition, memory: number): Work<Automaton> {
  if (isPauseDue(3000 + 20 * condition.key.length)) yield;
  if (condition.op === 'not') return complement(yield* translate(condition.part, memory));
  if ('parts' in condition) {
    const isAnd = condition.op === 'and';
    let all: Automaton | undefined;
    for (const part of condition.parts) {
      const next = yield* translate(part, memory);
      all = all ? yield* product(all, isAnd ? BOTH : EITHER, next, memory) : next;
    }
    return all ?? (isAnd ? complement(NOTHING) : NOTHING);
  }
  const { op, sum } = condition;
  if (isConstant(sum)) return holds(condition, []) ? complement(NOTHING) : NOTHING;
  if (op === 'prime') throw new ProofAbandoned('logic', sum.variables);
  const term = sum.terms.find(({ atom }) => atom.op !== 'variable');
  if (!term) return yield* comparison(sum, op === 'zero', memory);

  const rest = { ...sum, terms: sum.terms.filter((other) => other !== term) };
  const fresh = range(VARIABLES).findLast((index) => !(sum.variables & (1 << index)));
  if (fresh === undefined) throw new ProofAbandoned('size');
  let all = NOTHING;
  for (const [when, value] of casesOf(term.atom, fresh)) {
    const applies = 'op' in when ? yield* translate(when, memory) : yield* evenColumns(when, memory);
    if (isEmpty(applies)) continue;
    const passes = yield* translate(test(op, add([rest, scale(value, term.factor)])), memory);
    const both = yield* product(applies, BOTH, passes, memory);
    all = yield* product(all, EITHER, yield* project(both, (track) => track !== fresh, memory), memory);
  }
  return all;
}

/** When a case applies, as a condition or as variables whose nim-sum is 0, and the simpler value that it gives. */
type Case = readonly [when: Condition | number[], value: LinearTerm];

/** A case may define the variable `fresh`, which is a natural number t. A negative number is -1 - t. */
function casesOf(atom: Atom, fresh: number): Case[] {
  const args = 'args' in atom ? atom.args : [];
  const [a, b] = args;
  const t = variable(fresh);
  const flipped = (sum: LinearTerm): LinearTerm => subtract(constant(-1n), sum);
  switch (atom.op) {
    case 'if':
      return [
        [atom.test, a],
        [not(atom.test), b],
      ];
    case 'abs':
      return casesOf({ ...atom, op: 'max', args: [a, scale(a, -1n)] }, fresh);
    case 'min':
    case 'max':
      return args.map((arg) => {
        const beats = args.map((other) => (atom.op === 'max' ? atLeast(arg, other) : atLeast(other, arg)));
        return [join('and', beats), arg];
      });
    case 'divide':
    case 'mod':
      if (!isConstant(b) || b.constant === 0n) break;
      return [t, flipped(t)].map((quotient) => {
        const remainder = subtract(a, scale(quotient, b.constant));
        // The remainder has the divisor's sign.
        const size = scale(remainder, b.constant < 0n ? -1n : 1n);
        const isSmall = join('and', [atLeast(size, constant(0n)), above(constant(abs(b.constant)), size)]);
        return [isSmall, atom.op === 'mod' ? remainder : quotient];
      });
    case 'xor': {
      const indices = args.map((arg) => {
        const index = lastVariable(arg);
        return index >= 0 && arg.key === variable(index).key ? index : -1;
      });
      const at = indices.indexOf(-1);
      if (at < 0) return [[[...indices, fresh], t]];
      // In two's complement -1 - t is t with every bit flipped, and so flips the nim-sum.
      const named = apply('xor', args.with(at, t));
      return [
        [equal(args[at], t), named],
        [equal(args[at], flipped(t)), flipped(named)],
      ];
    }
  }
  throw new ProofAbandoned('logic', atom.variables);
}

function evenColumns(variables: readonly number[], memory: number): Work<Automaton> {
  const tracks = [...new Set(variables)];
  const parity = (letter: number): number =>
    variables.reduce((sum, index) => sum ^ ((letter >> tracks.indexOf(index)) & 1), 0);
  return build(
    tracks,
    0 as number,
    (failed, letter) => failed | parity(letter),
    (failed) => !failed,
    memory,
  );
}

/**
 * A linear sum is 0, or at least 0. A column takes the value v of the digits so far to 2v + d, which reaches a
 * threshold t exactly when v reaches ceil((t - d) / 2). Working back from the constant c gives every threshold that
 * matters, about log c of them, and a state is the number of thresholds that v has reached.
 */
function* comparison(sum: LinearTerm, isEquation: boolean, memory: number): Work<Automaton> {
  const tracks = sum.terms.map(({ atom }) => lastVariable(atom));
  const gains = lettersOf(tracks).map((letter) =>
    sum.terms.reduce((gain, { factor }, i) => ((letter >> i) & 1 ? gain + factor : gain), 0n),
  );
  const goal = -sum.constant;
  const distinctGains = new Set(gains);
  const found = new Set(isEquation ? [goal, goal + 1n] : [goal]);
  for (const threshold of found) {
    for (const gain of distinctGains) found.add((threshold - gain + 1n) >> 1n);
    if (found.size > MOST_STATES / 2) throw new ProofAbandoned('size');
    if (isPauseDue(100 * distinctGains.size)) yield;
  }
  const thresholds = [...found].sort(ascending);
  const samples = [thresholds[0] - 1n, ...thresholds];
  const stateOf = (value: bigint): number => {
    spend(60);
    return firstAtLeast(thresholds, value + 1n);
  };
  return yield* build(
    tracks,
    stateOf(0n),
    (state, letter) => stateOf(2n * samples[state] + gains[letter]),
    (state) => (isEquation ? samples[state] === goal : samples[state] >= goal),
    memory,
  );
}

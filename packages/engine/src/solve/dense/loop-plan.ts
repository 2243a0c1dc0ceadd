import type { Rule } from '../../game/ruleset';
import { range } from '../../support/integers';
import {
  add,
  alone,
  apply,
  conjuncts,
  constant,
  factorOf,
  join,
  lastVariable,
  scale,
  variable,
  type Condition,
  type LinearTerm,
} from '../../terms/terms';

/** A sum as `base + slope * v`, where neither mentions the variable v. */
export interface Affine {
  readonly base: LinearTerm;
  readonly slope: LinearTerm;
}

/** One loop over a choice, inside the loops over the choices before it. */
export interface Loop {
  /** Each must be at least 0, which bounds the choice. */
  readonly bounds: readonly Affine[];
  /** What is left to test once the choice is made. */
  readonly test: Condition;
}

/** A rule as nested loops, with each condition in the outermost loop that can test it. */
export interface LoopPlan {
  /** The conditions that name no choice. */
  readonly entry: Condition;
  readonly loops: readonly Loop[];
  /** The results in terms of the last choice, if they step evenly with it. */
  readonly strides?: readonly Affine[];
}

function affineIn(sum: LinearTerm, index: number): Affine | undefined {
  const mentions = ({ variables }: { variables: number }): boolean => (variables & (1 << index)) !== 0;
  const bases = [constant(sum.constant)];
  const slopes: LinearTerm[] = [];
  for (const { factor, atom } of sum.terms) {
    if (!mentions(atom)) bases.push(scale(alone(atom), factor));
    else if (atom.op === 'variable') slopes.push(constant(factor));
    else if (atom.op === 'times' && !atom.args.every(mentions)) {
      const [inside, other] = mentions(atom.args[0]) ? atom.args : atom.args.toReversed();
      const inner = affineIn(inside, index);
      if (!inner) return undefined;
      bases.push(scale(apply('times', [inner.base, other]), factor));
      slopes.push(scale(apply('times', [inner.slope, other]), factor));
    } else return undefined;
  }
  return { base: add(bases), slope: add(slopes) };
}

export function planLoops({ legal, choices, results }: Rule, heaps: number): LoopPlan {
  /** Later choices can only lower this sum, so it is largest when they are at their starts. */
  const atBest = (sum: LinearTerm, index: number): LinearTerm | undefined => {
    const later = range(heaps + choices.length).filter((each) => each > index && factorOf(sum, each) < 0n);
    const removed = later.map((each) =>
      scale(add([constant(choices[each - heaps].start), scale(variable(each), -1n)]), factorOf(sum, each)),
    );
    const best = add([sum, ...removed]);
    return lastVariable(best) === index ? best : undefined;
  };
  const loops = choices.map((_, choice): Loop => {
    const index = heaps + choice;
    const bounds: Affine[] = [];
    const tests: Condition[] = [];
    for (const condition of conjuncts(legal)) {
      const sums =
        condition.op === 'zero'
          ? [condition.sum, scale(condition.sum, -1n)]
          : condition.op === 'atLeastZero'
            ? [condition.sum]
            : [];
      const found = sums
        .flatMap((sum) => atBest(sum, index) ?? [])
        .flatMap((sum) => affineIn(sum, index) ?? []);
      bounds.push(...found);
      if (lastVariable(condition) === index && found.length === 0) tests.push(condition);
    }
    return { bounds, test: join('and', tests) };
  });
  const entry = join(
    'and',
    conjuncts(legal).filter((condition) => lastVariable(condition) < heaps),
  );
  const strides = results.map((result) => affineIn(result, heaps + choices.length - 1));
  return {
    entry,
    loops,
    strides: choices.length > 0 && strides.every((each) => each !== undefined) ? strides : undefined,
  };
}

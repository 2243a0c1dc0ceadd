import { message } from '@bean-game/messages';
import { BeanGameError } from '../support/errors';
import { range, total } from '../support/integers';
import { LIMITS } from '../support/limits';
import { isPauseDue, type Stream } from '../support/work';
import type { Condition } from '../terms/terms';
import type { Heaps } from './position';
import { ruleMoves } from './rule-moves';
import { partsOf, type Layout, type Part, type Rule, type Ruleset } from './ruleset';

/* What moves do to one component, wherever it stands in a position. */

export interface Effect {
  /** The heaps of each component that is left in its place: one, unless the move splits it. */
  readonly left: readonly Heaps[];
  /** How many there are of each, where the rule has copies. They may be far too many to write out. */
  readonly copies?: readonly bigint[];
  readonly splits: boolean;
  /** The rule's results as a reader picks them: the new size of each heap, or the parts of a split, empty ones too. */
  readonly results: Heaps;
}

/** Extra conditions on a rule's moves, or `undefined` to leave the rule out. */
export type MoveConstraints = (rule: Rule) => readonly Condition[] | undefined;

export const STEPS_PER_RULE = 512;

/** A split of one heap drops its empty parts. A part of several numbers is always kept. */
export function effectOf(layout: Layout, results: Heaps): Effect {
  if (!layout.splits) return { left: [results], splits: false, results };
  const isEmpty = ({ heaps, copies }: Part<bigint>): boolean =>
    copies === 0n || (heaps.length === 1 && heaps[0] === 0n);
  const parts = partsOf(layout, results).filter((part) => !isEmpty(part));
  const copies = layout.counts > 0 ? parts.map((part) => part.copies ?? 1n) : undefined;
  return { left: parts.map(({ heaps }) => heaps), copies, splits: true, results };
}

/** The effects of rules that have a fixed head, lazily. One may come more than once. */
export function* effectsOf(ruleset: Ruleset, heaps: Heaps, constraints?: MoveConstraints): Stream<Effect> {
  for (const rule of ruleset.rules) {
    if (isPauseDue(STEPS_PER_RULE)) yield;
    const conditions = constraints ? constraints(rule) : [];
    if (!conditions) continue;
    for (const results of ruleMoves(ruleset, rule, heaps, conditions))
      yield results && effectOf(rule, results);
  }
}

/** How many numbers are left, counting every copy. */
export function heapsLeft({ left, copies }: Effect): bigint {
  return total(left.map(({ length }, part) => BigInt(length) * (copies?.[part] ?? 1n)));
}

/** Every component that is left, with its copies written out. */
export function writtenOut(effect: Effect): readonly Heaps[] {
  const { left, copies } = effect;
  if (!copies) return left;
  if (heapsLeft(effect) > LIMITS.positionHeaps) throw tooManyCopies();
  return left.flatMap((heaps, part) => range(Number(copies[part])).map(() => heaps));
}

export function tooManyCopies(): BeanGameError {
  return new BeanGameError('limit-size', message('forms.tooManyCopies', { most: LIMITS.positionHeaps }));
}

/** The components that count towards a Grundy value: two equal ones cancel. */
export function unpairedLeft({ left, copies }: Effect): readonly Heaps[] {
  return copies ? left.filter((_, part) => copies[part] % 2n === 1n) : left;
}

import type { Span } from '../support/errors';

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** A member of a set: one number, or the range `from..to`. */
export interface Member {
  readonly from: Expression;
  readonly to?: Expression;
}

export type Node =
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'truth'; readonly value: boolean }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | {
      /** `+`, `xor`, `and` and `or` take any number of arguments. `a - b` is `a + (-b)`. */
      readonly kind: '+' | 'negate' | '*' | '/' | 'mod' | '^' | 'xor' | 'and' | 'or' | 'not' | '?';
      readonly args: readonly Expression[];
    }
  | { readonly kind: 'compare'; readonly signs: readonly Comparison[]; readonly args: readonly Expression[] }
  | {
      readonly kind: 'in' | 'not in';
      readonly subject: Expression;
      readonly members: readonly Member[];
    };

/** An expression as it was written, before its names mean anything. */
export type Expression = Node & {
  readonly span: Span;
  readonly depth: number;
  readonly bracketed?: boolean;
};

export interface Name {
  readonly name: string;
  readonly span: Span;
}

export interface RuleStatement {
  readonly kind: 'rule';
  readonly symmetric: boolean;
  readonly head: readonly Name[];
  readonly results: readonly Expression[];
  /** The results are heaps that one heap splits into. */
  readonly splits: boolean;
  readonly guard?: Expression;
  readonly span: Span;
}

export type Statement =
  | RuleStatement
  | { readonly kind: 'let'; readonly name: Name; readonly value: Expression }
  | { readonly kind: 'where'; readonly condition: Expression }
  | { readonly kind: 'misere' };

export function children(node: Node): readonly Expression[] {
  if ('args' in node) return node.args;
  if (!('members' in node)) return [];
  return [node.subject, ...node.members.flatMap(({ from, to }) => (to ? [from, to] : [from]))];
}

export function* descendants(expression: Expression): Generator<Expression> {
  const pending = [expression];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    for (const child of children(next).toReversed()) pending.push(child);
  }
}

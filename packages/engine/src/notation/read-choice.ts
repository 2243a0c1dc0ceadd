import { message } from '@bean-game/messages';
import type { Choice } from '../game/ruleset';
import { isConstant } from '../terms/terms';
import type { Reader } from './read-rule';
import type { Scope } from './resolve';
import { descendants, type Expression, type Name } from './syntax';

/** Finds where a choice starts, and refuses a guard that asks for a value below that. */
export function readChoice(
  choice: Name,
  guard: Expression | undefined,
  scope: Scope,
  reader: Reader,
): Choice {
  const isChoice = (node: Expression): boolean => node.kind === 'name' && node.name === choice.name;
  const fixedValues = (nodes: readonly Expression[]): bigint[] =>
    nodes
      .map((node) => reader.resolver.number(node, scope))
      .filter(isConstant)
      .map(({ constant }) => constant);
  /** The fixed numbers that the choice is set against, on its left by one sign or on its right by the other. */
  const opposite = (node: Expression, signAfter: string, signBefore: string): bigint[] => {
    if (node.kind === 'in' && isChoice(node.subject)) {
      return fixedValues(node.members.map(({ from }) => from));
    }
    if (node.kind !== 'compare') return [];
    const { args, signs } = node;
    const others: Expression[] = [];
    for (const [i, sign] of signs.entries()) {
      if (sign === signAfter && isChoice(args[i])) others.push(args[i + 1]);
      if (sign === signBefore && isChoice(args[i + 1])) others.push(args[i]);
    }
    return fixedValues(others);
  };
  const topLevel = (node: Expression): Expression[] =>
    node.kind === 'and' ? node.args.flatMap(topLevel) : [node];
  const allowsZero = guard && topLevel(guard).some((node) => opposite(node, '>=', '<=').includes(0n));
  const start = allowsZero ? 0n : 1n;
  for (const node of guard ? descendants(guard) : []) {
    const below = opposite(node, '=', '=').find((value) => value < start);
    if (below === undefined) continue;
    const { name } = choice;
    const cure =
      below === 0n
        ? message('cure.allowZero', { name })
        : message('cure.shiftChoice', { name, by: 1n - below });
    const reason = message('notation.belowStart', { name, start, value: below, cure });
    throw reader.tokens.error(node.span, 'ambiguous', reason);
  }
  return { name: choice.name, span: choice.span, start };
}

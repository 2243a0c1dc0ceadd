import { checkBounded } from '../game/choices';
import { MEASURES, type Picking, type Ruleset } from '../game/ruleset';
import { TRUE } from '../terms/terms';
import { namesOfHead } from './heads';
import { NamedExpressions } from './named-expressions';
import { Names } from './names';
import { plainRuleset, readRule } from './read-rule';
import type { Resolver } from './resolve';
import { descendants, expressionsOf, type LetStatement, type RuleStatement } from './syntax';
import type { Tokens } from './tokens';

/** A rule that says `any`. It has a head of its own, and sees the measures that its text has not made names. */
export function readPicking(
  statement: RuleStatement,
  lets: readonly LetStatement[],
  tokens: Tokens,
  resolver: Resolver,
): Picking {
  const head = namesOfHead(tokens, statement.head);
  const taken = [...head, ...lets.map(({ name }) => name.name)].map((name) => name.toLowerCase());
  const mentioned = [...expressionsOf(statement), ...lets.map(({ value }) => value)]
    .flatMap((expression) => [...descendants(expression)])
    .flatMap((node) => (node.kind === 'name' ? node.name.toLowerCase() : []));
  const measures = MEASURES.filter((measure) => mentioned.includes(measure) && !taken.includes(measure));
  const names = new Names(tokens, [...head, ...measures]);
  for (const heap of statement.head) names.identify(heap);
  const reader = { tokens, names, resolver };
  const written = new NamedExpressions(lets, reader).inRule(statement);
  // A tuple and a split mean the same here: each number is a heap.
  const parts = written.parts.flatMap(({ heaps, copies }) =>
    heaps.map((heap) => ({ heaps: [heap], copies })),
  );
  const setting = { where: TRUE, counters: 0, coins: false };
  const rules = readRule({ ...written, parts, splits: true, symmetric: false }, setting, reader);
  const ruleset: Ruleset = { ...plainRuleset([statement], tokens), heaps: names.heaps, rules, splits: true };
  checkBounded(ruleset);
  return { picks: head.length, measures, ruleset };
}

import { message } from '@bean-game/messages';
import { choiceBox } from '../game/choices';
import { makeRule, partsOf, permuted, type Rule, type Ruleset } from '../game/ruleset';
import { range } from '../support/integers';
import { LIMITS } from '../support/limits';
import { anyHeaps, narrow } from '../terms/bounds';
import {
  above,
  add,
  atLeast,
  constant,
  equal,
  join,
  substituteIn,
  TRUE,
  variable,
  type Condition,
} from '../terms/terms';
import { formatStatement } from './format-statement';
import type { Names } from './names';
import { readChoice } from './read-choice';
import type { Resolver } from './resolve';
import {
  descendants,
  expressionsOf,
  withChildren,
  withExpressions,
  type Expression,
  type Name,
  type RuleStatement,
  type Statement,
} from './syntax';
import type { Tokens } from './tokens';

/** What is needed to give the names in a text their meanings. */
export interface Reader {
  readonly tokens: Tokens;
  readonly names: Names;
  readonly resolver: Resolver;
}

/** What the other statements of a game mean for each of its rules. */
export interface Setting {
  readonly where: Condition;
  readonly counters: number;
  readonly coins: boolean;
}

/** One statement as rules: one for each order of the heaps if it is `symmetric`. */
export function readRule(statement: RuleStatement, setting: Setting, reader: Reader): Rule[] {
  const { tokens, names, resolver } = reader;
  const numbers = names.heaps.length;
  const written = ruleAsWritten(statement, setting, reader);
  refuseUnbracketedSplit(statement, written, tokens);
  if (setting.coins && !narrow(written.legal, choiceBox(written, anyHeaps(1)))) {
    throw tokens.error(statement.span, 'bad-rule', message('forms.coinNotBelow'));
  }
  const heaps = numbers - setting.counters;
  if (statement.symmetric && heaps > LIMITS.symmetricHeaps) {
    const most = LIMITS.symmetricHeaps;
    throw tokens.error(statement.span, 'limit-size', message('notation.symmetricTooLong', { most }));
  }
  const counters = range(numbers).slice(heaps);
  const orders = statement.symmetric ? permutations(heaps).map((order) => [...order, ...counters]) : [];
  resolver.grow(writtenOutSize(written, Math.max(orders.length, 1), setting.where), statement.span);
  const reordered = orders.slice(1).map((order) => permuted(written, order));
  return [written, ...reordered].map((rule) => keptWithin(setting.where, rule, numbers));
}

function ruleAsWritten(statement: RuleStatement, { coins }: Setting, reader: Reader): Rule {
  const { names, resolver } = reader;
  const choiceNames = names.choicesOf(expressionsOf(statement));
  const { parts, guard } = withExpressions(statement, (each) =>
    withDivisorsBounded(each, choiceNames, names),
  );
  const scope = names.scope(choiceNames);
  const sizes = parts.flatMap(({ heaps }) => heaps).map((heap) => resolver.number(heap, scope));
  const hasCopies = parts.some(({ copies }) => copies !== undefined);
  const counts = hasCopies
    ? parts.map(({ copies }) => (copies ? resolver.number(copies, scope) : constant(1n)))
    : [];
  const width = parts[0].heaps.length;
  const guards = guard ? [resolver.condition(guard, scope)] : [];
  // The coins that are turned lie below the head, so that play ends.
  if (coins) guards.push(...sizes.map((place) => above(variable(0), place)));
  // A position cannot be written with no part at all.
  if (hasCopies && width > 1) guards.push(atLeast(add(counts), constant(1n)));
  const choices = choiceNames.map((name) => readChoice(name, guard, scope, reader));
  const layout = { splits: statement.splits || coins, width, counts: counts.length };
  return makeRule(names.heaps.length, { ...layout, choices, results: [...sizes, ...counts] }, guards);
}

/** `x -> a + (x - a)` would be a pass, and every game of it a draw. */
function refuseUnbracketedSplit({ head, parts }: RuleStatement, rule: Rule, tokens: Tokens): void {
  const [result] = parts[0].heaps;
  if (head.length > 1 || rule.splits || rule.choices.length === 0 || result.kind !== '+') return;
  if (result.args.some(({ kind }) => kind === 'negate')) return;
  const [left] = rule.results;
  const keeps = [equal(left, variable(0)), equal(variable(0), left)];
  if (!keeps.some(({ key }) => key === TRUE.key || rule.guards.some((guard) => guard.key === key))) return;
  const inBrackets = (term: Expression): string =>
    term.bracketed ? tokens.written(term.span) : `(${tokens.written(term.span)})`;
  const values = { written: tokens.written(result.span), meant: result.args.map(inBrackets).join(' + ') };
  throw tokens.error(result.span, 'ambiguous', message('forms.sumOrSplit', values));
}

/** Every number divides 0, so a divisor that is made of choices is also held to be at most what it divides. */
function withDivisorsBounded(expression: Expression, choices: readonly Name[], names: Names): Expression {
  const whole = withChildren(expression, (child) => withDivisorsBounded(child, choices, names));
  if (whole.kind !== 'divides') return whole;
  const variables = [...descendants(whole.args[0])].filter(
    (node) => node.kind === 'name' && !names.isConstant(node),
  );
  const isChoice = (node: Expression): boolean =>
    node.kind === 'name' && choices.some(({ name }) => name === node.name);
  if (variables.length === 0 || !variables.every(isChoice)) return whole;
  const bound: Expression = { ...whole, kind: 'compare', signs: ['<='] };
  return { ...whole, kind: 'and', args: [bound, whole] };
}

/** About how many terms some copies of a rule come to, once the `where` line is said of each position that it leaves. */
function writtenOutSize(rule: Rule, copies: number, where: Condition): number {
  const { key, results } = rule;
  const CHARACTERS_PER_TERM = 8;
  const longestResult = results.reduce((longest, result) => Math.max(longest, result.key.length), 0);
  const positions = partsOf(rule, results).length;
  const whereLength = (where.key.length * longestResult * positions) / CHARACTERS_PER_TERM;
  return (copies * (key.length + whereLength)) / CHARACTERS_PER_TERM;
}

/** The rule, allowed only where each part that it leaves exists. */
function keptWithin(where: Condition, rule: Rule, heaps: number): Rule {
  const exists = partsOf(rule, rule.results).map((part) => {
    const holds = substituteIn(where, (heap) => part.heaps[heap]);
    const mayBeAbsent = part.copies && where.key !== TRUE.key;
    return mayBeAbsent ? join('or', [equal(part.copies, constant(0n)), holds]) : holds;
  });
  return makeRule(heaps, rule, [...rule.guards, ...exists]);
}

/** Every order of `count` things, with the unchanged order first. */
function permutations(count: number): number[][] {
  if (count === 0) return [[]];
  return permutations(count - 1).flatMap((order) =>
    range(count).map((i) => order.toSpliced(count - 1 - i, 0, count - 1)),
  );
}

/** Rules with the text of some statements, and nothing else yet. */
export function plainRuleset(statements: readonly Statement[], tokens: Tokens): Ruleset {
  const lines = statements.filter(({ kind }) => kind !== 'misere').map(formatStatement);
  return {
    heaps: [],
    rules: [],
    where: TRUE,
    whereText: '',
    splits: false,
    counters: [],
    pickings: [],
    coins: false,
    statements: lines,
    key: lines.join('; '),
    source: tokens.source.original,
  };
}

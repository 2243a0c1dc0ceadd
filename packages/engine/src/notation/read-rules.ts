import { message } from '@bean-game/messages';
import { checkBounded } from '../game/choices';
import { ruleMoves } from '../game/rule-moves';
import { makeRule, permuted, type Choice, type Rule, type Ruleset } from '../game/ruleset';
import { range } from '../support/integers';
import { LIMITS } from '../support/limits';
import { holds } from '../terms/evaluate';
import { isConstant, join, substituteIn, type Condition } from '../terms/terms';
import { formatExpression, formatStatement } from './format';
import { Names } from './names';
import { parseStatements, parseWholeExpression } from './parse-statements';
import { Resolver, type Scope } from './resolve';
import { readNotation, type TextKind } from './source';
import { descendants, type Expression, type Name, type RuleStatement } from './syntax';
import { Tokens } from './tokens';

/** Reads rules in the notation. `misere` is whether they include that statement. */
export function readRules(text: string, kind: TextKind = 'game'): { ruleset: Ruleset; misere: boolean } {
  const tokens = new Tokens(readNotation(text, kind));
  const statements = parseStatements(tokens);
  const ruleStatements = statements.filter((statement) => statement.kind === 'rule');
  const names = new Names(tokens, sharedHead(tokens, ruleStatements));
  for (const heap of ruleStatements.flatMap(({ head }) => head)) names.identify(heap);
  const resolver = new Resolver(tokens);
  for (const { name, value } of statements.filter((statement) => statement.kind === 'let')) {
    const sum = resolver.number(value, names.scope());
    if (!isConstant(sum)) {
      throw tokens.error(value.span, 'bad-rule', message('notation.constantNotFixed', { name: name.name }));
    }
    names.define(name, sum);
  }
  const wheres = statements.filter((statement) => statement.kind === 'where').map((each) => each.condition);
  const where = join(
    'and',
    wheres.map((condition) => resolver.condition(condition, names.scope())),
  );
  const reader = { tokens, names, resolver, where };
  const rules = ruleStatements.flatMap((statement) => readRule(statement, reader));
  const lines = statements.filter(({ kind }) => kind !== 'misere').map(formatStatement);
  const ruleset: Ruleset = {
    heaps: names.heaps,
    rules: [...new Map(rules.map((rule) => [rule.key, rule])).values()],
    where,
    whereText: wheres.map(formatExpression).join('; '),
    splits: rules.some(({ splits }) => splits),
    statements: lines,
    key: lines.join('; '),
    source: text,
  };
  checkBounded(ruleset);
  if (ruleset.splits) refuseMovesFromNothing(ruleset, tokens, ruleStatements[0]);
  return { ruleset, misere: statements.some(({ kind }) => kind === 'misere') };
}

/** Reads a condition on the given heaps, such as a claim. `text` is its canonical form. */
export function readCondition(
  written: string,
  heaps: readonly string[],
): { condition: Condition; text: string } {
  const tokens = new Tokens(readNotation(written, 'claim'));
  if (tokens.at('')) throw tokens.unexpected('expected.condition');
  const expression = parseWholeExpression(tokens);
  const condition = new Resolver(tokens).condition(expression, new Names(tokens, heaps).scope());
  return { condition, text: formatExpression(expression) };
}

function sharedHead(tokens: Tokens, rules: readonly RuleStatement[]): string[] {
  if (rules.length === 0) throw tokens.unexpected('expected.rule');
  const keysOf = (head: readonly Name[]): string[] => head.map(({ name }) => name.toLowerCase());
  const [{ head }] = rules;
  const heaps = head.map(({ name }) => name);
  const repeated = head.find(({ name }, index) => keysOf(head).indexOf(name.toLowerCase()) < index);
  if (repeated) {
    throw tokens.error(repeated.span, 'bad-rule', message('notation.repeatedHeap', { name: repeated.name }));
  }
  const other = rules.find((rule) => keysOf(rule.head).join() !== keysOf(head).join())?.head;
  if (!other) return heaps;
  const span = { start: other[0].span.start, end: other[other.length - 1].span.end };
  throw tokens.error(span, 'bad-rule', message('notation.headsDiffer', { heaps }));
}

interface Reader {
  readonly tokens: Tokens;
  readonly names: Names;
  readonly resolver: Resolver;
  readonly where: Condition;
}

function readRule(statement: RuleStatement, reader: Reader): Rule[] {
  const { tokens, names, resolver, where } = reader;
  const heaps = names.heaps.length;
  const choiceNames = names.choicesOf(statement);
  const scope = names.scope(choiceNames);
  const results = statement.results.map((result) => resolver.number(result, scope));
  const guards = statement.guard ? [resolver.condition(statement.guard, scope)] : [];
  const choices = choiceNames.map((name) => readChoice(name, statement.guard, scope, reader));
  const written = makeRule(heaps, { choices, results, splits: statement.splits }, guards);
  if (statement.symmetric && heaps > LIMITS.symmetricHeaps) {
    const most = LIMITS.symmetricHeaps;
    throw tokens.error(statement.span, 'limit-size', message('notation.symmetricTooLong', { most }));
  }
  const orders = statement.symmetric && heaps > 1 ? permutations(heaps) : [];
  resolver.grow(writtenOutSize(written, Math.max(orders.length, 1), where), statement.span);
  const copies = orders.slice(1).map((order) => permuted(written, order));
  return [written, ...copies].map((rule) => keptWithin(where, rule, heaps));
}

/** About how many terms some copies of a rule come to, once the `where` line is said of each position that it leaves. */
function writtenOutSize({ key, results, splits }: Rule, copies: number, where: Condition): number {
  const CHARACTERS_PER_TERM = 8;
  const longestResult = results.reduce((longest, result) => Math.max(longest, result.key.length), 0);
  const positions = splits ? results.length : 1;
  const whereLength = (where.key.length * longestResult * positions) / CHARACTERS_PER_TERM;
  return (copies * (key.length + whereLength)) / CHARACTERS_PER_TERM;
}

/** The rule, allowed only where what it leaves exists. */
function keptWithin(where: Condition, rule: Rule, heaps: number): Rule {
  const positions = rule.splits ? rule.results.map((part) => [part]) : [rule.results];
  const exists = positions.map((position) => substituteIn(where, (heap) => position[heap]));
  return makeRule(heaps, rule, [...rule.guards, ...exists]);
}

/** Every order of `count` things, with the unchanged order first. */
function permutations(count: number): number[][] {
  if (count === 0) return [[]];
  return permutations(count - 1).flatMap((order) =>
    range(count).map((i) => order.toSpliced(count - 1 - i, 0, count - 1)),
  );
}

/** Finds where a choice starts, and refuses a guard that asks for a value below that. */
function readChoice(choice: Name, guard: Expression | undefined, scope: Scope, reader: Reader): Choice {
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

/** A split drops its empty parts, which changes nothing only if an empty heap has no move. */
function refuseMovesFromNothing(ruleset: Ruleset, tokens: Tokens, { span }: RuleStatement): void {
  const canMove = (rule: Rule): boolean => !ruleMoves(ruleset, rule, [0n]).next().done;
  if (!holds(ruleset.where, [0n]) || !ruleset.rules.some(canMove)) return;
  throw tokens.error(span, 'bad-rule', message('notation.moveFromNothing', { heap: ruleset.heaps[0] }));
}

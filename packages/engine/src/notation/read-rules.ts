import { checkBounded } from '../game/choices';
import { ruleMoves } from '../game/rule-moves';
import { makeRule, permuted, type Choice, type Rule, type Ruleset } from '../game/ruleset';
import { quote } from '../support/errors';
import { range } from '../support/integers';
import { LIMITS } from '../support/limits';
import { holds } from '../terms/evaluate';
import { isConstant, join, substituteIn, type Condition } from '../terms/terms';
import { formatExpression, formatStatement } from './format';
import { Names } from './names';
import { parseStatements, parseWholeExpression } from './parse-statements';
import { Resolver, type Scope } from './resolve';
import { readNotation } from './source';
import { descendants, type Expression, type Name, type RuleStatement } from './syntax';
import { Tokens } from './tokens';

/** Reads rules in the notation. `misere` is whether they include that statement. */
export function readRules(text: string, what = 'game'): { ruleset: Ruleset; misere: boolean } {
  const tokens = new Tokens(readNotation(text, what));
  const statements = parseStatements(tokens);
  const ruleStatements = statements.filter((statement) => statement.kind === 'rule');
  const names = new Names(tokens, sharedHead(tokens, ruleStatements));
  for (const heap of ruleStatements.flatMap(({ head }) => head)) names.identify(heap);
  const resolver = new Resolver(tokens);
  for (const { name, value } of statements.filter((statement) => statement.kind === 'let')) {
    const sum = resolver.number(value, names.scope());
    if (!isConstant(sum)) {
      throw tokens.error(
        value.span,
        'bad-rule',
        `The constant ${quote(name.name)} must be a fixed whole number.`,
      );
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
  if (tokens.at('')) throw tokens.unexpected('a condition, such as "|x - y| <= 1"');
  const expression = parseWholeExpression(tokens);
  const condition = new Resolver(tokens).condition(expression, new Names(tokens, heaps).scope());
  return { condition, text: formatExpression(expression) };
}

function sharedHead(tokens: Tokens, rules: readonly RuleStatement[]): string[] {
  if (rules.length === 0) throw tokens.unexpected('a rule, such as "(x, y) -> (x - n, y)"');
  const keysOf = (head: readonly Name[]): string[] => head.map(({ name }) => name.toLowerCase());
  const [{ head }] = rules;
  const heaps = head.map(({ name }) => name);
  const repeated = head.find(({ name }, index) => keysOf(head).indexOf(name.toLowerCase()) < index);
  if (repeated) {
    const cure = 'For equal heaps, add a guard such as "if x = y".';
    throw tokens.error(repeated.span, 'bad-rule', `The head names ${quote(repeated.name)} twice. ${cure}`);
  }
  const other = rules.find((rule) => keysOf(rule.head).join() !== keysOf(head).join())?.head;
  if (!other) return heaps;
  const message =
    `Every rule must have the same head, in the same order: (${heaps.join(', ')}). ` +
    'For a rule that holds in any order, put "symmetric" before it.';
  throw tokens.error(
    { start: other[0].span.start, end: other[other.length - 1].span.end },
    'bad-rule',
    message,
  );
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
    const message = `"symmetric" takes at most ${LIMITS.symmetricHeaps} heaps.`;
    throw tokens.error(statement.span, 'limit-size', message);
  }
  const orders = statement.symmetric && heaps > 1 ? permutations(heaps) : [];
  const resultLength = results.reduce((longest, { key }) => Math.max(longest, key.length), 0);
  const whereLength = (where.key.length * resultLength * (statement.splits ? results.length : 1)) / 8;
  resolver.grow((Math.max(orders.length, 1) * (written.key.length + whereLength)) / 8, statement.span);
  return [written, ...orders.slice(1).map((order) => permuted(written, order))].map((rule) => {
    const positions = rule.splits ? rule.results.map((part) => [part]) : [rule.results];
    const exists = positions.map((position) => substituteIn(where, (heap) => position[heap]));
    return makeRule(heaps, rule, [...rule.guards, ...exists]);
  });
}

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
    if (node.kind === 'in' && isChoice(node.subject))
      return fixedValues(node.members.map(({ from }) => from));
    if (node.kind !== 'compare') return [];
    const { args, signs } = node;
    return fixedValues(
      signs.flatMap((sign, i) => [
        ...(sign === signAfter && isChoice(args[i]) ? [args[i + 1]] : []),
        ...(sign === signBefore && isChoice(args[i + 1]) ? [args[i]] : []),
      ]),
    );
  };
  const topLevel = (node: Expression): Expression[] =>
    node.kind === 'and' ? node.args.flatMap(topLevel) : [node];
  const start = guard && topLevel(guard).some((node) => opposite(node, '>=', '<=').includes(0n)) ? 0n : 1n;
  for (const node of guard ? descendants(guard) : []) {
    const below = opposite(node, '=', '=').find((value) => value < start);
    if (below === undefined) continue;
    const { name } = choice;
    const cure =
      below === 0n
        ? `To allow 0, write the guard as "${name} >= 0 and (...)".`
        : `Write ${name} - ${1n - below} in its place.`;
    const message = `The choice ${name} counts from ${start}, so it is never ${below}. ${cure}`;
    throw reader.tokens.error(node.span, 'ambiguous', message);
  }
  return { name: choice.name, span: choice.span, start };
}

/** A split drops its empty parts, which changes nothing only if an empty heap has no move. */
function refuseMovesFromNothing(ruleset: Ruleset, tokens: Tokens, { span }: RuleStatement): void {
  const canMove = (rule: Rule): boolean => !ruleMoves(ruleset, rule, [0n]).next().done;
  if (!holds(ruleset.where, [0n]) || !ruleset.rules.some(canMove)) return;
  const cure = `Add "if ${ruleset.heaps[0]} > 0" to the rule that allows one.`;
  throw tokens.error(span, 'bad-rule', `In a game that splits, an empty heap must have no move. ${cure}`);
}

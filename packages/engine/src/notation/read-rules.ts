import { message } from '@bean-game/messages';
import { checkBounded } from '../game/choices';
import { ruleMoves } from '../game/rule-moves';
import type { Rule, Ruleset } from '../game/ruleset';
import { attempt, collect, drain, SLICE } from '../support/work';
import { holds } from '../terms/evaluate';
import { join } from '../terms/terms';
import { checkCombinations } from './combinations';
import { formatExpression } from './format';
import { readCounters, sharedHead } from './heads';
import { readOrSuggest } from './mending/mend';
import { RULE_MENDERS } from './mending/rules';
import { NamedExpressions } from './named-expressions';
import { Names } from './names';
import { parseStatements } from './parse-statements';
import { readPicking } from './read-any';
import { plainRuleset, readRule } from './read-rule';
import { Resolver } from './resolve';
import { readNotation, type Source, type TextKind } from './source';
import type { RuleStatement, Statement } from './syntax';
import { Tokens } from './tokens';

export interface WrittenRules {
  readonly ruleset: Ruleset;
  /** Whether they include the statement `misere`. */
  readonly misere: boolean;
}

/** Reads rules in the notation. */
export function readRules(text: string, kind: TextKind = 'game'): WrittenRules {
  return readOrSuggest(text, kind, RULE_MENDERS, (each) => readRulesIn(readNotation(each, kind)));
}

export function readRulesIn(source: Source): WrittenRules {
  const tokens = new Tokens(source);
  const statements = parseStatements(tokens);
  const first = statements.find((statement) => statement.kind === 'rule');
  if (!first) throw tokens.unexpected('expected.rule');
  checkCombinations(statements, tokens);
  const ruleset = first.any ? readAnyRules(statements, tokens) : readHeadRules(statements, tokens);
  return { ruleset, misere: statements.some(({ kind }) => kind === 'misere') };
}

function readAnyRules(statements: readonly Statement[], tokens: Tokens): Ruleset {
  const lets = statements.filter((statement) => statement.kind === 'let');
  const resolver = new Resolver(tokens);
  const pickings = statements
    .filter((statement) => statement.kind === 'rule')
    .map((statement) => readPicking(statement, lets, tokens, resolver));
  return { ...plainRuleset(statements, tokens), pickings };
}

/** Rules that share one head. */
function readHeadRules(statements: readonly Statement[], tokens: Tokens): Ruleset {
  const ruleStatements = statements.filter((statement) => statement.kind === 'rule');
  const names = new Names(tokens, sharedHead(tokens, ruleStatements));
  for (const heap of ruleStatements.flatMap(({ head }) => head)) names.identify(heap);
  const resolver = new Resolver(tokens);
  const reader = { tokens, names, resolver };
  const letStatements = statements.filter((statement) => statement.kind === 'let');
  const lets = new NamedExpressions(letStatements, reader);
  // A misspelt name is a mistake even in a line that is never used.
  for (const { value } of letStatements) names.choicesOf([lets.writtenOut(value)]);
  const counters = readCounters(
    statements.filter((statement) => statement.kind === 'counter'),
    lets,
    reader,
  );
  const wheres = statements.filter((statement) => statement.kind === 'where').map((each) => each.condition);
  const where = join(
    'and',
    wheres.map((condition) => resolver.condition(lets.writtenOut(condition), names.scope())),
  );
  const coins = statements.some(({ kind }) => kind === 'coins');
  const setting = { where, counters: counters.length, coins };
  const rules = ruleStatements.flatMap((statement) => readRule(lets.inRule(statement), setting, reader));
  const ruleset: Ruleset = {
    ...plainRuleset(statements, tokens),
    heaps: names.heaps,
    rules: [...new Map(rules.map((rule) => [rule.key, rule])).values()],
    where,
    whereText: wheres.map(formatExpression).join('; '),
    splits: rules.some(({ splits }) => splits),
    counters,
    coins,
  };
  checkBounded(ruleset);
  if (ruleset.splits && ruleset.heaps.length === 1)
    refuseMovesFromNothing(ruleset, tokens, ruleStatements[0]);
  return ruleset;
}

/** A split drops its empty parts, which changes nothing only if an empty heap has no move. */
function refuseMovesFromNothing(ruleset: Ruleset, tokens: Tokens, { span }: RuleStatement): void {
  const canMove = (rule: Rule): boolean => {
    // Rules whose moves at 0 are not settled soon are refused too.
    const moves = drain(attempt(collect(ruleMoves(ruleset, rule, [0n]), 1), 4 * SLICE));
    return moves?.length !== 0;
  };
  if (!holds(ruleset.where, [0n]) || !ruleset.rules.some(canMove)) return;
  throw tokens.error(span, 'bad-rule', message('notation.moveFromNothing', { heap: ruleset.heaps[0] }));
}

/* A strategy as a list of cases, and how it is written as rules. */
import { range } from '../../support/integers';
import { isLinear, join, variable, type Condition } from '../../terms/terms';
import type { Candidate } from './candidates';
import { formatHeaps, formatTerm, type Spelling } from './format-terms';
import { conditionOfTest, formatTest, type Test } from './guards';

/** Make a move wherever all the tests of some guard pass. */
export interface StrategyCase {
  readonly move: Candidate;
  readonly guards: readonly (readonly Test[])[];
}

export function conditionOf({ guards }: StrategyCase): Condition {
  return join(
    'or',
    guards.map((tests) => join('and', tests.map(conditionOfTest))),
  );
}

/** `undefined` for a case that always applies. */
export function formatGuards({ guards }: StrategyCase, spelling: Spelling): string | undefined {
  if (guards.some((tests) => tests.length === 0)) return undefined;
  return guards.map((tests) => tests.map((test) => formatTest(test, spelling)).join(' and ')).join(' or ');
}

/** Where a move leads and, if that is simpler to say by a choice, the choice: `(x - 2n, y + n)` and `n = d / 3`. */
export function formatMove(
  { results, choice }: Candidate,
  spelling: Spelling,
): { to: string; choice?: string } {
  const { names } = spelling;
  if (!choice || isLinear(choice.value)) return { to: formatHeaps(results, spelling) };
  const [{ name }] = choice.rule.choices;
  return {
    to: formatHeaps(choice.rule.results, { names: [...names, name] }),
    choice: `${name} = ${formatTerm(choice.value, spelling)}`,
  };
}

export function formatCase(each: StrategyCase, spelling: Spelling): string {
  const head = formatHeaps(range(spelling.names.length).map(variable), spelling);
  const { to, choice } = formatMove(each.move, spelling);
  const guard = formatGuards(each, spelling);
  const needsBrackets = guard !== undefined && choice !== undefined && each.guards.length > 1;
  const conditions = [needsBrackets ? `(${guard})` : guard, choice].filter((text) => text !== undefined);
  return `${head} -> ${to}${conditions.length > 0 ? ` if ${conditions.join(' and ')}` : ''}`;
}

export function formatStrategy(cases: readonly StrategyCase[], spelling: Spelling): string {
  const { names, named } = spelling;
  const rules = cases.map((each) => formatCase(each, spelling));
  const usesName = cases.some((each, index) => rules[index] !== formatCase(each, { names }));
  const lets = named && usesName ? [`let ${named.name} = ${formatTerm(named.total, { names })}`] : [];
  return [...lets, ...rules].join('; ');
}

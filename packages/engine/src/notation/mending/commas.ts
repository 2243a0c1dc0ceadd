/*
 * Decides what the commas in a list of conditions mean, by trying the conditions at small values of their names:
 *
 *   x = y, x = y + 1      never hold together, so the comma is "or"
 *   n >= 2, n <= 4        do hold together, and in a guard the comma is "and"
 *   x = y, x = 2y         hold together only at 0 0, and are left alone
 */
import { BeanGameError } from '../../support/errors';
import { range } from '../../support/integers';
import { holds } from '../../terms/evaluate';
import { variable, type Condition } from '../../terms/terms';
import { ExpressionParser } from '../parse-expression';
import { Resolver } from '../resolve';
import { readSource } from '../source';
import { Tokens } from '../tokens';
import { allOf, namesIn, splitOutsideBrackets } from './mender';

const POINTS = 4096;
const MOST_NAMES = 4;
const EQUATION = /(?:^|[^<>!])=|\bin\b|≡/i;

/** In a guard the conditions restrict one move, and in a claim they may list cases. */
export function joinConditions(list: string, place: 'guard' | 'claim'): string | undefined {
  const items = splitOutsideBrackets(list, /[,;\n]\s*(?:or\b|and\b)?/).filter(Boolean);
  const truths = items.length > 1 ? truthTable(items) : undefined;
  if (!truths || !items.every((_, item) => truths.some((point) => point[item]))) return undefined;
  const areExclusive = truths.every((point) => point.filter(Boolean).length <= 1);
  if (areExclusive || /[,;\n]\s*or\b/i.test(list)) return items.join(' or ');
  const mayBeCases = place === 'claim' ? items : items.filter((item) => EQUATION.test(item));
  const names = mayBeCases.flatMap((item) => [...new Set(namesIn(item))]);
  const shareNoName = new Set(names).size === names.length;
  return shareNoName && truths.some((point) => point.every(Boolean)) ? allOf(items) : undefined;
}

/** For each point of a grid, whether each condition holds there. `undefined` if one cannot be read. */
function truthTable(items: readonly string[]): boolean[][] | undefined {
  const names: string[] = [];
  try {
    const conditions = items.map((item) => conditionOver(names, item));
    if (names.length === 0 || names.length > MOST_NAMES) return undefined;
    const side = Math.round(POINTS ** (1 / names.length));
    return range(POINTS).map((index) => {
      const point = names.map((_, place) => BigInt(Math.floor(index / side ** place) % side));
      return conditions.map((condition) => holds(condition, point) === true);
    });
  } catch (error) {
    if (error instanceof BeanGameError) return undefined;
    throw error;
  }
}

/** Reads a condition, and adds its new names to `names`. */
function conditionOver(names: string[], text: string): Condition {
  const tokens = new Tokens(readSource(text));
  const expression = new ExpressionParser(tokens).expression();
  tokens.expect('', 'expected.endOfCondition');
  return new Resolver(tokens).condition(expression, (name) => {
    if (!names.includes(name)) names.push(name);
    return variable(names.indexOf(name));
  });
}

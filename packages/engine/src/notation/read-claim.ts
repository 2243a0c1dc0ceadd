import type { Condition } from '../terms/terms';
import { formatExpression } from './format';
import { formatStatement } from './format-statement';
import { NamedExpressions } from './named-expressions';
import { Names } from './names';
import { parseClaim } from './parse-statements';
import { Resolver } from './resolve';
import { readNotation } from './source';
import { Tokens } from './tokens';

/** Reads a condition on the given heaps, such as a claim. `text` is its canonical form. */
export function readCondition(
  written: string,
  heaps: readonly string[],
): { condition: Condition; text: string } {
  const tokens = new Tokens(readNotation(written, 'claim'));
  if (tokens.at('')) throw tokens.unexpected('expected.condition');
  const { lets, expression } = parseClaim(tokens);
  const names = new Names(tokens, heaps);
  const resolver = new Resolver(tokens);
  const whole = new NamedExpressions(lets, { tokens, names, resolver }).writtenOut(expression);
  const text = [...lets.map(formatStatement), formatExpression(expression)].join('; ');
  return { condition: resolver.condition(whole, names.scope()), text };
}

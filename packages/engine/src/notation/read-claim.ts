import { message } from '@bean-game/messages';
import { LIMITS } from '../support/limits';
import { unquantified, type Quantified } from '../terms/quantified';
import type { Condition, LinearTerm } from '../terms/terms';
import { formatExpression } from './format';
import { formatStatement } from './format-statement';
import { CLAIM_MENDERS } from './mending/claims';
import { readOrSuggest } from './mending/mend';
import { NamedExpressions } from './named-expressions';
import { Names } from './names';
import { parseClaim } from './parse-statements';
import type { Reader } from './read-rule';
import { Resolver } from './resolve';
import { readNotation } from './source';
import { descendants, type Expression } from './syntax';
import { Tokens } from './tokens';

/** Where a game is lost, or what its Grundy values are. `text` is the canonical form. */
export type Claim = { readonly text: string } & (
  | { readonly about: 'losing'; readonly losing: Quantified }
  | { readonly about: 'grundy'; readonly value: LinearTerm }
);

interface WrittenCondition {
  readonly condition: Condition;
  readonly text: string;
}

export function readClaim(written: string, heaps: readonly string[]): Claim {
  return readOrSuggest(written, 'claim', CLAIM_MENDERS, (text) => claimOf(text, heaps));
}

function claimOf(written: string, heaps: readonly string[]): Claim {
  const { reader, expression, isGrundy, text } = readParts(written, heaps);
  if (!isGrundy) return { about: 'losing', losing: quantified(expression, reader), text };
  return { about: 'grundy', value: reader.resolver.number(expression, reader.names.scope()), text };
}

/** Reads a condition on the given heaps that has no "for some". `text` is its canonical form. */
export function readCondition(written: string, heaps: readonly string[]): WrittenCondition {
  return readOrSuggest(written, 'claim', CLAIM_MENDERS, (text) => conditionOf(text, heaps));
}

function conditionOf(written: string, heaps: readonly string[]): WrittenCondition {
  const { reader, expression, isGrundy, text } = readParts(written, heaps);
  if (isGrundy) throw reader.tokens.error(expression.span, 'syntax', message('forms.grundyOutOfPlace'));
  return { condition: reader.resolver.condition(expression, reader.names.scope()), text };
}

function readParts(
  written: string,
  heaps: readonly string[],
): { reader: Reader; expression: Expression; isGrundy: boolean; text: string } {
  const tokens = new Tokens(readNotation(written, 'claim'), heaps);
  if (tokens.at('')) throw tokens.unexpected('expected.condition');
  const { lets, expression, isGrundy } = parseClaim(tokens, heaps);
  const reader = { tokens, names: new Names(tokens, heaps), resolver: new Resolver(tokens) };
  const last = `${isGrundy ? 'grundy = ' : ''}${formatExpression(expression)}`;
  const text = [...lets.map(formatStatement), last].join('; ');
  return { reader, expression: new NamedExpressions(lets, reader).writtenOut(expression), isGrundy, text };
}

function quantified(expression: Expression, reader: Reader): Quantified {
  const { names, resolver } = reader;
  if (expression.kind === 'some') return forSome(expression, reader);
  const isQuantified = [...descendants(expression)].some(({ kind }) => kind === 'some');
  if (isQuantified && (expression.kind === 'and' || expression.kind === 'or')) {
    return { op: expression.kind, parts: expression.args.map((part) => quantified(part, reader)) };
  }
  if (isQuantified && expression.kind === 'not')
    return { op: 'not', part: quantified(expression.args[0], reader) };
  return unquantified(resolver.condition(expression, names.scope()));
}

function forSome({ unknowns, args, span }: Expression & { kind: 'some' }, reader: Reader): Quantified {
  const { tokens, names, resolver } = reader;
  if (unknowns.length > LIMITS.choices) {
    throw tokens.error(span, 'limit-size', message('forms.tooManyUnknowns', { most: LIMITS.choices }));
  }
  for (const unknown of unknowns) names.claim(unknown);
  return {
    op: 'some',
    unknowns: unknowns.length,
    condition: resolver.condition(args[0], names.scope(unknowns)),
  };
}

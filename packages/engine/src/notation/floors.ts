/* What may stand inside a floor: one quotient, or the golden ratio times a whole number. */
import { message } from '@bean-game/messages';
import type { BeanGameError } from '../support/errors';
import { children, type Expression, type Node } from './syntax';
import type { Tokens } from './tokens';

export const isGoldenRatio = (name: string): boolean => /^(phi|φ)$/i.test(name);

/** A letter that touches the ratio, as in φn or nφ, which reads as one name. */
const TOUCHING = /^(?:φ(\p{L}\d*)|(\p{L}\d*)φ)$/u;

export function floorOf(inner: Expression, tokens: Tokens): Node {
  if (inner.kind === '/') {
    if (inner.args.some(isRounded) || withoutRatio(inner.args[0])) throw refusal(inner, tokens);
    return { kind: 'floor', args: [inner] };
  }
  const golden = withoutRatio(inner);
  if (!golden) throw refusal(inner, tokens);
  return goldenFactor(golden.ratio, { ...golden.factor, bracketed: true }, tokens);
}

/** The floor of the ratio times all of `factor`. */
export function goldenFactor(ratio: string, factor: Expression, tokens: Tokens): Node {
  const isOneFactor = factor.bracketed || ['name', 'call', '^', '*'].includes(factor.kind);
  if (!isOneFactor || isRounded(factor)) throw refusal(factor, tokens);
  return { kind: 'golden', ratio, args: [factor] };
}

/** A product with the ratio taken out, if the ratio is one of its factors. */
function withoutRatio(product: Expression): { ratio: string; factor: Expression } | undefined {
  if (product.kind === 'name') {
    const [, after, before] = TOUCHING.exec(product.name) ?? [];
    const name = after ?? before;
    return name ? { ratio: 'φ', factor: { ...product, name } } : undefined;
  }
  if (product.kind !== '*') return undefined;
  for (const [i, side] of product.args.entries()) {
    if (side.kind === 'name' && isGoldenRatio(side.name))
      return { ratio: side.name, factor: product.args[1 - i] };
    const inner = withoutRatio(side);
    if (inner)
      return { ratio: inner.ratio, factor: { ...product, args: product.args.with(i, inner.factor) } };
  }
  return undefined;
}

/** Whether `/` rounds some part down, where a reader of the floor would expect it to keep its fraction. */
function isRounded(expression: Expression): boolean {
  if (expression.kind === 'floor') return false;
  return expression.kind === '/' || children(expression).some(isRounded);
}

function refusal({ span }: Expression, tokens: Tokens): BeanGameError {
  return tokens.error(span, 'syntax', message('forms.floorHolds', { written: tokens.written(span) }));
}

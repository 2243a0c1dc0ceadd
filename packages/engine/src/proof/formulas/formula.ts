/*
 * A formula is a condition on the heaps, kept in the shape that a person would write it. The terms of terms/ would
 * not do, since they lose that shape: they bring every comparison to one normal form.
 *
 *   |x - y| <= 1    is    { op: '<=', quantity: { op: 'distance', heaps: [0, 1] }, value: 1 }
 */
import { dot, type Vector } from '../../support/vector';
import { FUNCTIONS } from '../../terms/functions';

/** A number that is worked out from a position. Heaps are given by their indices. */
export type Quantity =
  | { readonly op: 'heap'; readonly heap: number }
  /** Two or more heaps, with a weight for every heap of the game. */
  | { readonly op: 'total'; readonly weights: Vector }
  | { readonly op: 'distance' | 'min' | 'max'; readonly heaps: Vector }
  | { readonly op: 'xor'; readonly parts: readonly Quantity[] }
  | { readonly op: '+' | '/' | 'mod'; readonly of: Quantity; readonly by: number }
  /** `golden` is floor(phi * of). */
  | { readonly op: 'lowbit' | 'popcount' | 'golden'; readonly of: Quantity }
  | { readonly op: 'gap'; readonly left: Quantity; readonly right: Quantity };

export interface Comparison {
  readonly op: '=' | '!=' | '<=' | '>=';
  readonly quantity: Quantity;
  readonly value: number;
}

export type Formula =
  | { readonly op: 'true' | 'false' }
  | Comparison
  /** The values are in rising order. */
  | { readonly op: 'in' | 'not in'; readonly quantity: Quantity; readonly values: Vector }
  | { readonly op: 'not'; readonly part: Formula }
  | { readonly op: 'and' | 'or'; readonly parts: readonly Formula[] };

export const always = (holds: boolean): Formula => ({ op: holds ? 'true' : 'false' });
export const isConstantFormula = ({ op }: Formula): boolean => op === 'true' || op === 'false';

export function allOf(parts: readonly Formula[]): Formula {
  if (parts.some(({ op }) => op === 'false')) return always(false);
  const kept = parts.filter(({ op }) => op !== 'true');
  return kept.length > 1 ? { op: 'and', parts: kept } : (kept[0] ?? always(true));
}

export function anyOf(parts: readonly Formula[]): Formula {
  if (parts.some(({ op }) => op === 'true')) return always(true);
  const kept = parts.filter(({ op }) => op !== 'false');
  return kept.length > 1 ? { op: 'or', parts: kept } : (kept[0] ?? always(false));
}

/** The quantities that a formula tests. */
export function quantitiesIn(formula: Formula): Quantity[] {
  if ('quantity' in formula) return [formula.quantity];
  if ('parts' in formula) return formula.parts.flatMap(quantitiesIn);
  return formula.op === 'not' ? quantitiesIn(formula.part) : [];
}

/** The remainder that is never negative, as the notation's `mod` gives. */
export const remainderOf = (value: number, modulus: number): number =>
  ((value % modulus) + modulus) % modulus;

/** A quantity as a function of the position. */
export function compileQuantity(quantity: Quantity): (position: Vector) => number {
  switch (quantity.op) {
    case 'heap':
      return (position) => position[quantity.heap];
    case 'total':
      return (position) => dot(quantity.weights, position);
    case 'distance': {
      const [a, b] = quantity.heaps;
      return (position) => Math.abs(position[a] - position[b]);
    }
    case 'min':
      return (position) => Math.min(...quantity.heaps.map((heap) => position[heap]));
    case 'max':
      return (position) => Math.max(...quantity.heaps.map((heap) => position[heap]));
    case 'xor': {
      const parts = quantity.parts.map(compileQuantity);
      return (position) => parts.reduce((sum, part) => sum ^ part(position), 0);
    }
    case 'lowbit':
    case 'popcount':
    case 'golden': {
      const operand = compileQuantity(quantity.of);
      const { fast } = FUNCTIONS[quantity.op];
      return (position) => fast(operand(position), 0);
    }
    case 'gap': {
      const left = compileQuantity(quantity.left);
      const right = compileQuantity(quantity.right);
      return (position) => left(position) - right(position);
    }
    case '+': {
      const operand = compileQuantity(quantity.of);
      return (position) => operand(position) + quantity.by;
    }
    case '/': {
      const operand = compileQuantity(quantity.of);
      return (position) => Math.floor(operand(position) / quantity.by);
    }
    case 'mod': {
      const operand = compileQuantity(quantity.of);
      return (position) => remainderOf(operand(position), quantity.by);
    }
  }
}

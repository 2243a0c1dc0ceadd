/*
 * Drops the parts of a formula that make no difference at any point of a table. The search builds a formula from
 * pieces that each know only their own points, so it may say `x mod 2 = 0 and x = 0` where `x = 0` will do.
 */
import type { Vector } from '../../support/vector';
import { isPauseDue, type Work } from '../../support/work';
import type { Point } from './fit';
import { allOf, anyOf, compileQuantity, quantitiesIn, type Formula } from './formula';

/** A formula with more tests is too long to be shown, however it is trimmed. */
const MOST_TESTS = 24;

export function* simplified(formula: Formula, points: readonly Point[]): Work<Formula> {
  if (quantitiesIn(formula).length > MOST_TESTS) return formula;
  for (const shorter of withOnePartDropped(formula)) {
    if (yield* fits(shorter, points)) return yield* simplified(shorter, points);
  }
  return formula;
}

function withOnePartDropped(formula: Formula): Formula[] {
  if (formula.op === 'not') return withOnePartDropped(formula.part).map((part) => ({ op: 'not', part }));
  if (!('parts' in formula)) return [];
  const { parts } = formula;
  const joined = formula.op === 'and' ? allOf : anyOf;
  return parts.flatMap((part, at) => [
    joined(parts.toSpliced(at, 1)),
    ...withOnePartDropped(part).map((shorter) => joined(parts.with(at, shorter))),
  ]);
}

/** The points nearest the corner are last, and are the likeliest to tell. */
function* fits(formula: Formula, points: readonly Point[]): Work<boolean> {
  const holds = compileFormula(formula);
  for (const { heaps, isMember } of points.toReversed()) {
    if (holds(heaps) !== isMember) return false;
    if (isPauseDue(60)) yield;
  }
  return true;
}

function compileFormula(formula: Formula): (position: Vector) => boolean {
  if ('parts' in formula) {
    const parts = formula.parts.map(compileFormula);
    if (formula.op === 'and') return (position) => parts.every((part) => part(position));
    return (position) => parts.some((part) => part(position));
  }
  if (formula.op === 'not') {
    const part = compileFormula(formula.part);
    return (position) => !part(position);
  }
  if (!('quantity' in formula)) return () => formula.op === 'true';
  const valueAt = compileQuantity(formula.quantity);
  switch (formula.op) {
    case 'in':
      return (position) => formula.values.includes(valueAt(position));
    case 'not in':
      return (position) => !formula.values.includes(valueAt(position));
    case '=':
      return (position) => valueAt(position) === formula.value;
    case '!=':
      return (position) => valueAt(position) !== formula.value;
    case '<=':
      return (position) => valueAt(position) <= formula.value;
    case '>=':
      return (position) => valueAt(position) >= formula.value;
  }
}

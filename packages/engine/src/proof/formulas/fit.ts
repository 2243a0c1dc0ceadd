/*
 * Tries each feature on its own. A feature fits a set of points if its value tells the members from the rest: in the
 * bean game, every position with |x - y| of 0 or 1 loses and every other wins. It nearly fits if it does so but for a
 * few exceptions near the corner, where small heaps often break a pattern.
 */
import type { Vector } from '../../support/vector';
import { isPauseDue, type Work } from '../../support/work';
import { isModular, type Feature } from './features';
import { formatFormula, shortest, sidesOf, type Names } from './format';
import { isConstantFormula, quantitiesIn, type Formula } from './formula';
import { listedSet, periodicSet, type Membership } from './value-sets';

/** A position of the table, and whether it is in the set that is to be described. */
export interface Point {
  readonly heaps: Vector;
  readonly isMember: boolean;
  /** Near the corner, where a pattern may have exceptions. */
  readonly isNear: boolean;
}

/** What is known of each heap, over some points. */
export interface HeapFacts {
  readonly names: Names;
  /** The game bounds it, so the table holds all its sizes. */
  readonly isBounded: readonly boolean[];
  /** It is near the corner in every member. */
  readonly isSmall: readonly boolean[];
}

export interface NearFit {
  readonly feature: Feature;
  readonly membership: Membership;
  readonly formula: Formula;
  /** About the length of the formula once its exceptions are written too. */
  readonly cost: number;
}

export interface Fits {
  readonly exact?: Formula;
  readonly near?: NearFit;
}

const CHARACTERS_PER_EXCEPTION = 8;

/** The shortest formula in one feature that fits, and the most promising that nearly does. */
export function* bestFits(
  features: readonly Feature[],
  points: readonly Point[],
  mostExceptions: number,
  facts: HeapFacts,
): Work<Fits> {
  const exact: Formula[] = [];
  let near: NearFit | undefined;
  for (const feature of features) {
    const { membership, exceptions, pointsPassed } = classify(feature, points, mostExceptions);
    if (isPauseDue(200 + 60 * pointsPassed)) yield;
    if (pointsPassed < points.length) continue;
    const formula = formulaOf(feature, membership, facts);
    if (!formula) continue;
    if (exceptions === 0) {
      exact.push(formula);
      continue;
    }
    const cost = formatFormula(formula, facts.names).length + CHARACTERS_PER_EXCEPTION * exceptions;
    if (!near || cost < near.cost) near = { feature, membership, formula, cost };
  }
  return { exact: shortest(exact, facts.names), near };
}

interface Classification {
  readonly membership: Membership;
  readonly exceptions: number;
  /** All of them, unless one ruled the feature out. */
  readonly pointsPassed: number;
}

/** Each value of the feature goes as its first point does. The farthest come first, so they set the pattern. */
function classify({ valueAt }: Feature, points: readonly Point[], mostExceptions: number): Classification {
  const membership = new Map<number, boolean>();
  let exceptions = 0;
  let pointsPassed = 0;
  for (const { heaps, isMember, isNear } of points) {
    const value = valueAt(heaps);
    const usual = membership.get(value);
    if (usual === undefined) {
      membership.set(value, isMember);
    } else if (usual !== isMember) {
      exceptions++;
      if (!isNear || exceptions > mostExceptions) break;
    }
    pointsPassed++;
  }
  return { membership, exceptions, pointsPassed };
}

function formulaOf(feature: Feature, membership: Membership, facts: HeapFacts): Formula | undefined {
  const { quantity, heaps, isRare } = feature;
  const hasFewValues = isModular(quantity) || heaps.every((heap) => facts.isBounded[heap]);
  const formula = hasFewValues ? listedSet(quantity, membership) : periodicSet(quantity, membership);
  if (!formula || isConstantFormula(formula)) return undefined;
  return !isRare || isPlausible(feature, formula, facts) ? formula : undefined;
}

/** A rare feature is believed if it gives a line, as in 3x = 2y + 1, or holds far out with no period to help it. */
function isPlausible({ quantity, heaps }: Feature, formula: Formula, facts: HeapFacts): boolean {
  const isLine = formula.op === '=' && formula.quantity === quantity && sidesOf(quantity, facts.names);
  if (isLine) return true;
  const unbounded = heaps.filter((heap) => !facts.isBounded[heap]);
  const holdsFarOut = unbounded.length > 1 && unbounded.some((heap) => !facts.isSmall[heap]);
  const needsPeriod = quantitiesIn(formula).some(({ op }) => op === 'mod');
  return holdsFarOut && !needsPeriod;
}

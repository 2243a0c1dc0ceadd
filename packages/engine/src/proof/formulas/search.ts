/*
 * Seeks a short formula for the losing positions of a table. It is only a guess, until it is proved like any claim.
 * A set of points is described in up to three ways, and the shortest wins:
 *
 *   1. By one feature (fit.ts).                                 |x - y| <= 1
 *   2. By one feature that nearly fits, and its exceptions.     x = y and x >= 2 or x + y = 1
 *   3. By cases on one feature.                                 y = 0 and x mod 2 = 0 or y = 1 and x mod 3 = 1
 *
 * The exceptions and the cases are smaller sets of points, which are described in the same way. The second example is
 * misère Nim: x = y fits but for (0, 0) and (1, 1), which x >= 2 drops, and (0, 1) and (1, 0), which x + y = 1 adds.
 */
import type { Base } from '../../automata/digits';
import { heapsAt, LOSING, NO_POSITION } from '../../solve/grid';
import { range } from '../../support/integers';
import { isPauseDue, type Work } from '../../support/work';
import type { Sample } from '../samples';
import { digitFeaturesOf, featuresOf, type Feature } from './features';
import { bestFits, type NearFit, type Point } from './fit';
import { formatFormula, shortest, type Names } from './format';
import { allOf, always, anyOf, type Formula } from './formula';
import { simplified } from './simplify';
import { listedSet } from './value-sets';

/** Too long to read, but still a way to a proof. */
const LONGEST = 1500;
/** Nothing in several parts is likely to beat a formula this short. */
const SHORT = 24;
const MOST_EXCEPTIONS = 24;
const MOST_CASES = 4;

/** What stays the same throughout a search. */
interface Search {
  readonly names: Names;
  readonly side: number;
  readonly isBounded: readonly boolean[];
  readonly features: readonly Feature[];
  /** What to try when nothing in the points suggests any cases. */
  readonly blindDivisions: readonly Division[];
}

/** Cases by a feature's value, or only by whether it is below, at or above 0. */
interface Division {
  readonly by: 'value' | 'sign';
  readonly feature: Feature;
}

/** Which of the costlier devices a part of the formula may still use. */
interface Allowance {
  readonly exceptions: boolean;
  readonly blindDivision: boolean;
}

const EVERY_DEVICE: Allowance = { exceptions: true, blindDivision: true };
const NO_DEVICE: Allowance = { exceptions: false, blindDivision: false };

const isNearCorner = (size: number, side: number): boolean => 3 * size < side;

/** With `digits`, it may use the functions that look at the digits of that base. */
export function* guessFormula(sample: Sample, names: Names, digits?: Base): Work<Formula | undefined> {
  const { side, sizes } = sample;
  const isBounded = sizes.map((size) => size < side);
  const features = [...featuresOf(names.length), ...(digits ? digitFeaturesOf(names, digits) : [])];
  const unbounded = features.filter(({ heaps }) => heaps.every((heap) => !isBounded[heap]));
  const search = { names, side, isBounded, features, blindDivisions: unbounded.flatMap(blindDivisionsBy) };
  const points = yield* pointsOf(sample, isBounded);
  const formula = yield* describe(search, points, EVERY_DEVICE);
  return formula && formatFormula(formula, names).length <= LONGEST
    ? yield* simplified(formula, points)
    : undefined;
}

/** The positions of a table, farthest from the corner first, so that a pattern is learnt before its exceptions. */
function* pointsOf({ side, sizes, cells }: Sample, isBounded: readonly boolean[]): Work<Point[]> {
  const byDistance = range(side).map((): Point[] => []);
  for (const [index, cell] of cells.entries()) {
    if (cell !== NO_POSITION) {
      const heaps = heapsAt(sizes, index);
      const distance = Math.max(...heaps.map((size, heap) => (isBounded[heap] ? 0 : size)));
      byDistance[distance].push({ heaps, isMember: cell === LOSING, isNear: isNearCorner(distance, side) });
    }
    if (isPauseDue(80)) yield;
  }
  return byDistance.reverse().flat();
}

/** A small remainder of one heap, or which of two quantities is larger. */
function blindDivisionsBy(feature: Feature): Division[] {
  const { quantity, heaps, isRare } = feature;
  if (quantity.op === 'mod' && quantity.of.op === 'heap' && quantity.by <= MOST_CASES)
    return [{ by: 'value', feature }];
  if (quantity.op === 'gap') return [{ by: 'sign', feature }];
  const isDifference = quantity.op === 'total' && heaps.length === 2 && quantity.weights.includes(-1);
  return isDifference && !isRare ? [{ by: 'sign', feature }] : [];
}

/** A formula that holds at the members among some points, and at none of the others. */
function* describe(search: Search, points: readonly Point[], allowed: Allowance): Work<Formula | undefined> {
  const { names, side, isBounded, features } = search;
  if (isPauseDue(2000 + 20 * points.length)) yield;
  const members = points.filter(({ isMember }) => isMember);
  if (members.length === 0) return always(false);
  if (members.length === points.length) return always(true);

  const varying = range(names.length).filter((heap) =>
    points.some(({ heaps }) => heaps[heap] !== points[0].heaps[heap]),
  );
  const isSmall = names.map((_, heap) => members.every(({ heaps }) => isNearCorner(heaps[heap], side)));
  const useful = features.filter(({ quantity, heaps }) => {
    if (!heaps.every((heap) => varying.includes(heap))) return false;
    if (quantity.op !== 'mod' || quantity.of.op !== 'heap') return true;
    // A lone heap's period is found from the heap itself, and a remainder says nothing of a few small values.
    const [heap] = heaps;
    return varying.length > 1 && (isBounded[heap] || !isSmall[heap]);
  });

  const mostExceptions = allowed.exceptions ? Math.min(MOST_EXCEPTIONS, members.length / 2) : 0;
  const { exact, near } = yield* bestFits(useful, points, mostExceptions, { names, isBounded, isSmall });
  if (exact && formatFormula(exact, names).length <= SHORT) return exact;

  const candidates: (Formula | undefined)[] = [exact];
  if (near) candidates.push(yield* withExceptions(search, points, near));

  // A feature that is the same for all members, or a heap with few sizes among them, leaves a simpler question.
  const shared = useful.find((feature) => !feature.isRare && isSharedBy(members, feature, points));
  const narrowHeap = varying.find((heap) => isBounded[heap]) ?? varying.find((heap) => isSmall[heap]);
  const narrow = narrowHeap === undefined ? undefined : features[narrowHeap];
  for (const feature of new Set([shared, narrow])) {
    if (feature) candidates.push(yield* byCases(search, points, { by: 'value', feature }, allowed));
  }

  const isStuck = !candidates.some((formula) => formula !== undefined);
  const isWide = varying.length > 1 && varying.every((heap) => !isBounded[heap]);
  if (isStuck && isWide && allowed.blindDivision) {
    for (const division of search.blindDivisions) {
      candidates.push(yield* byCases(search, points, division, { ...allowed, blindDivision: false }));
    }
  }
  return shortest(candidates, names);
}

/** Whether all the members have one value of a feature, and not all the points do. */
function isSharedBy(members: readonly Point[], { valueAt }: Feature, points: readonly Point[]): boolean {
  const value = valueAt(members[0].heaps);
  const hasValue = ({ heaps }: Point): boolean => valueAt(heaps) === value;
  return members.every(hasValue) && !points.every(hasValue);
}

/** Mends a pattern that nearly fits, as "pattern and kept, or extra". */
function* withExceptions(
  search: Search,
  points: readonly Point[],
  { feature, membership, formula }: NearFit,
): Work<Formula | undefined> {
  const isInPattern = ({ heaps }: Point): boolean => membership.get(feature.valueAt(heaps)) === true;
  const inPattern = points.filter(isInPattern);
  const opposite = inPattern.map((point) => ({ ...point, isMember: !point.isMember }));
  const dropped = yield* describe(search, opposite, NO_DEVICE);
  const retained = yield* describe(search, inPattern, NO_DEVICE);
  const kept = shortest([retained, dropped && { op: 'not', part: dropped }], search.names);

  const unexplained = points.filter((point) => !(point.isMember && isInPattern(point)));
  const extra = yield* describe(search, unexplained, NO_DEVICE);
  return kept && extra && anyOf([allOf([formula, kept]), extra]);
}

/** A formula for each case, with the cases that share one taken together. */
function* byCases(
  search: Search,
  points: readonly Point[],
  division: Division,
  allowed: Allowance,
): Work<Formula | undefined> {
  const cases = divide(points, division);
  if (cases.size === 1) return undefined;
  const values = [...cases.keys()].sort((a, b) => a - b);
  /** Formulas that are written alike are one branch. */
  const branches = new Map<string, { formula: Formula; values: Set<number> }>();
  for (const value of values) {
    const formula = yield* describe(search, cases.get(value) ?? [], allowed);
    if (!formula) return undefined;
    const text = formatFormula(formula, search.names);
    const branch = branches.get(text) ?? { formula, values: new Set() };
    branch.values.add(value);
    branches.set(text, branch);
    if ([...branches.keys()].join().length > LONGEST) return undefined;
  }
  const guarded = [...branches.values()].map((branch) =>
    allOf([guardOf(division, branch.values, values), branch.formula]),
  );
  return anyOf(guarded);
}

function divide(points: readonly Point[], { by, feature }: Division): Map<number, Point[]> {
  const cases = new Map<number, Point[]>();
  for (const point of points) {
    const value = feature.valueAt(point.heaps);
    const key = by === 'sign' ? Math.sign(value) : value;
    const others = cases.get(key);
    if (others) others.push(point);
    else cases.set(key, [point]);
  }
  return cases;
}

/** The condition that picks some of the cases out of all of them. */
function guardOf({ by, feature }: Division, chosen: ReadonlySet<number>, all: readonly number[]): Formula {
  const membership = new Map(all.map((value) => [value, chosen.has(value)]));
  if (by === 'sign') {
    // A sign stands for every value on its side. A second value there makes the guard x > y, and not x = y + 1.
    membership.set(-2, chosen.has(-1));
    membership.set(2, chosen.has(1));
  }
  return listedSet(feature.quantity, membership);
}

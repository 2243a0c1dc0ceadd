/*
 * A frame is a box that holds some positions and all that play can reach from them, in coordinates that suit the game.
 *
 * Its first coordinate is a weighted total that no move raises. That takes the place of one heap, the pivot, and the
 * other heaps follow. Wythoff's game needs only (x, y). The bean game raises either heap but lowers their total, so its
 * frame is (x + y, y): a table of 3 by 3 lies in a frame of 5 by 5, in which only the cells with y <= x + y are positions.
 *
 * If every move goes to an earlier cell of the frame, in dictionary order, play must end and the frame is *ordered*.
 */
import { makeRule, type Rule, type Ruleset } from '../../game/ruleset';
import { memoize } from '../../support/cache';
import { max, range } from '../../support/integers';
import { dot, type Vector } from '../../support/vector';
import { anyHeaps } from '../../terms/bounds';
import { isFinite, type Bound, type Box } from '../../terms/intervals';
import {
  add,
  join,
  scale,
  substitute,
  substituteIn,
  subtract,
  test,
  variable,
  type Condition,
  type LinearTerm,
  type Substitution,
} from '../../terms/terms';
import { stridesOf, volume } from '../grid';
import { legalBox, mostOf } from './legal-range';

export interface Frame {
  /** The game in the frame's coordinates. */
  readonly ruleset: Ruleset;
  readonly sizes: readonly number[];
  /** The cell of a position is the sum of each heap times its stride. */
  readonly strides: readonly number[];
  readonly isOrdered: boolean;
}

interface Coordinates {
  readonly weights: Vector;
  /** The heaps in the frame's order. The first is the pivot, which has the weight 1. */
  readonly order: readonly number[];
  readonly isOrdered: boolean;
  readonly ruleset: Ruleset;
}

const MOST_WEIGHT = 3;
/** With more heaps than this there are too many weights to try them all. */
const MOST_WEIGHED = 3;

/** The smallest frame around a box of positions, and an ordered one if there is any. */
export function frameAround(ruleset: Ruleset, box: readonly number[]): Frame | undefined {
  const frames = coordinatesOf(ruleset).flatMap((coordinates) => frameIn(coordinates, ruleset, box) ?? []);
  const ordered = frames.filter(({ isOrdered }) => isOrdered);
  const [smallest] = (ordered.length > 0 ? ordered : frames).toSorted(
    (a, b) => volume(a.sizes) - volume(b.sizes),
  );
  return smallest;
}

const coordinatesOf = memoize((ruleset: Ruleset): Coordinates[] => {
  const { rules, heaps } = ruleset;
  const neverRises = (weights: Vector): boolean =>
    rules.every((rule) => mostOf(changeIn(weights, rule), rule, anyHeaps(heaps.length)) <= 0);
  const coordinatesWith = (weights: Vector): Coordinates => {
    const pivot = weights.indexOf(1);
    const order = [pivot, ...range(heaps.length).toSpliced(pivot, 1)];
    const axes = [weights, ...order.slice(1).map((heap) => unit(heaps.length, heap))];
    const isOrdered = rules.every((rule) => goesEarlier(rule, axes));
    return { weights, order, isOrdered, ruleset: inCoordinates(ruleset, weights, order) };
  };
  return candidateWeights(heaps.length).filter(neverRises).map(coordinatesWith);
});

const unit = (heaps: number, heap: number): Vector => range(heaps).map((each) => Number(each === heap));

/** Each heap alone, and then totals of them all. */
function candidateWeights(heaps: number): Vector[] {
  const units = range(heaps).map((heap) => unit(heaps, heap));
  if (heaps === 1) return units;
  if (heaps > MOST_WEIGHED) return [...units, range(heaps).map(() => 1)];
  let totals: Vector[] = [[]];
  for (let heap = 0; heap < heaps; heap++) {
    totals = totals.flatMap((weights) => range(MOST_WEIGHT).map((less) => [...weights, less + 1]));
  }
  return [...units, ...totals.filter((weights) => weights.includes(1))];
}

const weighted = (weights: Vector, sizes: readonly LinearTerm[]): LinearTerm =>
  add(weights.flatMap((weight, heap) => (weight === 0 ? [] : scale(sizes[heap], BigInt(weight)))));

function changeIn(weights: Vector, { results }: Rule): LinearTerm {
  return weighted(
    weights,
    results.map((result, heap) => subtract(result, variable(heap))),
  );
}

/** Whether the first axis that a move changes always falls. */
function goesEarlier(rule: Rule, axes: readonly Vector[]): boolean {
  const heaps = anyHeaps(axes.length);
  const unchanged: Condition[] = [];
  for (const axis of axes) {
    const change = changeIn(axis, rule);
    const most = mostOf(change, rule, heaps, unchanged);
    if (most < 0) return true;
    if (most > 0) return false;
    unchanged.push(test('zero', change));
  }
  return legalBox(rule, heaps, unchanged) === undefined;
}

function inCoordinates(ruleset: Ruleset, weights: Vector, order: readonly number[]): Ruleset {
  const [pivot, ...others] = order;
  const othersTotal = add(others.map((heap, i) => scale(variable(i + 1), BigInt(weights[heap]))));
  const pivotSize = subtract(variable(0), othersTotal);
  const rename: Substitution = (index) => {
    if (index === pivot) return pivotSize;
    return variable(index < order.length ? order.indexOf(index) : index);
  };
  const rules = ruleset.rules.map((rule) => {
    const sizes = rule.results.map((result) => substitute(result, rename));
    const results = [weighted(weights, sizes), ...others.map((heap) => sizes[heap])];
    return makeRule(order.length, { ...rule, results }, [substituteIn(rule.legal, rename)]);
  });
  const pivotExists = othersTotal.terms.length > 0 ? [test('atLeastZero', pivotSize)] : [];
  return { ...ruleset, rules, where: join('and', [...pivotExists, substituteIn(ruleset.where, rename)]) };
}

function frameIn(
  { weights, order, isOrdered, ruleset }: Coordinates,
  game: Ruleset,
  box: readonly number[],
): Frame | undefined {
  const corner = box.map((size) => size - 1);
  const total = dot(weights, corner);
  if (!Number.isSafeInteger(total)) return undefined;
  const tops = closedUnderMoves(
    game,
    corner.map((top, heap) => (weights[heap] > 0 ? Math.floor(total / weights[heap]) : top)),
    weights,
  );
  if (!tops) return undefined;
  const sizes = order.map((heap) => tops[heap] + 1);
  const [totalStride, ...otherStrides] = stridesOf(sizes);
  const ownStride = (heap: number): number => otherStrides[order.indexOf(heap) - 1] ?? 0;
  const strides = weights.map((weight, heap) => weight * totalStride + ownStride(heap));
  return { ruleset, sizes, strides, isOrdered };
}

/** Raises the largest size of each heap that the total does not hold down, until no move passes it. */
function closedUnderMoves(
  { rules }: Ruleset,
  corner: readonly number[],
  weights: Vector,
): number[] | undefined {
  let tops = corner.map(BigInt);
  for (let round = 0; round <= tops.length; round++) {
    const heaps: Box = tops.map((top) => [0n, top]);
    const mostLeft = (rule: Rule, heap: number): Bound => {
      const rises = mostOf(subtract(rule.results[heap], variable(heap)), rule, heaps) > 0;
      return rises ? mostOf(rule.results[heap], rule, heaps) : 0n;
    };
    const reached = tops.map((top, heap) =>
      weights[heap] > 0 ? top : rules.map((rule) => mostLeft(rule, heap)).reduce(max, top),
    );
    if (!reached.every(isFinite)) return undefined;
    if (reached.every((top, heap) => top === tops[heap])) return tops.map(Number);
    tops = reached;
  }
  return undefined;
}

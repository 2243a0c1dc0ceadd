import { bitLength, floorDiv, lastPassing, max, min, range, TOO_LARGE } from '../support/integers';
import { atomRange, hull, isFinite, mayBe, times, type Box, type Interval } from './intervals';
import { isLinear, type Condition, type LinearTerm } from './terms';

/*
 * Interval propagation: each test shrinks the intervals of the variables in it, until nothing changes.
 * What is left holds every solution, and perhaps more.
 *
 * With x = 7 and n from 1 up, "x - 2n >= 0" leaves n in [1, 3]. Then "m <= n" leaves m, also from 1 up, in [1, 3].
 */

const MOST_ROUNDS = 10;
const isSame = (a: Box, b: Box): boolean => a.every(([low, high], i) => low === b[i][0] && high === b[i][1]);

/** A smaller box with every point where the condition is `wanted`, or `undefined` if there is none. */
export function narrow(condition: Condition, box: Box, wanted = true): Box | undefined {
  if (condition.op === 'not') return narrow(condition.part, box, !wanted);
  if ('parts' in condition) {
    const combine = (condition.op === 'and') === wanted ? narrowByAll : narrowByAny;
    return combine(condition.parts, box, wanted);
  }
  if (!mayBe(wanted, condition, box)) return undefined;
  let narrower: Box | undefined = box;
  if (condition.op === 'atLeastZero') {
    narrower = wanted ? narrowLinear(condition.sum, 1n, 0n, box) : narrowLinear(condition.sum, -1n, 1n, box);
  } else if (condition.op === 'zero' && wanted) {
    narrower = narrowLinear(condition.sum, 1n, 0n, box);
    narrower &&= narrowLinear(condition.sum, -1n, 0n, narrower);
  }
  return narrower && !isLinear(condition.sum) ? capUnbounded(condition, narrower, wanted) : narrower;
}

function narrowByAll(parts: readonly Condition[], box: Box, wanted: boolean): Box | undefined {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = box;
    for (const part of parts) {
      const narrower = narrow(part, box, wanted);
      if (!narrower) return undefined;
      box = narrower;
    }
    // Rounds multiply where `and` and `or` nest deeply, so there only a new finite bound earns another.
    const nested = parts.some((part) => !('sum' in part));
    const bounded = box.some(([, high], i) => isFinite(high) && !isFinite(before[i][1]));
    if (nested ? !bounded : isSame(before, box)) break;
  }
  return box;
}

function narrowByAny(parts: readonly Condition[], box: Box, wanted: boolean): Box | undefined {
  let all: Box | undefined;
  for (const part of parts) {
    const branch = narrow(part, box, wanted);
    if (branch) all = all ? all.map((interval, i) => hull(interval, branch[i])) : branch;
  }
  return all;
}

/** Applies `sign * sum >= least` to each variable that stands in the sum outside any other atom. */
function narrowLinear(sum: LinearTerm, sign: bigint, least: bigint, box: Box): Box | undefined {
  // The most that each term can add. A variable's term must make up what the others lack even at their most.
  const tops = sum.terms.map(({ factor, atom }) => {
    const signed = sign * factor;
    const [low, high] = atomRange(atom, box);
    return times(signed, signed < 0n ? low : high);
  });
  const unbounded = tops.filter((top) => !isFinite(top)).length;
  const slack = tops.filter(isFinite).reduce((all, top) => all + top, sign * sum.constant - least);
  for (const [i, { factor, atom }] of sum.terms.entries()) {
    const top = tops[i];
    const othersAreBounded = unbounded === (isFinite(top) ? 0 : 1);
    if (atom.op !== 'variable' || !othersAreBounded) continue;
    const others = isFinite(top) ? slack - top : slack;
    const signed = sign * factor;
    const [low, high] = box[atom.index];
    const next: Interval =
      signed > 0n ? [max(low, -floorDiv(others, signed)), high] : [low, min(high, floorDiv(others, -signed))];
    if (next[0] > next[1]) return undefined;
    if (next[0] !== low || next[1] !== high) box = box.with(atom.index, next);
  }
  return box;
}

/** Bounds a variable inside an increasing term, such as n^2, by seeking where the test becomes impossible. */
function capUnbounded(condition: Condition, box: Box, wanted: boolean): Box {
  for (const index of range(box.length)) {
    if (!(condition.variables & (1 << index)) || isFinite(box[index][1])) continue;
    const high = lastPossible(box, index, (part) => mayBe(wanted, condition, part));
    box = box.with(index, [box[index][0], high]);
  }
  return box;
}

const BEYOND_ALL = 4n * TOO_LARGE;

/** The largest value of a variable that `possible` does not rule out along with all above it. */
export function lastPossible(box: Box, index: number, possible: (box: Box) => boolean): Interval[1] {
  const [low, high] = box[index] as readonly [bigint, Interval[1]];
  const from = (value: bigint): boolean => value <= high && possible(box.with(index, [value, high]));
  if (from(BEYOND_ALL)) return high;
  // The step gains an eighth of its bits each time, so even a bound of a thousand digits is soon passed.
  let step = 2n;
  while (from(low + step)) step <<= BigInt(Math.ceil(bitLength(step) / 8));
  return lastPassing(low, low + step, from);
}

export const pointBox = (heaps: readonly bigint[]): Box => heaps.map((heap) => [heap, heap]);
export const anyHeaps = (count: number): Box => range(count).map(() => [0n, Infinity]);

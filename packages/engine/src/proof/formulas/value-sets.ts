/*
 * Says briefly that one quantity is in a set, knowing only the values that a table met:
 *
 *   x          0  1  2  3  4  5  6  7  8  9 ...
 *   member     *  *  *  .  .  .  .  .  .  .        x <= 2
 *   member     *  *  .  .  *  .  .  .  *  .        x mod 4 = 0 or x = 1
 */
import { allOf, always, anyOf, remainderOf, type Formula, type Quantity } from './formula';

/** Whether each value that was met is in a set. The others may go either way. */
export type Membership = ReadonlyMap<number, boolean>;
type Entry = readonly [value: number, isMember: boolean];

const LONGEST_PERIOD = 256;

/** By a bound, or by listing the members or the rest. */
export function listedSet(quantity: Quantity, membership: Membership): Formula {
  const values = [...membership.keys()].sort((a, b) => a - b);
  const members = values.filter((value) => membership.get(value));
  const others = values.filter((value) => !membership.get(value));
  if (others.length === 0) return always(true);
  if (members.length === 0) return always(false);
  const least = members[0];
  const greatest = members[members.length - 1];
  if (members.length === 1) return { op: '=', quantity, value: least };
  if (least > others[others.length - 1]) return { op: '>=', quantity, value: least };
  if (greatest < others[0]) return { op: '<=', quantity, value: greatest };
  if (others.length === 1) return { op: '!=', quantity, value: others[0] };
  if (others.length + 1 < members.length) return { op: 'not in', quantity, values: others };
  return { op: 'in', quantity, values: members };
}

/**
 * For a quantity without bound: by remainders, with a few exceptions. To be believed, the period must show twice
 * over in the outer half of the values met.
 */
export function periodicSet(quantity: Quantity, membership: Membership): Formula | undefined {
  const inwards = [...membership].sort(([a], [b]) => Math.abs(b) - Math.abs(a));
  const longest = Math.min(inwards.length / 4, LONGEST_PERIOD);
  for (let period = 1; period <= longest; period++) {
    const remainders = remaindersOf(inwards, period);
    if (!remainders) continue;
    if (period === 1) return listedSet(quantity, membership);

    const isUsuallyMember = (value: number): boolean => remainders.get(remainderOf(value, period)) === true;
    const usually = listedSet({ op: 'mod', of: quantity, by: period }, remainders);
    const usualValues = inwards.filter(([value]) => isUsuallyMember(value));
    const kept = listedSet(quantity, new Map(usualValues));
    // An extra member is told apart from every value that is not one, so that it can stand alone after "or".
    const unexplained = inwards.filter(([value, isMember]) => !(isMember && isUsuallyMember(value)));
    const extra = listedSet(quantity, new Map(unexplained));
    return anyOf([allOf([usually, kept]), extra]);
  }
  return undefined;
}

/** Each remainder goes as its farthest value does. `undefined` if a value in the outer half goes otherwise. */
function remaindersOf(inwards: readonly Entry[], period: number): Membership | undefined {
  const [farthest] = inwards[0];
  const remainders = new Map<number, boolean>();
  for (const [value, isMember] of inwards) {
    const remainder = remainderOf(value, period);
    const usual = remainders.get(remainder);
    if (usual === undefined) remainders.set(remainder, isMember);
    else if (usual !== isMember && 2 * Math.abs(value) >= Math.abs(farthest)) return undefined;
  }
  return remainders;
}

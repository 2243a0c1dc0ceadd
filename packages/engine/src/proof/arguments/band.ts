/*
 * The argument for a claim that keeps one total in a narrow band: every move shifts the total by more than the band
 * is wide. In the bean game x - y is from -1 to 1, and a move shifts it by 3n.
 *
 * A band of remainders goes round a circle, so there a shift must also fall short of the band's next turn. Taking 1 to
 * 20, x mod 21 is 0, and a move shifts it by 1 to 20.
 */
import { restrict } from '../../automata/logic';
import { leastMember } from '../../automata/members';
import type { Work } from '../../support/work';
import { valueOf } from '../../terms/evaluate';
import { apply, atLeast, constant, join, subtract, type Condition, type LinearTerm } from '../../terms/terms';
import { isSameClaim, isTrueOfEveryMove, type ProvedClaim } from './proved-claim';
import { largestConstantIn, moduliIn, negated, plus, totalsIn } from './quantities';

export interface Band {
  readonly total: LinearTerm;
  /** Present if the band is of the total's remainder. */
  readonly modulus?: bigint;
  readonly low: bigint;
  readonly high: bigint;
}

const between = (low: bigint, term: LinearTerm, high: bigint): Condition =>
  join('and', [atLeast(term, constant(low)), atLeast(constant(high), term)]);

const reduced = (term: LinearTerm, modulus: bigint | undefined): LinearTerm =>
  modulus === undefined ? term : apply('mod', [term, constant(modulus)]);

/** The total, or its remainder. */
export const quantityOf = ({ total, modulus }: Pick<Band, 'total' | 'modulus'>): LinearTerm =>
  reduced(total, modulus);

export function* bandOf(proved: ProvedClaim): Work<Band | undefined> {
  const totals = totalsIn(proved.claim);
  const moduli = moduliIn(proved.claim);
  if (totals.length !== 1 || moduli.length > 1) return undefined;
  const [total] = totals;
  const modulus = moduli.at(0);
  const quantity = quantityOf({ total, modulus });
  const low = yield* leastWhereLosing(proved, quantity);
  const minusHigh = yield* leastWhereLosing(proved, negated(quantity));
  if (low === undefined || minusHigh === undefined) return undefined;
  const high = -minusHigh;
  if (!(yield* isSameClaim(proved, between(low, quantity, high)))) return undefined;

  const width = high - low + 1n;
  const alwaysLeaves = yield* isTrueOfEveryMove(proved, (after) => {
    const fall = subtract(total, after(total));
    if (modulus === undefined) return atLeast(apply('abs', [fall]), constant(width));
    return between(width, reduced(fall, modulus), modulus - width);
  });
  return alwaysLeaves ? { total, modulus, low, high } : undefined;
}

/** Only values that the claim's constants could describe are looked at. */
function* leastWhereLosing(
  { game, claim, losing, memory }: ProvedClaim,
  term: LinearTerm,
): Work<bigint | undefined> {
  const reach = 2n * largestConstantIn(claim);
  const near = yield* restrict(losing, between(-reach, term, reach), memory);
  const heaps = yield* leastMember(near, game.ruleset.heaps.length, memory, [plus(term, reach)]);
  return heaps && valueOf(term, heaps);
}

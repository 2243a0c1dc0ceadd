import { rulesOf, type Component } from '../game/game';
import { componentMoves, pinning, resultOf, type Pins } from '../game/moves';
import { abs, max, min, TOO_LARGE } from '../support/integers';
import { collect, type Work } from '../support/work';
import { atLeast, constant } from '../terms/terms';

/** Towards larger sizes, or smaller. */
export type Direction = 1n | -1n;

/** How many results a move of this component may have: one for each heap, or for each part of a split. */
export function slotsOf(component: Component): number {
  const { rules, pickings } = rulesOf(component);
  const lengths = [
    ...rules.map(({ results }) => results.length),
    // A rule that says `any` has a result for every heap, and then those that are left over.
    ...pickings.map(
      ({
        picks,
        ruleset: {
          rules: [rule],
        },
      }) => {
        const leftOver = Math.max(rule.results.length - rule.counts - picks, 0);
        return component.heaps.length + leftOver + rule.counts;
      },
    ),
  ];
  return lengths.reduce(max, 0);
}

/**
 * The first size of one result, going from `from` in a direction, that some move with these pins gives.
 *
 * The rules can be asked for a move whose result lies in a range, but give any one, not the nearest. So this is a
 * galloping search on the distance from `from`: no size is nearer than `clear`, one is known at `found`, and each
 * question closes the gap. The answer is usually near, so the first strides are short, and the later ones halve.
 */
export function* nextLegalSize(
  component: Component,
  pins: Pins,
  slot: number,
  from: bigint,
  direction: Direction,
): Work<bigint | undefined> {
  /** How far from `from` some size is that is at most `reach` away. */
  function* within(reach: bigint): Work<bigint | undefined> {
    const [low, high] = direction > 0n ? [from, from + reach] : [from - reach, from];
    const moves = componentMoves(component, (rule) => [
      ...pinning(pins)(rule),
      atLeast(resultOf(rule, slot), constant(low)),
      ...(high < TOO_LARGE / 2n ? [atLeast(constant(high), resultOf(rule, slot))] : []),
    ]);
    const [move] = yield* collect(moves, 1);
    return move && abs((move.results[slot] ?? 0n) - from);
  }
  if (from < 0n && direction < 0n) return undefined;
  let found = yield* within(direction > 0n ? TOO_LARGE : from);
  if (found === undefined) return undefined;
  let clear = 0n;
  for (let stride = 1n; clear < found; stride *= 4n) {
    const half: bigint = (clear + found - 1n) / 2n;
    const reach: bigint = min(clear + stride - 1n, half);
    const nearer: bigint | undefined = yield* within(reach);
    if (nearer === undefined) clear = reach + 1n;
    else found = nearer;
  }
  return from + direction * found;
}

/** The legal size nearest below `wanted`, or failing that nearest above. */
export function* snappedSize(
  component: Component,
  pins: Pins,
  slot: number,
  wanted: bigint,
): Work<bigint | undefined> {
  return (
    (yield* nextLegalSize(component, pins, slot, wanted, -1n)) ??
    (yield* nextLegalSize(component, pins, slot, wanted, 1n))
  );
}

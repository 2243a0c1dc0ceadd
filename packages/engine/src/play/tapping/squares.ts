/*
 * How many squares a board needs, and what each one is.
 *
 * Numbers may grow, so the start does not settle the size. Each number is pushed up in turn, by the move that raises it
 * most, until none does. In a race to 21 by 1 to 3, that is 0, 3, 6, ... 21. A game may go further by some other route,
 * so a view measures again at each position: the measure always covers the position and all its moves.
 */
import { components, rulesOf } from '../../game/game';
import type { Heaps, Position } from '../../game/position';
import { max } from '../../support/integers';
import { holds } from '../../terms/evaluate';
import type { MoveFinder } from '../move-finder';
import { listedMoves, numbersAfter } from './tap';

export type FinderAt = (position: Position) => MoveFinder;

/** How far each number is seen to go, or `undefined` if one passes the limit. */
export function reachOf(start: MoveFinder, finderAt: FinderAt, limit: bigint): Heaps | undefined {
  let reach = start.position[0];
  const isTooFar = (): boolean => reach.some((size) => size > limit);
  for (const slot of reach.keys()) {
    let finder = start;
    while (!isTooFar()) {
      const { position } = finder;
      const next = listedMoves(finder).map((move) => numbersAfter(position, move));
      reach = reach.map((size, each) => next.map((heaps) => heaps[each]).reduce(max, size));
      const highest = next.reduce((best, heaps) => (heaps[slot] > best[slot] ? heaps : best), position[0]);
      if (highest === position[0]) break;
      finder = finderAt([highest]);
    }
  }
  return isTooFar() ? undefined : reach;
}

/** A `where` line makes a position `barred`, and one with no move is an `end`. */
export type SquareKind = 'plain' | 'end' | 'barred';

export function squareKind(finder: MoveFinder): SquareKind {
  const parts = components(finder.game, finder.position);
  if (!parts.every((part) => holds(rulesOf(part).where, part.heaps))) return 'barred';
  return finder.all(1).length > 0 ? 'plain' : 'end';
}

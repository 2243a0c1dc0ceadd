/* Parts of two numbers as slabs, the first number across and the second down. A move snaps one along a seam. */
import { usualRules, type Game } from '../../game/game';
import { writtenOut } from '../../game/effects';
import type { Move } from '../../game/moves';
import { memoize } from '../../support/cache';
import type { MoveFinder } from '../move-finder';
import { listedMoves } from './tap';

export interface Seam {
  readonly move: Move;
  readonly part: number;
  /** The number that is divided: 0 for an upright seam, and 1 for a level one. */
  readonly side: number;
  /** How many squares lie before it. */
  readonly after: bigint;
}

export function hasSlabs({ traits, summands }: Game): boolean {
  const areSlabs = traits.has('tuples') && !traits.has('sum') && !traits.has('counters');
  return areSlabs && usualRules(summands[0]).heaps.length === 2;
}

/** `undefined` unless the move leaves two slabs that fit together as the one that it broke. */
export function seamOf(move: Move): Seam | undefined {
  const { part, heaps: whole } = move.component;
  const left = writtenOut(move);
  if (left.length !== 2 || left.flat().includes(0n)) return undefined;
  const [first, second] = left;
  const side = [0, 1].find((divided) => {
    const kept = 1 - divided;
    const isKept = first[kept] === whole[kept] && second[kept] === whole[kept];
    return isKept && first[divided] + second[divided] === whole[divided];
  });
  return side === undefined ? undefined : { move, part, side, after: first[side] };
}

/** The seam of every move, in reading order, or `undefined` if some move has none. */
export const seamsOf = memoize((finder: MoveFinder): Seam[] | undefined => {
  const moves = listedMoves(finder);
  const seams = moves.flatMap((move) => seamOf(move) ?? []);
  if (seams.length < moves.length) return undefined;
  return seams.sort((a, b) => a.part - b.part || a.side - b.side || Number(a.after - b.after));
});

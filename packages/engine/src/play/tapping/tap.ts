/* What the views that are played by tapping share. They draw only small positions, so they may list the moves. */
import type { Game } from '../../game/game';
import { applyMove, type Move } from '../../game/moves';
import { formatPosition, type Heaps, type Position } from '../../game/position';
import type { Trait } from '../../game/traits';
import { memoize } from '../../support/cache';
import type { MoveFinder } from '../move-finder';
import type { Proposal } from '../picking/choice';

/** What a tap comes to. */
export interface Tap<Choice = never> extends Proposal<Choice> {
  /** The move to make at once, where the tap can mean no other. */
  readonly played?: Move;
}

export const playing = (move: Move): Tap => ({ moves: [move], played: move });

const MOST_LISTED = 2000;

/** Every move, each to a different position, provided that `isListable`. */
export const listedMoves = memoize((finder: MoveFinder): readonly Move[] => finder.all(MOST_LISTED + 1));

export const isListable = (finder: MoveFinder): boolean => listedMoves(finder).length <= MOST_LISTED;

export const isPass = (position: Position, move: Move): boolean =>
  formatPosition(applyMove(position, move)) === formatPosition(position);

/** A move that changes nothing has no place to be tapped. */
export function passesOf(finder: MoveFinder): Move[] {
  return listedMoves(finder).filter((move) => isPass(finder.position, move));
}

/** The numbers after a move, in a position of one part. */
export const numbersAfter = (position: Position, move: Move): Heaps => applyMove(position, move)[0];

const RESHAPING: readonly Trait[] = ['sum', 'splits', 'any', 'coins'];

/** Whether every position from this start is one list of numbers, each of which keeps its place. */
export function keepsItsNumbers({ traits }: Game, start: Position): boolean {
  return start.length === 1 && !RESHAPING.some((trait) => traits.has(trait));
}

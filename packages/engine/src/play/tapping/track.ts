/* Each number as a token on numbered squares. A move slides one token, and the choice is the token that is picked up. */
import { message } from '@bean-game/messages';
import { components, rulesOf, type Game } from '../../game/game';
import type { Move } from '../../game/moves';
import type { Position } from '../../game/position';
import type { Rule } from '../../game/ruleset';
import { memoize } from '../../support/cache';
import { variable } from '../../terms/terms';
import type { MoveFinder } from '../move-finder';
import { refusal } from '../picking/choice';
import { keepsItsNumbers, listedMoves, numbersAfter, playing, type Tap } from './tap';

export interface Slide {
  readonly move: Move;
  /** The token's place in the position, from 0. */
  readonly token: number;
  readonly from: bigint;
  readonly to: bigint;
}

const changesOneNumber = ({ results }: Rule): boolean =>
  results.filter(({ key }, slot) => key !== variable(slot).key).length <= 1;

export function fitsTrack(game: Game, start: Position): boolean {
  if (!keepsItsNumbers(game, start) || game.traits.has('counters')) return false;
  return rulesOf(components(game, start)[0]).rules.every(changesOneNumber);
}

/** A pass slides nothing. */
export function slideOf(position: Position, move: Move): Slide | undefined {
  const [before] = position;
  const after = numbersAfter(position, move);
  const token = before.findIndex((square, each) => square !== after[each]);
  return token < 0 ? undefined : { move, token, from: before[token], to: after[token] };
}

const allSlides = memoize((finder: MoveFinder): Slide[] =>
  listedMoves(finder).flatMap((move) => slideOf(finder.position, move) ?? []),
);

/** The slides of the token that is picked up or, with none, of all. */
export function slidesOf(finder: MoveFinder, picked: number | undefined): Slide[] {
  return allSlides(finder).filter(({ token }) => picked === undefined || token === picked);
}

/** Tapping a pile again picks up its next token, and after the last puts them all down. */
export function tapTrack(finder: MoveFinder, picked: number | undefined, square: bigint): Tap<number> {
  const [tokens] = finder.position;
  const standing = [...tokens.keys()].filter((token) => tokens[token] === square);
  const movable = standing.filter((token) => slidesOf(finder, token).length > 0);
  const landing = slidesOf(finder, picked).filter(({ to }) => to === square);
  if (picked !== undefined && landing.length > 0) return playing(landing[0].move);
  if (picked !== undefined && standing.includes(picked)) {
    return { choice: movable.find((token) => token > picked), moves: [] };
  }
  if (movable.length > 0) return { choice: tokens.length > 1 ? movable[0] : undefined, moves: [] };
  if (standing.length > 0) throw refusal(message('track.stuck'));
  if (landing.length === 1) return playing(landing[0].move);
  throw refusal(message(landing.length > 1 ? 'track.whichToken' : 'track.outOfReach', { square }));
}

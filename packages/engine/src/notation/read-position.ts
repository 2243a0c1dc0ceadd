import { fixedHeaps, startOf, summandOf, usualRules, type Game } from '../game/game';
import { formatPosition, type Position } from '../game/position';
import { BeanGameError, plural, shorten } from '../support/errors';
import { holds } from '../terms/evaluate';
import { parsePosition } from './parse-position';

/** Reads a position and checks that it exists in the game. */
export function readPosition(game: Game, input: unknown): Position {
  const position = parsePosition(input, (part) => fixedHeaps(summandOf(game, part)));
  const refuse = (message: string): never => {
    throw new BeanGameError('bad-position', message);
  };
  const { length } = game.summands;
  if (length > 1 && position.length !== length) {
    refuse(
      `This sum has ${length} parts, but the position has ${position.length}. ` +
        `Put " + " between them, with the spaces, as in "${formatPosition(startOf(game))}".`,
    );
  }
  position.forEach((heaps, part) => {
    const summand = summandOf(game, part);
    const due = fixedHeaps(summand) ?? heaps.length;
    if (heaps.length !== due) {
      const hint =
        position.length > length ? ' A "+" with spaces separates games; for arithmetic write 10^18+1.' : '';
      refuse(
        `This game has ${plural(due, 'heap')}, but "${shorten(heaps.join(' '))}" has ${heaps.length}.${hint}`,
      );
    }
    if (!summand.traits.has('restricted')) return;
    const ruleset = usualRules(summand);
    const missing = (summand.traits.has('heapwise') ? heaps.map((heap) => [heap]) : [heaps]).find(
      (each) => !holds(ruleset.where, each),
    );
    if (missing) {
      refuse(
        `The position ${shorten(missing.join(' '))} does not exist in this game, which says "where ${ruleset.whereText}".`,
      );
    }
  });
  return position;
}

import { message, type Message } from '@bean-game/messages';
import { fixedHeaps, startOf, summandOf, usualRules, type Game, type Summand } from '../game/game';
import type { Heaps, Position } from '../game/position';
import { BeanGameError } from '../support/errors';
import { holds } from '../terms/evaluate';
import { parsePosition } from './parse-position';

const refusal = (reason: Message): BeanGameError => new BeanGameError('bad-position', reason);

/** Reads a position and checks that it exists in the game. */
export function readPosition(game: Game, input: unknown): Position {
  const position = parsePosition(input, (part) => fixedHeaps(summandOf(game, part)));
  const parts = game.summands.length;
  if (parts > 1 && position.length !== parts) {
    throw refusal(
      message('position.wrongParts', { due: parts, given: position.length, example: startOf(game) }),
    );
  }
  for (const [part, heaps] of position.entries()) {
    const summand = summandOf(game, part);
    const due = fixedHeaps(summand) ?? heaps.length;
    if (heaps.length !== due) {
      const cure = position.length > parts ? message('cure.spacedPlus') : undefined;
      throw refusal(message('position.wrongHeaps', { due, heaps, cure }));
    }
    if (summand.traits.has('restricted')) checkExists(summand, heaps);
  }
  return position;
}

function checkExists(summand: Summand, heaps: Heaps): void {
  const { where, whereText } = usualRules(summand);
  const components = summand.traits.has('heapwise') ? heaps.map((heap) => [heap]) : [heaps];
  const missing = components.find((each) => !holds(where, each));
  if (missing) throw refusal(message('position.ruledOut', { heaps: missing, where: whereText }));
}

/*
 * A choice may have a bound at most positions and none at a few, as n has in `(x, y) -> (x - n*y, y)` once y is 0.
 * Reading the rules cannot refuse that, since play may never get there.
 */
import { checkBoundedWhenSmall, isAlwaysBounded, rulesOfUnbounded } from '../game/choices';
import { usualRules, type Game } from '../game/game';
import { successors } from '../game/moves';
import { formatPosition, type Position } from '../game/position';
import { withSuggestion } from '../notation/mending/mend';
import { guardAgainstZero } from '../notation/mending/unbounded';
import { BeanGameError } from '../support/errors';
import { total } from '../support/integers';
import { attempt, collect, drain, SLICE, type Work } from '../support/work';
import { readGame } from './read-game';

const MOST_POSITIONS = 100;
const MOVES_PER_POSITION = 50;
const BUDGET = 16 * SLICE;

/** Refuses a game if a brief search from its start reaches a position where a choice has no bound. */
export function checkChoicesFrom(game: Game, start: Position): void {
  if (game.summands.every((summand) => isAlwaysBounded(usualRules(summand)))) return;
  try {
    drain(attempt(explore(game, start), BUDGET));
  } catch (error) {
    throw withGuardSuggested(error);
  }
}

/** Lists moves, which throws where a choice has no bound. Small positions come first, since empty heaps are the usual cause. */
function* explore(game: Game, start: Position): Work<void> {
  const seen = new Set([formatPosition(start)]);
  const pending = [{ position: start, size: 0n }];
  for (let visited = 0; visited < MOST_POSITIONS; visited++) {
    const next = pending.pop();
    if (!next) return;
    for (const position of yield* collect(successors(game, next.position), MOVES_PER_POSITION)) {
      const text = formatPosition(position);
      if (seen.has(text)) continue;
      seen.add(text);
      pending.push({ position, size: total(position.flat()) });
    }
    pending.sort((a, b) => Number(b.size - a.size));
    yield;
  }
}

/** The same error or, for a choice that lost its bound in play, one that suggests the guard that keeps it. */
export function withGuardSuggested(error: unknown): unknown {
  if (!(error instanceof BeanGameError)) return error;
  const ruleset = rulesOfUnbounded(error);
  if (!ruleset) return error;
  const read = (text: string): void => {
    for (const summand of readGame(text).summands) checkBoundedWhenSmall(usualRules(summand));
  };
  return withSuggestion(error, ruleset.source, { kind: 'game', menders: [guardAgainstZero], read });
}

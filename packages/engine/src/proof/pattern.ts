/* All that `discover` can say of a game: a proved pattern in its best form, or else a conjecture, or else why not. */
import { message, type Message } from '@bean-game/messages';
import { isObstacle, obstacleMessage, type Obstacle } from '../automata/abandoned';
import { drawingOf, type Drawing } from '../automata/drawing';
import type { Heaps } from '../game/position';
import { attempt, until, withDeadline, type Context, type Work } from '../support/work';
import { conjecture } from './conjecture';
import { formulaFor, provedLosingSet, type ProvedLosingSet } from './discovery';
import { FIRST_COUNT, firstByTables, firstLosing } from './first-losing';
import { isUnderstood, type FixedArityGame } from './fixed-arity-game';
import {
  firstLosingHeaps,
  grundyFormulaOf,
  losingFormulaOf,
  wideRangeOf,
  type WideRange,
} from './range-theorem';

export interface Pattern {
  readonly status: 'proved' | 'conjectured' | 'unknown';
  /** A claim that describes the losing positions. */
  readonly formula?: string;
  /** Their automaton, unless a theorem stands in for it or nothing was proved. */
  readonly proved?: ProvedLosingSet;
  /** That automaton, where it is small and there is no formula. */
  readonly drawing?: Drawing;
  readonly first: readonly Heaps[];
  /** A proved formula for the Grundy values, if one was asked for and found. */
  readonly grundy?: string;
  readonly reason: Message;
}

/** The rest of the time is kept for a conjecture. */
const SHARE_FOR_PROOF = 0.8;

export function* findPattern(
  game: FixedArityGame,
  show: 'outcome' | 'grundy',
  context: Context,
): Work<Pattern> {
  const wide = wideRangeOf(game);
  if (wide) return byRangeTheorem(wide, game.ruleset.heaps[0], show);
  const seeking = withDeadline(context, context.seekSeconds);
  const proved = yield* provedLosingSet(game, SHARE_FOR_PROOF * context.seekSeconds, context);
  return yield* isObstacle(proved) ? unproved(game, proved, seeking) : described(game, proved, seeking);
}

function byRangeTheorem(wide: WideRange, heap: string, show: 'outcome' | 'grundy'): Pattern {
  return {
    status: 'proved',
    formula: losingFormulaOf(wide, heap),
    first: firstLosingHeaps(wide, FIRST_COUNT).map((size) => [size]),
    grundy: show === 'grundy' ? grundyFormulaOf(wide, heap) : undefined,
    reason: message('patterns.byRange', { least: wide.least, most: wide.most }),
  };
}

function* described(game: FixedArityGame, proved: ProvedLosingSet, context: Context): Work<Pattern> {
  const { losing } = proved;
  const first = yield* firstLosing(game, losing, context.memory);
  const formula =
    proved.formula ?? (yield* attempt(until(formulaFor(game, proved, context), context.expired)));
  if (formula) return { status: 'proved', formula, proved, first, reason: message('proof.patternProved') };
  const reason = message('patterns.automatonProved', { states: losing.accepting.length, base: losing.base });
  return { status: 'proved', proved, drawing: drawingOf(losing, game.ruleset.heaps), first, reason };
}

function* unproved(game: FixedArityGame, cause: Obstacle, context: Context): Work<Pattern> {
  const obstacle = cause === 'size' ? message('patterns.noSmallAutomaton') : obstacleMessage(cause);
  const first = isUnderstood(game) ? yield* firstByTables(game, context) : [];
  const guess = yield* conjecture(game, context);
  if (!guess) return { status: 'unknown', first, reason: message('proof.noPattern', { obstacle }) };
  const reason = message('proof.conjectured', { side: guess.side, obstacle });
  return { status: 'conjectured', formula: guess.formula, first, reason };
}

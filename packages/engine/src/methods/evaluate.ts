import { components, rulesOf, type Game } from '../game/game';
import type { Position } from '../game/position';
import type { Evaluation } from '../solve/evaluation';
import { planLookup } from '../solve/lookup';
import { recurrenceOf } from '../solve/one-heap';
import { raysOf } from '../solve/rays/shape';
import { theoremOf } from '../solve/subtraction/interval-theorem';
import { subtractionOf } from '../solve/subtraction/shape';
import { max } from '../support/integers';
import { MIB } from '../support/limits';
import { attempt, mapStream, SLICE, type Context, type Work } from '../support/work';
import { isFinite } from '../terms/intervals';
import { cellsBelow, FEW_CELLS, isProofAtHand, judgeByPeriod, judgeByProof } from './by-automata';
import { evaluateByGrundy } from './sprague-grundy';
import { flatten, judgeWhole, type Flat } from './whole-game';

const BRIEF_SLICES = 30 * SLICE;
const BRIEF_MEMORY = 64 * MIB;

/** Settles a position by the most direct method that reaches it, or refuses. It never guesses. */
export function* evaluate(game: Game, position: Position, context: Context): Work<Evaluation> {
  return (
    judgeByTheorem(game, position) ??
    (yield* judgeUnlessCostly(game, position, context)) ??
    (yield* judgeByTables(game, position, context))
  );
}

/** Where a table might be slow or out of reach: a brief try at one, and then a proof. */
function* judgeUnlessCostly(game: Game, position: Position, context: Context): Work<Evaluation | undefined> {
  const flat = flatten(game, position, context);
  if (flat && isPredictable(game, flat, context)) return undefined;
  const periodic = yield* judgeByPeriod(game, position, context);
  if (periodic || !flat) return periodic;
  const isSmall = cellsBelow(flat) <= FEW_CELLS;
  if (isSmall || !isProofAtHand(game, flat, context)) {
    const brief = { ...context, memory: Math.min(context.memory, BRIEF_MEMORY) };
    const evaluation = yield* attempt(
      judgeByTables(game, position, brief),
      isSmall ? 10 * BRIEF_SLICES : BRIEF_SLICES,
    );
    if (evaluation) return evaluation;
  }
  return yield* judgeByProof(game, flat, context);
}

/** Whether a formula, a period or the rays will settle a position, at a cost that is known beforehand. */
function isPredictable(
  { summands: [summand], misere }: Game,
  { ruleset, heaps }: Flat,
  context: Context,
): boolean {
  if (!misere && theoremOf(summand)?.grundy) return true;
  const isSum = !misere && summand.traits.has('heapwise') && heaps.length > 1;
  const [rules, sizes] = isSum ? [summand.rules(1), [heaps.reduce(max)]] : [ruleset, heaps];
  const goal = { show: isSum ? 'grundy' : 'outcome', misere } as const;
  const hasMethod = raysOf(rules) ?? recurrenceOf(rules, goal)?.lengthToProve;
  return Boolean(hasMethod && planLookup(rules, sizes, goal, context).run);
}

function judgeByTheorem(game: Game, position: Position): Evaluation | undefined {
  const judgement =
    position.length === 1 ? theoremOf(game.summands[0])?.evaluate?.(position[0], game.misere) : undefined;
  return (
    judgement && {
      outcome: judgement.losing ? 'losing' : 'winning',
      method: 'theorem',
      reason: judgement.reason,
      grundy: judgement.grundy,
      winningMoves: () => mapStream(judgement.winningMoves, (heaps) => [heaps]),
    }
  );
}

function* judgeByTables(game: Game, position: Position, context: Context): Work<Evaluation> {
  if (game.misere || isOutcomeCheaper(game, position)) return yield* judgeWhole(game, position, context);
  return (
    (yield* evaluateByGrundy(game, position, context)) ?? {
      ...(yield* judgeWhole(game, position, context)),
      grundy: null,
    }
  );
}

/** For rays and endless subtraction sets, outcomes cost far less than Grundy values. */
function isOutcomeCheaper(game: Game, position: Position): boolean {
  const [summand] = game.summands;
  if (position.length > 1 || (summand.traits.has('heapwise') && position[0].length > 1)) return false;
  if (summand.traits.has('splits') || theoremOf(summand)?.grundy) return false;
  const ruleset = rulesOf(components(game, position)[0]);
  const subtraction = subtractionOf(ruleset);
  return subtraction ? !isFinite(subtraction.largest) : raysOf(ruleset) !== undefined;
}

import { max } from '../base/integers';
import { MIB } from '../base/limits';
import { attempt, mapStream, type Context, type Work } from '../base/work';
import type { Position } from '../notation/position';
import { components, rulesOf, splits, type Game } from '../rules/game';
import { isFinite } from '../rules/intervals';
import { raysOf } from '../rules/shape-rays';
import { subtractionOf } from '../rules/shape-subtraction';
import { theoremOf } from '../solve/interval-theorem';
import { planLookup } from '../solve/lookup';
import { recurrenceOf } from '../solve/one-heap';
import { cellsBelow, FEW_CELLS, isProofAtHand, judgeByPeriod, judgeByProof } from './judge-by-automata';
import { judgeByGrundy } from './sprague-grundy';
import type { Verdict } from './verdict';
import { flatten, judgeWhole, type Flat } from './whole-game';

const BRIEF_SLICES = 30;
const BRIEF_MEMORY = 64 * MIB;

/** Settles a position by the most direct method that reaches it, or refuses. It never guesses. */
export function* judge(game: Game, position: Position, context: Context): Work<Verdict> {
  return (
    judgeByTheorem(game, position) ??
    (yield* judgeUnlessCostly(game, position, context)) ??
    (yield* judgeByTables(game, position, context))
  );
}

/** Where a table might be slow or out of reach: a brief try at one, and then a proof. */
function* judgeUnlessCostly(game: Game, position: Position, context: Context): Work<Verdict | undefined> {
  const flat = flatten(game, position, context);
  if (flat && isPredictable(game, flat, context)) return undefined;
  const periodic = yield* judgeByPeriod(game, position, context);
  if (periodic || !flat) return periodic;
  const isSmall = cellsBelow(flat) <= FEW_CELLS;
  if (isSmall || !isProofAtHand(game, flat, context)) {
    const brief = { ...context, memory: Math.min(context.memory, BRIEF_MEMORY) };
    const verdict = yield* attempt(
      judgeByTables(game, position, brief),
      isSmall ? 10 * BRIEF_SLICES : BRIEF_SLICES,
    );
    if (verdict) return verdict;
  }
  return yield* judgeByProof(game, flat, context);
}

/** Whether a formula, a period or the rays will settle a position, at a cost that is known beforehand. */
function isPredictable(
  { families: [family], misere }: Game,
  { ruleset, heaps }: Flat,
  context: Context,
): boolean {
  if (!misere && theoremOf(family)?.grundy) return true;
  const isSum = !misere && family.span === 1 && heaps.length > 1;
  const [rules, sizes] = isSum ? [family.rules(1), [heaps.reduce(max)]] : [ruleset, heaps];
  const goal = { show: isSum ? 'grundy' : 'outcome', misere } as const;
  const hasMethod = raysOf(rules) ?? recurrenceOf(rules, goal)?.lengthToProve;
  return Boolean(hasMethod && planLookup(rules, sizes, goal, context).run);
}

function judgeByTheorem(game: Game, position: Position): Verdict | undefined {
  const judgement =
    position.length === 1 ? theoremOf(game.families[0])?.judge?.(position[0], game.misere) : undefined;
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

function* judgeByTables(game: Game, position: Position, context: Context): Work<Verdict> {
  if (game.misere || isOutcomeCheaper(game, position)) return yield* judgeWhole(game, position, context);
  return (
    (yield* judgeByGrundy(game, position, context)) ?? {
      ...(yield* judgeWhole(game, position, context)),
      grundy: null,
    }
  );
}

/** For rays and endless subtraction sets, outcomes cost far less than Grundy values. */
function isOutcomeCheaper(game: Game, position: Position): boolean {
  const [family] = game.families;
  if (position.length > 1 || (family.span === 1 && position[0].length > 1)) return false;
  if (splits(family) || theoremOf(family)?.grundy) return false;
  const ruleset = rulesOf(components(game, position)[0]);
  const subtraction = subtractionOf(ruleset);
  return subtraction ? !isFinite(subtraction.largest) : raysOf(ruleset) !== undefined;
}

import type { CacheKey } from '../base/cache';
import { max, nimSum } from '../base/integers';
import { MIB } from '../base/limits';
import { attempt, mapStream, type Context, type Stream, type Work } from '../base/work';
import type { Position } from '../notation/position';
import { knownTheory, theoryOf } from '../proof/discovery';
import { periodByAutomata } from '../proof/grundy-period';
import { accepts } from '../proof/members';
import { resultsFrom } from '../proof/relations';
import { plainSubject } from '../proof/subject';
import { components, rulesOf, splits, type Game } from '../rules/game';
import { isFinite } from '../rules/intervals';
import { applyMove } from '../rules/moves';
import { raysOf } from '../rules/shape-rays';
import { subtractionOf } from '../rules/shape-subtraction';
import { volume } from '../solve/grid';
import { theoremOf } from '../solve/interval-theorem';
import { planLookup } from '../solve/lookup';
import { recurrenceOf } from '../solve/one-heap';
import { valueAt } from '../solve/sequence';
import { judgeByGrundy } from './sprague-grundy';
import type { Verdict } from './verdict';
import { flatten, judgeWhole, type Flat } from './whole-game';

/** A position with no more than this below it is small, and is tabulated even when a proof is at hand. */
const FEW_CELLS = 10_000;
const BRIEF_SLICES = 30;
const PERIOD_SLICES = 400;
const BRIEF_MEMORY = 64 * MIB;
const SECONDS_BEFORE_TABLE = 1;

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
  const { ruleset, heaps, positionOf } = flat;
  const subject = plainSubject(ruleset, game.misere);
  const cells = volume(heaps.map((heap) => Number(heap) + 1));
  if (cells <= FEW_CELLS || !knownTheory(subject, context)) {
    const brief = { ...context, memory: Math.min(context.memory, BRIEF_MEMORY) };
    const verdict = yield* attempt(
      judgeByTables(game, position, brief),
      cells <= FEW_CELLS ? 10 * BRIEF_SLICES : BRIEF_SLICES,
    );
    if (verdict) return verdict;
  }
  // Some time is left for the table or, if none fits, for a refusal that says what would.
  const seconds =
    cells <= context.memory
      ? Math.min(context.seekSeconds / 2, SECONDS_BEFORE_TABLE)
      : 0.9 * context.seekSeconds;
  const theory = yield* theoryOf(subject, seconds, context);
  if (typeof theory === 'string') return undefined;
  return {
    outcome: accepts(theory.losing, heaps) ? 'losing' : 'winning',
    method: 'proof',
    reason: { tag: 'moves' },
    winningMoves: () => mapStream(resultsFrom(theory.entering, heaps), positionOf),
  };
}

/** A sum of large heaps of one game, whose Grundy values have a period that automata prove. */
function* judgeByPeriod(game: Game, position: Position, context: Context): Work<Verdict | undefined> {
  const [family, other] = game.families;
  if (game.misere || other || family.span !== 1 || splits(family) || theoremOf(family)?.grundy)
    return undefined;
  const [ruleset, heaps] = [family.rules(1), position.flat()];
  const goal = { show: 'grundy', misere: false } as const;
  if (heaps.length < 2 || heaps.reduce(max) <= FEW_CELLS || recurrenceOf(ruleset, goal)?.lengthToProve)
    return undefined;
  const key: CacheKey<true> = `no period ${context.memory} ${ruleset.key}`;
  if (context.cache.get(key)) return undefined;
  const found = yield* attempt(periodByAutomata(ruleset, goal, Infinity, context), PERIOD_SLICES);
  if (!found) {
    context.cache.set(key, true);
    return undefined;
  }
  const { reaching } = found;
  const values: bigint[] = [];
  for (const heap of heaps) if (values.push(BigInt(valueAt(found, heap))) % 8192 === 0) yield;
  const grundy = nimSum(values);
  function* winningMoves(): Stream<Position> {
    for (const [index, component] of components(game, position).entries()) {
      const moves = resultsFrom(reaching[Number(values[index] ^ grundy)] ?? [], component.heaps);
      yield* mapStream(moves, (results) => applyMove(position, { component, results }));
      yield;
    }
  }
  return {
    outcome: grundy ? 'winning' : 'losing',
    method: 'period',
    reason: { tag: 'grundy', values },
    winningMoves,
    grundy,
  };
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

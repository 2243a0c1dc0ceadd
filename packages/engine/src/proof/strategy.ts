/*
 * Checks a strategy, once the losing positions are proved. It is right when it has a move wherever a winning move
 * exists, and there makes only winning moves. What it does at a losing position does not matter.
 *
 * Taking 1 to 3, `x -> x - (x mod 4)` is right. `x -> x - 1` misses at 2, and `x -> 0` is not legal at 5.
 */
import { isObstacle, orObstacle, type Obstacle } from '../automata/abandoned';
import { leastMember } from '../automata/members';
import { ONLY_FIRST, product } from '../automata/operations';
import { movesBetween } from '../game/legality';
import type { Heaps, Position } from '../game/position';
import { ruleMoves } from '../game/rule-moves';
import type { Ruleset } from '../game/ruleset';
import { range } from '../support/integers';
import { attempt, collect, SLICE, type Context, type Work } from '../support/work';
import { positionOf, type ClaimCheck } from './claim';
import type { ProvedLosingSet } from './discovery';
import type { Evidence, Refutation } from './evidence';
import type { GameAutomata } from './induction';
import { hasMove, pairsOf, relationsOf, resultsFrom, sourcesOf, type Relation } from './relations';
import { TableCheck } from './table-check';
import { exampleMove, inductionEvidence } from './witnesses';

const TABLE_CELLS = 4400;
const TABLE_STEPS = 1500 * SLICE;
const STEPS_PER_POSITION = 5000;

/** Checks a strategy at every position by automata or, if they cannot read it, at small ones by tables. */
export function* checkStrategy(
  check: ClaimCheck,
  strategy: Ruleset,
  automata: GameAutomata,
  proved: ProvedLosingSet,
  context: Context,
): Work<Evidence> {
  const audit = yield* orObstacle(auditStrategy(strategy, proved.entering, context.memory), context.expired);
  if (isObstacle(audit)) return yield* checkStrategyByTables(check, strategy, audit, context);
  const { moves, mistakes, failure } = audit;
  if (!failure) {
    const evidence = yield* inductionEvidence(check, automata, proved, context.memory);
    const example = yield* exampleMove(check, moves, evidence.entering?.from.flat());
    return { ...evidence, strategy: { example } };
  }
  const position = positionOf(check, failure);
  const [mistake] = yield* collect(resultsFrom(mistakes, failure), 1);
  if (mistake) {
    const tag = hasMove(automata.moves, failure, mistake) ? 'strategy-misses' : 'strategy-illegal';
    return { tag, position, to: positionOf(check, mistake) };
  }
  const [winning] = yield* collect(resultsFrom(proved.entering, failure), 1);
  return { tag: 'strategy-stuck', position, to: positionOf(check, winning) };
}

interface Audit {
  readonly moves: readonly Relation[];
  /** Those of the strategy's moves that are not legal, or that do not win. */
  readonly mistakes: readonly Relation[];
  /** The least winning position where it has no move, or may make a mistake. */
  readonly failure?: Heaps;
}

function* auditStrategy(strategy: Ruleset, winningMoves: readonly Relation[], memory: number): Work<Audit> {
  const count = strategy.heaps.length;
  const moves = yield* relationsOf(strategy, memory);
  const playedPairs = yield* pairsOf(moves, memory);
  const winningPairs = yield* pairsOf(winningMoves, memory);
  const pairs = yield* product(playedPairs, ONLY_FIRST, winningPairs, memory);
  const mistakes = [{ pairs, results: range(count).map((heap) => heap + count) }];

  const whereItMoves = yield* sourcesOf(moves, memory);
  const whereItErrs = yield* sourcesOf(mistakes, memory);
  const whereItWins = yield* product(whereItMoves, ONLY_FIRST, whereItErrs, memory);
  const whereItShouldWin = yield* sourcesOf(winningMoves, memory);
  const failures = yield* product(whereItShouldWin, ONLY_FIRST, whereItWins, memory);
  return { moves, mistakes, failure: yield* leastMember(failures, count, memory) };
}

/** A strategy that an obstacle keeps from being proved can still be refuted, by playing it. */
export function* checkStrategyByTables(
  check: ClaimCheck,
  strategy: Ruleset,
  obstacle: Obstacle,
  context: Context,
): Work<Evidence> {
  /** Each position that is confirmed is less than the one before, so the last refutation is the one to keep. */
  let refutation: Refutation | undefined;
  const tables = new TableCheck(check.fixedArity, {
    steps: STEPS_PER_POSITION,
    isSuspect: (_, isLosing) => !isLosing,
    *confirm(heaps) {
      const found = yield* playStrategy(check, strategy, heaps, context);
      if (found) refutation = found;
      return found !== undefined;
    },
  });
  yield* attempt(tables.extendTo(TABLE_CELLS, context), TABLE_STEPS);
  return refutation ?? { tag: 'unknown', obstacle, checkedBelow: tables.checkedBelow };
}

/** Tries every move that the strategy has at one position. */
function* playStrategy(
  check: ClaimCheck,
  strategy: Ruleset,
  heaps: Heaps,
  context: Context,
): Work<Refutation | undefined> {
  const position = positionOf(check, heaps);
  const evaluation = yield* check.evaluate(position, context);
  const [winning] = yield* collect(evaluation.winningMoves(), 1);
  if (!winning) return undefined;
  let hasMoved = false;
  for (const rule of strategy.rules) {
    for (const results of ruleMoves(strategy, rule, heaps)) {
      yield;
      if (!results) continue;
      hasMoved = true;
      const to = rule.splits ? positionAfterSplit(results) : positionOf(check, results);
      const legalMoves = yield* collect(movesBetween(check.game, position, to), 1);
      if (legalMoves.length === 0) return { tag: 'strategy-illegal', position, to };
      const { outcome } = yield* check.evaluate(to, context);
      if (outcome !== 'losing') return { tag: 'strategy-misses', position, to };
    }
  }
  return hasMoved ? undefined : { tag: 'strategy-stuck', position, to: winning };
}

/** A split drops its empty heaps, but a position always has one heap. */
function positionAfterSplit(results: Heaps): Position {
  const left = results.filter((heap) => heap > 0n);
  return [left.length > 0 ? left : [0n]];
}

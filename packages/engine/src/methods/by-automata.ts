import { accepts } from '../automata/members';
import type { Game } from '../game/game';
import { makeMove } from '../game/moves';
import type { Position } from '../game/position';
import { knownLosingSet, provedLosingSet } from '../proof/discovery';
import { periodByAutomata } from '../proof/grundy-period';
import { resultsFrom } from '../proof/relations';
import type { Evaluation } from '../solve/evaluation';
import { volume } from '../solve/grid';
import { recurrenceOf } from '../solve/one-heap';
import { valueAt } from '../solve/sequence';
import { theoremOf } from '../solve/subtraction/interval-theorem';
import type { CacheKey } from '../support/cache';
import { max } from '../support/integers';
import { attempt, mapStream, SLICE, type Context, type Work } from '../support/work';
import { gameOfRules } from './fixed-arity';
import { evaluateByGrundy, type Valuation } from './sprague-grundy';
import type { Flat } from './whole-game';

/** A position with no more than this below it is small, and is tabulated even when a proof is at hand. */
export const FEW_CELLS = 10_000;
const PERIOD_SLICES = 400 * SLICE;
const SECONDS_BEFORE_TABLE = 1;

export const cellsBelow = ({ heaps }: Flat): number => volume(heaps.map((heap) => Number(heap) + 1));

/** Whether the game was proved for an earlier question. */
export function isProofAtHand({ misere }: Game, { ruleset }: Flat, context: Context): boolean {
  return Boolean(knownLosingSet(gameOfRules(ruleset, misere), context));
}

/** By the game's losing positions, discovered and proved for every size. */
export function* judgeByProof(game: Game, flat: Flat, context: Context): Work<Evaluation | undefined> {
  const { ruleset, heaps, positionOf } = flat;
  // Some time is left for the table or, if none fits, for a refusal that says what would.
  const seconds =
    cellsBelow(flat) <= context.memory
      ? Math.min(context.seekSeconds / 2, SECONDS_BEFORE_TABLE)
      : 0.9 * context.seekSeconds;
  const theory = yield* provedLosingSet(gameOfRules(ruleset, game.misere), seconds, context);
  if (typeof theory === 'string') return undefined;
  return {
    outcome: accepts(theory.losing, heaps) ? 'losing' : 'winning',
    method: 'proof',
    reason: { tag: 'moves' },
    winningMoves: () => mapStream(resultsFrom(theory.entering, heaps), positionOf),
  };
}

/** A sum of large heaps of one game, whose Grundy values have a period that automata prove. */
export function* judgeByPeriod(
  game: Game,
  position: Position,
  context: Context,
): Work<Evaluation | undefined> {
  const [summand, other] = game.summands;
  if (
    game.misere ||
    other ||
    !summand.traits.has('heapwise') ||
    summand.traits.has('splits') ||
    theoremOf(summand)?.grundy
  )
    return undefined;
  const [ruleset, heaps] = [summand.rules(1), position.flat()];
  const goal = { show: 'grundy', misere: false } as const;
  if (heaps.length < 2 || heaps.reduce(max) <= FEW_CELLS || recurrenceOf(ruleset, goal)?.lengthToProve)
    return undefined;
  const key: CacheKey<true> = `no period ${context.memory} ${ruleset.key}`;
  if (context.cache.get(key)) return undefined;
  const found = yield* attempt(
    periodByAutomata(gameOfRules(ruleset, false), Infinity, context),
    PERIOD_SLICES,
  );
  if (!found) {
    context.cache.set(key, true);
    return undefined;
  }
  const valuation: Valuation = {
    method: 'period',
    coversSmaller: true,
    value: ([heap]) => BigInt(valueAt(found, heap)),
    movesTo: (component, value) =>
      mapStream(resultsFrom(found.reaching[Number(value)] ?? [], component.heaps), (results) =>
        makeMove(component, results),
      ),
  };
  return yield* evaluateByGrundy(game, position, context, valuation);
}

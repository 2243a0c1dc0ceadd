import { collect, mapStream, type Context, type Stream, type Work } from '../base/work';
import { formatPosition, inParts, type Heaps } from '../notation/position';
import { BOTH, product, type Automaton } from '../proof/automaton';
import type { Theory } from '../proof/discovery';
import { ceilingsOf } from '../proof/ending';
import type { Evidence, ExampleMove } from '../proof/evidence';
import { formatTotal } from '../proof/features';
import type { Arena } from '../proof/induction';
import { meeting } from '../proof/logic';
import { leastMember } from '../proof/members';
import { resultsFrom, sourcesOf, type Relation } from '../proof/relations';
import type { Subject } from '../proof/subject';
import { holds } from '../rules/evaluate';
import type { Game } from '../rules/game';
import { movesBetween } from '../rules/legality';
import { successors } from '../rules/moves';
import { ruleMoves } from '../rules/rule-moves';
import type { Ruleset } from '../rules/ruleset';
import { atLeast, constant, join, variable, type Condition } from '../rules/terms';
import { judge } from './judge';

/* The positions and moves that show why a claim or a strategy is right or wrong. */

/** A claim about a game with so many heaps in each part. */
export interface Trial {
  readonly game: Game;
  readonly parts: readonly number[];
  readonly subject: Subject;
  readonly claim: Condition;
  readonly strategy?: Ruleset;
}

const FEW_MOVES = 4;
/** An example teaches more when no heap is nearly empty. */
const EXAMPLE_HEAP = 4n;

export const textOf = ({ parts }: Trial, heaps: Heaps): string => formatPosition(inParts(heaps, parts));

/** Shows that a claim is wrong, given the winning moves if it says that the position loses, and otherwise all moves. */
export function* faultByMoves(trial: Trial, heaps: Heaps, moves: Stream<string>): Work<Evidence> {
  const position = textOf(trial, heaps);
  if (!holds(trial.claim, heaps))
    return { tag: 'loses', position, moves: [...new Set(yield* collect(moves, FEW_MOVES))] };
  const [move = null] = yield* collect(moves, 1);
  return { tag: 'wins', position, move };
}

export function* faultBySolving(trial: Trial, heaps: Heaps, context: Context): Work<Evidence> {
  const position = inParts(heaps, trial.parts);
  const verdict = holds(trial.claim, heaps) ? yield* judge(trial.game, position, context) : undefined;
  if (verdict?.outcome === 'draw') return { tag: 'draws', position: formatPosition(position) };
  const moves = verdict?.winningMoves() ?? successors(trial.game, position);
  return yield* faultByMoves(trial, heaps, mapStream(moves, formatPosition));
}

/** Plays the strategy at a winning position. */
export function* strategyFault(trial: Trial, heaps: Heaps, context: Context): Work<Evidence | undefined> {
  const { game, parts, strategy } = trial;
  const from = inParts(heaps, parts);
  const position = formatPosition(from);
  const [winning] = yield* collect((yield* judge(game, from, context)).winningMoves(), 1);
  if (!winning || !strategy) return undefined;
  let hasMoved = false;
  for (const rule of strategy.rules) {
    for (const results of ruleMoves(strategy, rule, heaps)) {
      yield;
      if (!results) continue;
      hasMoved = true;
      const left = results.filter((heap) => heap > 0n);
      const to = rule.splits ? [left.length > 0 ? left : [0n]] : inParts(results, parts);
      const move = formatPosition(to);
      if ((yield* collect(movesBetween(game, from, to), 1)).length === 0)
        return { tag: 'strategy-illegal', position, move };
      if ((yield* judge(game, to, context)).outcome !== 'losing')
        return { tag: 'strategy-misses', position, move };
    }
  }
  return hasMoved ? undefined : { tag: 'strategy-stuck', position, move: formatPosition(winning) };
}

export function* inductionEvidence(
  trial: Trial,
  { moves, order }: Arena,
  { losing, entering }: Theory,
  strategyMoves: readonly Relation[] | undefined,
  memory: number,
): Work<Evidence> {
  const { ruleset } = trial.subject;
  const names = ruleset.heaps;
  const roomy = join(
    'and',
    names.map((_, heap) => atLeast(variable(heap), constant(EXAMPLE_HEAP))),
  );
  function* pick(set: Automaton): Work<Heaps | undefined> {
    const larger = yield* leastMember(yield* meeting(set, roomy, memory), names.length, memory);
    return larger ?? (yield* leastMember(set, names.length, memory));
  }
  function* example(relations: readonly Relation[], from: Heaps | undefined): Work<ExampleMove | null> {
    const [to] = from ? yield* collect(resultsFrom(relations, from), 1) : [];
    return from && to ? { from: textOf(trial, from), to: textOf(trial, to) } : null;
  }
  const winner = yield* pick(yield* sourcesOf(entering, memory));
  const loser = yield* pick(yield* product(losing, BOTH, yield* sourcesOf(moves, memory), memory));
  const ceilings = ceilingsOf(ruleset);
  const measures = order.map((weights) => {
    const room = weights.reduce(
      (sum, weight, heap) => (weight < 0 ? sum - BigInt(weight) * BigInt(ceilings[heap]) : sum),
      0n,
    );
    return formatTotal([...weights, Number(room > 0n)], [...names, String(room)]);
  });
  const winningMove = yield* example(entering, winner);
  return {
    tag: 'induction',
    ending: { measures, weights: order, names, move: winningMove },
    leaving: yield* example(moves, loser),
    entering: winningMove,
    strategyMove: (yield* example(strategyMoves ?? [], winner))?.to ?? null,
  };
}

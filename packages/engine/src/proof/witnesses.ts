import { BOTH, product, type Automaton } from '../automata/automaton';
import { restrict } from '../automata/logic';
import { leastMember } from '../automata/members';
import type { Game } from '../game/game';
import { movesBetween } from '../game/legality';
import { successors } from '../game/moves';
import { formatPosition, inParts, type Heaps } from '../game/position';
import { ruleMoves } from '../game/rule-moves';
import type { Ruleset } from '../game/ruleset';
import { evaluate } from '../methods/evaluate';
import { collect, mapStream, type Context, type Stream, type Work } from '../support/work';
import { holds } from '../terms/evaluate';
import { atLeast, constant, join, variable, type Condition } from '../terms/terms';
import type { ProvedLosingSet } from './discovery';
import type { Evidence, ExampleMove } from './evidence';
import { formatTotal } from './features';
import type { FixedArityGame } from './fixed-arity-game';
import type { Arena } from './induction';
import { resultsFrom, sourcesOf, type Relation } from './relations';
import { ceilingsOf } from './termination';

/* The positions and moves that show why a claim or a strategy is right or wrong. */

/** A claim about a game with so many heaps in each part. */
export interface ClaimCheck {
  readonly game: Game;
  readonly parts: readonly number[];
  readonly subject: FixedArityGame;
  readonly claim: Condition;
  readonly strategy?: Ruleset;
}

const FEW_MOVES = 4;
/** An example teaches more when no heap is nearly empty. */
const EXAMPLE_HEAP = 4n;

export const textOf = ({ parts }: ClaimCheck, heaps: Heaps): string => formatPosition(inParts(heaps, parts));

/** Shows that a claim is wrong, given the winning moves if it says that the position loses, and otherwise all moves. */
export function* faultByMoves(check: ClaimCheck, heaps: Heaps, moves: Stream<string>): Work<Evidence> {
  const position = textOf(check, heaps);
  if (!holds(check.claim, heaps))
    return { tag: 'loses', position, moves: [...new Set(yield* collect(moves, FEW_MOVES))] };
  const [move = null] = yield* collect(moves, 1);
  return { tag: 'wins', position, move };
}

export function* faultBySolving(check: ClaimCheck, heaps: Heaps, context: Context): Work<Evidence> {
  const position = inParts(heaps, check.parts);
  const evaluation = holds(check.claim, heaps) ? yield* evaluate(check.game, position, context) : undefined;
  if (evaluation?.outcome === 'draw') return { tag: 'draws', position: formatPosition(position) };
  const moves = evaluation?.winningMoves() ?? successors(check.game, position);
  return yield* faultByMoves(check, heaps, mapStream(moves, formatPosition));
}

/** Plays the strategy at a winning position. */
export function* strategyFault(
  check: ClaimCheck,
  heaps: Heaps,
  context: Context,
): Work<Evidence | undefined> {
  const { game, parts, strategy } = check;
  const from = inParts(heaps, parts);
  const position = formatPosition(from);
  const [winning] = yield* collect((yield* evaluate(game, from, context)).winningMoves(), 1);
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
      if ((yield* evaluate(game, to, context)).outcome !== 'losing')
        return { tag: 'strategy-misses', position, move };
    }
  }
  return hasMoved ? undefined : { tag: 'strategy-stuck', position, move: formatPosition(winning) };
}

export function* inductionEvidence(
  check: ClaimCheck,
  { moves, order }: Arena,
  { losing, entering }: ProvedLosingSet,
  strategyMoves: readonly Relation[] | undefined,
  memory: number,
): Work<Evidence> {
  const { ruleset } = check.subject;
  const names = ruleset.heaps;
  const roomy = join(
    'and',
    names.map((_, heap) => atLeast(variable(heap), constant(EXAMPLE_HEAP))),
  );
  function* pick(set: Automaton): Work<Heaps | undefined> {
    const larger = yield* leastMember(yield* restrict(set, roomy, memory), names.length, memory);
    return larger ?? (yield* leastMember(set, names.length, memory));
  }
  function* example(relations: readonly Relation[], from: Heaps | undefined): Work<ExampleMove | null> {
    const [to] = from ? yield* collect(resultsFrom(relations, from), 1) : [];
    return from && to ? { from: textOf(check, from), to: textOf(check, to) } : null;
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

import type { Race } from '../game/game';
import type { Heaps } from '../game/position';
import type { Reason, Theorem } from '../game/theorem';
import { mapStream } from '../support/work';
import { floorMod } from '../support/integers';
import type { Range } from '../support/ranges';
import { intervalTheorem } from './subtraction/interval-theorem';
import { takeSetTheorem } from './take-set';

/** A race is a subtraction game, played on the distance to the goal. */
function towards(goal: bigint, { evaluate, grundy }: Theorem): Theorem {
  const mirror = (heaps: Heaps): Heaps => heaps.map((heap) => goal - heap);
  function* mirrorAll(moves: Iterable<Heaps>): Generator<Heaps> {
    for (const move of moves) yield mirror(move);
  }
  const aboutTotal = (reason: Reason): Reason =>
    reason.tag === 'remainder'
      ? { tag: 'race', modulus: reason.modulus, losing: floorMod(goal - reason.losing, reason.modulus) }
      : { tag: 'moves' };
  return {
    evaluate(totals, misere) {
      const result = evaluate?.(mirror(totals), misere);
      return (
        result && {
          ...result,
          winningMoves: mapStream(result.winningMoves, mirror),
          reason: aboutTotal(result.reason),
        }
      );
    },
    grundy: grundy && {
      value: (totals) => grundy.value(mirror(totals)),
      movesTo: (totals, value) => mirrorAll(grundy.movesTo(mirror(totals), value)),
    },
  };
}

function subtractionTheorem(ranges: readonly Range[]): Theorem | undefined {
  if (ranges.length > 1) return takeSetTheorem(ranges);
  const { grundy, evaluate } = intervalTheorem(...ranges[0]);
  return { grundy, evaluate: evaluate ?? takeSetTheorem(ranges)?.evaluate };
}

export function raceTheorem({ goal, ranges }: Race): Theorem | undefined {
  const onDistance = subtractionTheorem(ranges);
  return onDistance && towards(goal, onDistance);
}

import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import type { Reason, Theorem } from '../game/theorem';
import { intervalTheorem } from '../solve/subtraction/interval-theorem';
import { floorMod } from '../support/integers';
import { written, type Entry } from './entry';
import { formatRanges, isAmount } from './ranges';

/** A race is a subtraction game, played on the distance to the goal. */
function towards(goal: bigint, { evaluate, grundy }: Theorem): Theorem {
  const mirror = (heaps: Heaps): Heaps => heaps.map((heap) => goal - heap);
  function* mirrorAll(moves: Iterable<Heaps>): Generator<Heaps> {
    for (const move of moves) yield mirror(move);
  }
  const aboutTotal = (reason: Reason): Reason =>
    reason.tag === 'remainder'
      ? { ...reason, losing: floorMod(goal - reason.losing, reason.modulus) }
      : { tag: 'moves' };
  return {
    evaluate(totals, misere) {
      const result = evaluate?.(mirror(totals), misere);
      return (
        result && {
          ...result,
          winningMoves: mirrorAll(result.winningMoves),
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

export const race: Entry = {
  name: 'race',
  aliases: ['race to'],
  forms: ['race(100, 1..10)'],
  create(parameters) {
    const [first, ...ranges] = parameters.text ? parameters.ranges() : [];
    if (ranges.length === 0 || first[0] !== first[1]) parameters.refuse(message('catalogue.raceUsage'));
    if (![first, ...ranges].every(isAmount)) parameters.refuse(message('catalogue.badListedNumber'));
    const [goal] = first;
    const set = formatRanges(ranges);
    const theorem = ranges.length === 1 ? towards(goal, intervalTheorem(...ranges[0])) : undefined;
    return {
      text: `race(${goal}, ${set})`,
      title: message('catalogue.raceTitle', { goal }),
      description: message('catalogue.raceDescription', { goal, ranges }),
      known: theorem && message('catalogue.raceKnown'),
      arity: 1,
      rules: written(`x -> x + n if n in {${set}}; where x <= ${goal}`),
      theorem,
      start: () => [0n],
      piece: 'coin',
      view: 'track',
    };
  },
};

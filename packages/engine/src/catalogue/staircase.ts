import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import { heapNames, refuseTooManyHeaps } from '../game/ruleset';
import type { GrundyFormula } from '../game/theorem';
import { nimSum, range } from '../support/integers';
import { written, type Entry } from './entry';

/** Every move changes exactly one of steps 1, 3, 5, ..., and each can be lowered at will: they play as Nim heaps. */
const oddSteps: GrundyFormula = {
  value: (heaps) => nimSum(heaps.filter((_, index) => index % 2 === 0)),
  *movesTo(heaps, value) {
    const change = oddSteps.value(heaps) ^ value;
    for (let step = 0; step < heaps.length; step += 2) {
      const gain = (heaps[step] ^ change) - heaps[step];
      if (gain < 0n) yield movedDown(heaps, step, -gain);
      else if (gain > 0n && gain <= (heaps[step + 1] ?? 0n)) yield movedDown(heaps, step + 1, gain);
    }
  },
};

function movedDown(heaps: Heaps, step: number, count: bigint): Heaps {
  const taken = heaps.with(step, heaps[step] - count);
  return step === 0 ? taken : taken.with(step - 1, heaps[step - 1] + count);
}

function rules(heaps: number): string {
  refuseTooManyHeaps(heaps);
  const names = heapNames(heaps);
  const results = (step: number): string[] => {
    const taken = names.with(step, `${names[step]} - n`);
    return step === 0 ? taken : taken.with(step - 1, `${names[step - 1]} + n`);
  };
  return range(heaps)
    .map((step) => `(${names}) -> (${results(step)})`)
    .join('; ');
}

export const staircase: Entry = {
  name: 'staircase',
  aliases: ['staircase nim'],
  create: () => ({
    text: 'staircase',
    title: message('catalogue.staircaseTitle'),
    description: message('catalogue.staircaseDescription'),
    known: message('catalogue.staircaseKnown'),
    arity: 'all',
    rules: written(rules),
    theorem: {
      evaluate(heaps, misere) {
        if (misere) return undefined;
        const reason = { tag: 'columns', modulus: 2, counted: 'alternate' } as const;
        return { losing: oddSteps.value(heaps) === 0n, winningMoves: oddSteps.movesTo(heaps, 0n), reason };
      },
      grundy: oddSteps,
    },
    start: () => [2n, 4n, 3n, 1n],
    piece: 'coin',
  }),
};

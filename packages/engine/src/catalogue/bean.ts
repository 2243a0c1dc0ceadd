import type { Theorem } from '../game/theorem';
import { abs } from '../support/integers';
import { written, type Entry } from './entry';

/**
 * A move changes the difference by 3n. So it leaves the band |x - y| <= 1, and from a difference d of 2 or more,
 * n = floor((d + 1) / 3) is the one way back.
 */
const band: Theorem = {
  evaluate([x, y], misere) {
    if (misere) return undefined;
    const n = (abs(x - y) + 1n) / 3n;
    const move = x > y ? [x - 2n * n, y + n] : [x + n, y - 2n * n];
    return { losing: n === 0n, winningMoves: n === 0n ? [] : [move], reason: { tag: 'band' } };
  },
};

const timesN = (factor: bigint): string => (factor === 1n ? 'n' : `${factor}n`);

export const bean: Entry = {
  name: 'bean',
  aliases: ['beans'],
  forms: ['bean', 'bean(3, 1)'],
  create(parameters) {
    const [take, put, extra] = parameters.text ? parameters.numbers() : [2n, 1n];
    if (put === undefined || extra !== undefined || take < 1n || put < 0n) {
      parameters.refuse('Write bean(a, b) to take a*n and put b*n, with a at least 1 and b at least 0.');
    }
    const classic = take === 2n && put === 1n;
    const text = classic ? 'bean' : `bean(${take}, ${put})`;
    return {
      text,
      title: classic ? 'The bean game' : `The bean game (${take}, ${put})`,
      description: classic
        ? 'Take an even number of beans from one stack, and put half as many on the other.'
        : `Take beans from one stack in lots of ${take}, and put ${put} on the other stack for each lot.`,
      known: classic ? 'losing exactly when the stacks differ by at most 1' : undefined,
      arity: 2,
      rules: written(`symmetric (x, y) -> (x - ${timesN(take)}, y + ${timesN(put)})`),
      theorem: classic ? band : undefined,
      start: () => [19n, 20n],
      piece: 'bean',
    };
  },
};

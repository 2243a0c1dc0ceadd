import { message } from '@bean-game/messages';
import type { Definition } from '../game/game';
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

function variant(take: bigint, put: bigint): Definition {
  return {
    text: `bean(${take}, ${put})`,
    title: message('catalogue.beanVariantTitle', { take, put }),
    description: message('catalogue.beanVariantDescription', { take, put }),
    arity: 2,
    rules: written(`symmetric (x, y) -> (x - ${timesN(take)}, y + ${timesN(put)})`),
    start: () => [19n, 20n],
    piece: 'bean',
  };
}

function classic(): Definition {
  return {
    ...variant(2n, 1n),
    text: 'bean',
    title: message('catalogue.beanTitle'),
    description: message('catalogue.beanDescription'),
    known: message('catalogue.beanKnown'),
    theorem: band,
  };
}

export const bean: Entry = {
  name: 'bean',
  aliases: ['beans'],
  forms: ['bean', 'bean(3, 1)'],
  create(parameters) {
    const [take, put, extra] = parameters.text ? parameters.numbers() : [2n, 1n];
    if (put === undefined || extra !== undefined || take < 1n || put < 0n) {
      parameters.refuse(message('catalogue.beanUsage'));
    }
    return take === 2n && put === 1n ? classic() : variant(take, put);
  },
};

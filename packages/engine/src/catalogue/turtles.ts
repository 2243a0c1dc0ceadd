/*
 * Coin-turning games, in which each head is a game of its own (Winning Ways, chapter 14). In Turning Turtles a head is
 * a Nim heap. In Mock Turtles the heads have the values 1, 2, 4, 7, 8, 11, 13, 14, ...: the odious numbers, which have
 * an odd number of 1s in binary. Odious number i, counting from 0, is the binary digits of i and one more to suit.
 */
import { message } from '@bean-game/messages';
import type { GrundyFormula } from '../game/theorem';
import { bitLength } from '../support/integers';
import { written, type Entry } from './entry';
import { nim } from './nim';

const TURN_TWO = 'coins; x -> a if 0 <= a < x';

export const turningTurtles: Entry = {
  name: 'turning-turtles',
  aliases: ['turtles', 'turning turtle'],
  create: (parameters) => ({
    text: 'turning-turtles',
    title: message('catalogue.turningTurtlesTitle'),
    description: message('catalogue.turningTurtlesDescription'),
    known: message('catalogue.turningTurtlesKnown'),
    arity: 1,
    rules: written(TURN_TWO),
    theorem: { grundy: nim.create(parameters).theorem?.grundy },
    start: () => [2n, 5n, 7n, 8n],
    piece: 'coin',
    view: 'coins',
  }),
};

const isOdious = (number: bigint): boolean => number.toString(2).replaceAll('0', '').length % 2 === 1;

const odiousValues: GrundyFormula = {
  value([place]) {
    if (place === 0n) return 0n;
    const index = place - 1n;
    return isOdious(index) ? 2n * index : 2n * index + 1n;
  },
  *movesTo([place], value) {
    const index = value / 2n;
    if (value === 0n) {
      if (place > 0n) yield [0n];
    } else if (isOdious(value)) {
      if (index + 1n < place) yield [index + 1n];
    } else {
      // Two coins have this value when their indices have the nim-sum `index`. The later one holds its highest bit.
      const highest = 1n << BigInt(bitLength(index) - 1);
      for (let later = highest; later + 1n < place; later = (later + 1n) | highest) {
        yield [(later ^ index) + 1n, later + 1n];
      }
    }
  },
};

export const mockTurtles: Entry = {
  name: 'mock-turtles',
  aliases: ['mock turtle'],
  create: () => ({
    text: 'mock-turtles',
    title: message('catalogue.mockTurtlesTitle'),
    description: message('catalogue.mockTurtlesDescription'),
    known: message('catalogue.mockTurtlesKnown'),
    arity: 1,
    rules: written(`${TURN_TWO}; x -> (a) + (b) if a < b < x`),
    theorem: { grundy: odiousValues },
    start: () => [1n, 4n, 6n, 8n],
    piece: 'coin',
    view: 'coins',
  }),
};

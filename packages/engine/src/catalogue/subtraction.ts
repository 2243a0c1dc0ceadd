import { message, type Message } from '@bean-game/messages';
import type { Definition } from '../game/game';
import { written, type Entry } from './entry';
import { formatRanges, isAmount } from '../support/ranges';

const SEQUENCES = [
  { name: 'squares', rule: 'x -> x - n^2', description: message('catalogue.squaresDescription') },
  { name: 'primes', rule: 'x -> x - n if prime(n)', description: message('catalogue.primesDescription') },
  { name: 'fibonacci', rule: 'x -> x - fib(n)', description: message('catalogue.fibonacciDescription') },
];

function subtractionGame(set: string, rule: string, description: Message): Definition {
  return {
    text: `subtraction(${set})`,
    title: message('catalogue.subtractionTitle'),
    description,
    arity: 1,
    rules: written(rule),
    start: () => [21n],
    piece: 'coin',
  };
}

// Its theorems belong to the shape of its rules, so the same game typed as rules has them too.
export const subtraction: Entry = {
  name: 'subtraction',
  forms: ['1..3', '1, 3, 4', ...SEQUENCES.map(({ name }) => name)].map((set) => `subtraction(${set})`),
  create(parameters) {
    const { text } = parameters;
    const sequence = SEQUENCES.find(({ name }) => name === text || name.replace(/s$/, '') === text);
    if (sequence) return subtractionGame(sequence.name, sequence.rule, sequence.description);
    if (!/^[{\d(-]/.test(text)) parameters.refuse(message('catalogue.subtractionUsage'));
    const ranges = parameters.ranges();
    if (!ranges.every(isAmount)) {
      parameters.refuse(message('catalogue.badSubtractionSet'));
    }
    const set = formatRanges(ranges);
    const description = message('catalogue.subtractionDescription', { ranges });
    return {
      ...subtractionGame(set, `x -> x - n if n in {${set}}`, description),
      known: message('catalogue.subtractionKnown'),
    };
  },
};

import type { Definition } from '../game/game';
import { written, type Entry } from './entry';

const SEQUENCES = new Map([
  ['squares', { rule: 'x -> x - n^2', words: 'a square number (1, 4, 9, 16, ...)' }],
  ['primes', { rule: 'x -> x - n if prime(n)', words: 'a prime number (2, 3, 5, 7, ...)' }],
  ['fibonacci', { rule: 'x -> x - fib(n)', words: 'a Fibonacci number (1, 2, 3, 5, 8, ...)' }],
]);

function subtractionGame(set: string, rule: string, words: string): Definition {
  return {
    text: `subtraction(${set})`,
    title: 'A subtraction game',
    description: `Take ${words} from one heap.`,
    arity: 1,
    rules: written(rule),
    start: () => [21n],
    piece: 'coin',
  };
}

// Its theorems belong to the shape of its rules, so the same game typed as rules has them too.
export const subtraction: Entry = {
  name: 'subtraction',
  forms: ['1..3', '1, 3, 4', ...SEQUENCES.keys()].map((set) => `subtraction(${set})`),
  create(parameters) {
    const sequence = [...SEQUENCES].find(([name]) =>
      [name, name.replace(/s$/, '')].includes(parameters.text),
    );
    if (sequence) return subtractionGame(sequence[0], sequence[1].rule, sequence[1].words);
    if (!/^[{\d(-]/.test(parameters.text)) {
      parameters.refuse(
        'Say what may be taken: subtraction(1..3), subtraction(1, 3, 4), or squares, primes or fibonacci.',
      );
    }
    const ranges = parameters.ranges();
    if (ranges.some(([from, to]) => from < 1n || to < from)) {
      parameters.refuse('Each number taken must be at least 1, and a range must run upwards, as in 1..3.');
    }
    const listed = (between: string): string[] =>
      ranges.map(([from, to]) => (from === to ? `${from}` : `${from}${between}${to}`));
    const set = listed('..').join(', ');
    const words = listed(' to ')
      .join(', ')
      .replace(/, (?=[^,]*$)/, ' or ');
    return { ...subtractionGame(set, `x -> x - n if n in {${set}}`, words), known: 'a proved period' };
  },
};

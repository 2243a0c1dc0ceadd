import { games } from '@bean-game/engine/questions';

export interface Example {
  readonly title: string;
  readonly description: string;
  /** A name, or rules. */
  readonly game: string;
  readonly position: string;
  readonly labels?: string;
  readonly size?: string;
}

export const WRITTEN: readonly Example[] = [
  {
    title: 'Fibonacci Nim',
    description: 'Take at most twice as many as the last move took. The second number keeps that limit.',
    game: '(heap, limit) -> (heap - n, 2n) if n <= limit',
    position: '20 19',
    labels: 'Heap, Limit',
  },
  {
    title: 'A race to 50',
    description: 'Add 1 to 6 to the total. Whoever reaches 50 wins.',
    game: 'total -> total + n if n <= 6\nwhere total <= 50',
    position: '0',
    labels: 'Total',
    size: '51',
  },
  {
    title: 'Take a coprime number',
    description: 'Take any number that has no factor in common with the size of the heap.',
    game: 'x -> x - n if gcd(x, n) = 1',
    position: '21',
  },
  {
    title: 'Take or shuffle',
    description:
      'Take equally from both heaps, or move two beans across. Shuffling can go on for ever: a draw.',
    game: '(x, y) -> (x - n, y - n)\nsymmetric (x, y) -> (x - 2, y + 2)',
    position: '7 9',
  },
];

/** The catalogue. Games that share a title are told apart by their parameters. */
export function namedExamples(): Example[] {
  const all = games();
  return all.map(({ name, title, description, position }) => ({
    title: all.filter((other) => other.title === title).length > 1 ? titleFromName(name) : title,
    description,
    game: name,
    position,
  }));
}

const titleFromName = (name: string): string => name[0].toUpperCase() + name.slice(1).replace('(', ' (');

import { games } from '@bean-game/engine';
import type { CommonFlags } from '../flags';
import { fields, print, printJson } from '../output';

export function gamesCommand({ json }: CommonFlags): Promise<void> {
  if (json) return printJson({ games: games() });
  return print(
    fields(
      games().map(({ name, description, known }) => [
        name,
        known ? `${description}\nKnown at any size: ${known}.` : description,
      ]),
    ),
  );
}

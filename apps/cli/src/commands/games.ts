import { games } from '@bean-game/engine';
import type { CommonFlags } from '../flags';
import { fields, print, printJson } from '../output';

export function gamesCommand({ json }: CommonFlags): Promise<void> {
  if (json) return printJson({ games: games() });
  const rows = games().map(({ name, description, known }) => {
    const text = known ? `${description}\nKnown at any size: ${known}.` : description;
    return [name, text] as const;
  });
  return print(fields(rows));
}

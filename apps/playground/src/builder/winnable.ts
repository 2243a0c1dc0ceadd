import { formatPosition, readGame, startOf } from '@bean-game/engine/game';
import type { Solver } from '@bean-game/worker';
import type { Figure } from '../sheet/sheet';

const SECONDS_TO_CHECK = 3;

/** A warning for a board whose reader can never earn its point. A mistake in the board is the board's to show. */
export async function unwinnableWarning({ attributes }: Figure, solver: Solver): Promise<string | undefined> {
  const { opponent = 'perfect', skill = '1', first, controls = 'first' } = attributes;
  if (opponent !== 'perfect' || Number(skill) < 1) return undefined;
  try {
    const game = readGame(attributes.game?.trim() || 'bean', Boolean(attributes.misere));
    const position = attributes.position?.trim() || formatPosition(startOf(game));
    const { outcome } = await solver.solve(game.text, position, { timeout: SECONDS_TO_CHECK });
    if (outcome === 'draw') return 'The reader cannot win this board: with perfect play it is a draw.';
    const readerWins = (outcome === 'winning') === (first !== 'computer');
    if (readerWins || /\bfirst\b/i.test(controls)) return undefined;
    return 'The reader cannot win this board against perfect play. Change the position, or who moves first.';
  } catch {
    return undefined;
  }
}

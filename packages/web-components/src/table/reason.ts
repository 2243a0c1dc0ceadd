import type { Inspection, Valued } from '@bean-game/engine/play/tile';
import { outcomeOf } from '@bean-game/engine/solve/grid';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { nameOf, type Look } from './look';

/**
 * Why a position has its value, naming the move that shows it. `moves` are those whose values the reader can see, and
 * `guess` is a wrong answer to refute.
 */
export function reasonFor(
  look: Look,
  { value, moves: all, more }: Inspection,
  moves: readonly Valued[],
  isOutside: (move: Valued) => boolean,
  guess?: number,
): string | undefined {
  const say = words.table;
  const named = (move: Valued): string =>
    shownPosition(move.position) + (isOutside(move) ? ` (${say.outside})` : '');
  const reaching = (wanted?: number): Valued | undefined =>
    [...moves.filter((move) => !isOutside(move)), ...moves, ...all].find((move) => move.value === wanted);
  if (value === undefined) return undefined;
  if (all.length === 0 && !more) return say.noMove(look.misere);
  const outcome = outcomeOf(value, look);
  if (outcome === 'draw') return say.endless;
  if (look.show === 'grundy') {
    const move = guess !== undefined && reaching(guess);
    return move ? say.notMex(named(move), guess) : say.mex;
  }
  // Both a quickest win and a move from winning to losing lead to the value one less.
  const move = reaching(value - 1);
  if (look.show === 'remoteness') return move && say.oneMore(named(move), outcome === 'winning');
  return outcome === 'losing' ? say.allWinning : move && say.reaches(named(move), nameOf(look, 0));
}

import { readWord } from '@bean-game/engine/questions';
import { PIECES, type PieceName } from './views/board-view';

export type Hints = 'none' | 'ask' | 'always';

/** A bare `hints`, or `true`, means `ask`. */
export function readHints(given = 'none'): Hints {
  if (/^(none|false)$/i.test(given)) return 'none';
  if (given === '' || given === 'true') return 'ask';
  return readWord('hints', given, ['ask', 'always']);
}

/** The plural is accepted too. */
export function readPiece(given: string | undefined): PieceName | undefined {
  return given ? readWord('piece', given.replace(/s$/i, ''), PIECES) : undefined;
}

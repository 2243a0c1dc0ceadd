/* Ways in which people write several heaps, or a row of coins, that would otherwise be read as one number. */
import { message, type Message } from '@bean-game/messages';
import { fixedHeaps, type Summand } from '../game/game';

const JOINED_HEAPS = /^\d{1,3}([+-])\d{1,3}(?:\1\d{1,3})+$/;
const ROWS_BY_COLUMNS = /^(\d{1,2}) ?(?:[*x]|by) ?(\d{1,4})$/i;
const BITS = /^0[01]+$/;

/** Why the text of one part is ambiguous, if it is. */
export function lookalike(summand: Summand, text: string): Message | undefined {
  const written = text.trim();
  if (fixedHeaps(summand) !== undefined) return undefined;
  if (JOINED_HEAPS.test(written)) {
    return message('forms.heapsOrArithmetic', { written, meant: written.replace(/[+-]/g, ' ') });
  }
  if (summand.traits.has('coins') && BITS.test(written)) return message('forms.coinsAsBits', { written });
  const [, rows, columns] = (summand.view === 'bar' && ROWS_BY_COLUMNS.exec(written)) || [];
  if (!rows) return undefined;
  return message('forms.barAsProduct', { written, meant: `${columns} `.repeat(Number(rows)).trim() });
}

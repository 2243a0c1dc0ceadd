import type { Move } from '@bean-game/engine/game';
import { total } from '@bean-game/engine/support';
import { words } from '../words';

/** What a move does, such as "Take 8, add 4". */
export function moveInWords({ component: { heaps }, results }: Move): string {
  const losses = heaps.length > 1 ? heaps.map((heap, i) => heap - results[i]) : [heaps[0] - total(results)];
  const amounts = (sign: bigint): bigint[] =>
    losses.map((loss) => sign * loss).filter((amount) => amount > 0n);
  return words.board.move(amounts(1n), amounts(-1n), results.length > heaps.length);
}

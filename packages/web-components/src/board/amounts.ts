import { leftBy, type Move } from '@bean-game/engine/game';
import { total } from '@bean-game/engine/support';

/** How many pieces a move takes from each heap that shrinks, and adds to each that grows. */
export interface Amounts {
  readonly taken: readonly bigint[];
  readonly added: readonly bigint[];
  readonly splits: boolean;
}

export function amountsOf(move: Move): Amounts {
  const { component, splits } = move;
  const after = splits ? [total(leftBy(move))] : leftBy(move);
  const losses = component.heaps.map((heap, index) => heap - after[index]);
  const taken = losses.filter((loss) => loss > 0n);
  const added = losses.filter((loss) => loss < 0n).map((loss) => -loss);
  return { taken, added, splits };
}

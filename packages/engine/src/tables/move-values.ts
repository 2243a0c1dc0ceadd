import { formatPosition } from '../game/position';
import { readPosition } from '../notation/read-position';
import { gameOf } from '../questions/game-request';
import { solve } from '../questions/solve';
import { table } from '../questions/table';
import { cellPosition } from '../questions/table-view';
import { cellAt, indexOf, OUTCOME_CELLS } from '../solve/grid';
import { attempt, withDeadline, type Context, type Work } from '../support/work';
import { movesWithOutcomes, type PositionOutcome } from '../teach/move-outcomes';
import { heapsOf } from './plane';
import type { SheetRequest } from './tile';

const SECONDS_FOR_MOVES = 2;

/** `value` is what a cell for this position would hold, if that is found soon. */
export interface Valued {
  readonly position: string;
  readonly value?: number;
}

export interface MovesWithValues extends Valued {
  /** Winning moves come first. */
  readonly moves: readonly Valued[];
  readonly more: boolean;
}

/** A position and its moves, with their values whether they are in the table or not. */
export function* movesWithValues(
  request: SheetRequest & { readonly position: string; readonly most: number },
  context: Context,
): Work<MovesWithValues> {
  const { game, show, size } = request;
  const data = yield* table(request, context);
  const surveyed = yield* movesWithOutcomes(
    { ...request, position: readPosition(gameOf(request, context), request.position) },
    context,
  );
  const brief = withDeadline(context, SECONDS_FOR_MOVES);
  function* valueOf(each: PositionOutcome): Work<number | undefined> {
    const { outcome } = each;
    const position = formatPosition(each.position);
    const { sizes } = data.grid;
    const heaps = heapsOf(position);
    if (
      heaps.length === sizes.length &&
      Math.max(...heaps) < size &&
      cellPosition(data.parts, heaps) === position
    )
      return cellAt(data.grid, indexOf(sizes, heaps));
    if (show === 'outcome' || outcome === 'draw') return outcome ? OUTCOME_CELLS[outcome] : undefined;
    const found = brief.expired()
      ? undefined
      : (yield* attempt(solve({ game, position, show }, brief)))?.[show];
    return typeof found === 'number' ? found : undefined;
  }
  const valued: Valued[] = [];
  for (const each of [surveyed, ...surveyed.moves])
    valued.push({ position: formatPosition(each.position), value: yield* valueOf(each) });
  return { ...valued[0], moves: valued.slice(1), more: surveyed.more };
}

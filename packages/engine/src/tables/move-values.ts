import { formatPosition, type Position } from '../game/position';
import { solve } from '../questions/solve';
import { table } from '../questions/table';
import { cellAt, indexOf, OUTCOME_CELLS } from '../solve/grid';
import { attempt, withDeadline, type Context, type Work } from '../support/work';
import { movesWithOutcomes, type MovesRequest, type PositionOutcome } from '../teach/move-outcomes';
import { heapsInTable } from './plane';
import type { PlaneRequest } from './plane-reader';

/** For all the positions outside the table together. */
const SECONDS_TO_SOLVE = 2;

/** `value` is what a cell for this position would hold, if that is found soon. */
export interface PositionValue {
  readonly position: Position;
  readonly value?: number;
}

export interface MovesWithValues extends PositionValue {
  /** Winning moves come first. */
  readonly moves: readonly PositionValue[];
  /** There are moves that are not listed. */
  readonly more: boolean;
}

/** A position and its moves, with their values whether they are in the table or not. */
export function* movesWithValues(
  request: PlaneRequest & MovesRequest,
  context: Context,
): Work<MovesWithValues> {
  const { game, show } = request;
  const { grid } = yield* table(request, context);
  const listed = yield* movesWithOutcomes(request, context);
  const hurried = withDeadline(context, SECONDS_TO_SOLVE);

  function* valueOf({ position, outcome }: PositionOutcome): Work<number | undefined> {
    const heaps = heapsInTable(request, position);
    if (heaps) return cellAt(grid, indexOf(grid.sizes, heaps));
    if (show === 'outcome' || outcome === 'draw') return outcome ? OUTCOME_CELLS[outcome] : undefined;
    if (hurried.expired()) return undefined;
    const solution = yield* attempt(solve({ game, position: formatPosition(position), show }, hurried));
    const value = solution?.[show];
    return typeof value === 'number' ? value : undefined;
  }

  const value = yield* valueOf(listed);
  const moves: PositionValue[] = [];
  for (const move of listed.moves) moves.push({ position: move.position, value: yield* valueOf(move) });
  return { position: listed.position, value, moves, more: listed.more };
}

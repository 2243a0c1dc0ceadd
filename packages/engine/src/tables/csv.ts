import { message } from '@bean-game/messages';
import { tableValue } from '../questions/table-view';
import { NO_POSITION } from '../solve/grid';
import { BeanGameError } from '../support/errors';
import type { Context, Work } from '../support/work';
import { heapsIn, type Area } from './plane';
import { readPlane, type PlaneRequest } from './plane-reader';

export interface CsvRequest extends PlaneRequest {
  readonly area: Area;
  readonly onlyLosing: boolean;
}

const MOST_LINES = 4e6;
/** Lines are joined as they come, since millions of short strings cost far more memory than their text. */
const LINES_PER_PIECE = 1000;
const CELLS_PER_PAUSE = 2048;

/** The pieces of a CSV file with a line for each position of an area, or for each losing one. */
export function* csv(request: CsvRequest, context: Context): Work<string[]> {
  const reader = yield* readPlane(request, context);
  const { data } = reader;
  const pieces: string[] = [];
  let lines = [`${data.names},${data.show}\n`];

  const write = (cell: number): void => {
    const value = reader.valueAt(cell);
    if (value === NO_POSITION) return;
    lines.push(`${heapsIn(request, cell)},${tableValue(value, data) ?? 'D'}\n`);
    if (lines.length < LINES_PER_PIECE) return;
    pieces.push(lines.join(''));
    lines = [];
    if (pieces.length * LINES_PER_PIECE > MOST_LINES)
      throw new BeanGameError('limit-size', message('table.tooManyLines', { most: MOST_LINES }));
  };

  if (request.onlyLosing) yield* reader.visitLosing(request.area, CELLS_PER_PAUSE, write);
  else yield* reader.visitShown(request.area, CELLS_PER_PAUSE, write);
  return [...pieces, lines.join('')];
}

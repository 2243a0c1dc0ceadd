import { isPauseDue, type Work } from '../../support/work';
import { heapsAt, LOSING, NO_POSITION, volume, WINNING, type Goal, type Grid } from '../grid';

/** The Sprague-Grundy theorem: the value of games side by side is the nim-sum of their values. */
export function* sumGrid(parts: readonly Grid[], { show }: Goal): Work<Grid> {
  const sizes = parts.flatMap((part) => part.sizes);
  const values = parts.map(({ cells }) => cells ?? new Int8Array());
  const counts = values.map(({ length }) => length);
  const last = values[values.length - 1];
  const cells = new (show === 'outcome' ? Int8Array : Int32Array)(volume(sizes));
  const fillRow = (row: number): void => {
    const others = heapsAt(counts, row)
      .slice(0, -1)
      .map((index, part) => values[part][index]);
    const sum = others.includes(NO_POSITION) ? NO_POSITION : others.reduce((a, b) => a ^ b, 0);
    for (let i = 0; i < last.length; i++) {
      if (sum === NO_POSITION || last[i] === NO_POSITION) cells[row + i] = NO_POSITION;
      else if (show === 'grundy') cells[row + i] = sum ^ last[i];
      else cells[row + i] = sum === last[i] ? LOSING : WINNING;
    }
  };
  for (let row = 0; row < cells.length; row += last.length) {
    fillRow(row);
    if (isPauseDue(last.length + 60)) yield row / cells.length;
  }
  return { sizes, cells };
}

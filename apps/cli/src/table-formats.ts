import { cellAt, DRAW, heapsAt, tableValue, volume, type TableData } from '@bean-game/engine/questions';

export const FORMATS = ['text', 'csv', 'json', 'markdown', 'latex'] as const;
export type Format = (typeof FORMATS)[number];

/** Rows of text cells, the first of which is the heading. The first `labels` cells of each row name it. */
export interface Sheet {
  readonly rows: Iterable<readonly string[]>;
  readonly labels: number;
  readonly columns: number;
  /** No cell is longer. */
  readonly width: number;
}

export const SHOWN = { outcome: 'outcome', grundy: 'Grundy value', remoteness: 'remoteness' };
const STRIP_WIDTH = 10;

function cellText(data: TableData, index: number): string {
  const cell = cellAt(data.grid, index);
  return cell === DRAW ? 'D' : String(tableValue(cell, data) ?? '');
}

/** A row for each size of the earlier heaps, and a column for each size of the last. One heap is a list, or a strip that wraps. */
export function valueSheet(data: TableData, format: Format): Sheet {
  const { names, size, grid } = data;
  const isList = names.length === 1 && format !== 'text';
  const across = isList ? 1 : names.length === 1 ? Math.min(size, STRIP_WIDTH) : size;
  const columns = Array.from({ length: across }, (_, column) => column);
  const labels = Math.max(names.length - 1, 1);
  function* rows(): Generator<string[]> {
    if (names.length === 1)
      yield [names[0], ...(isList ? [SHOWN[data.show]] : columns.map((column) => `+${column}`))];
    else yield [...names.slice(0, -2), names.slice(-2).join(' \\ '), ...columns.map(String)];
    for (let first = 0; first < volume(grid.sizes); first += across) {
      const cells = columns
        .filter((column) => first + column < volume(grid.sizes))
        .map((column) => cellText(data, first + column));
      yield [...heapsAt(grid.sizes, first).slice(0, labels).map(String), ...cells];
    }
  }
  const width = Math.max(String(data.largest).length, names.length === 1 ? 2 : String(size - 1).length);
  return { rows: rows(), labels, columns: across, width };
}

function* text({ rows, labels, width }: Sheet, longestLabel: number): Generator<string> {
  let widths: number[] | undefined;
  for (const row of rows) {
    const isHeading = widths === undefined;
    const labelWidths = (widths ??= row.slice(0, labels).map(({ length }) => Math.max(length, longestLabel)));
    const cells = row.map((cell, i) => cell.padStart(labelWidths[i] ?? width));
    const [left, right] = [cells.slice(0, labels).join(' '), cells.slice(labels).join(' ')];
    yield `${`${left} | ${right}`.trimEnd()}\n`;
    if (isHeading) yield `${'-'.repeat(left.length + 1)}+${'-'.repeat(right.length + 1)}\n`;
  }
}

// The only words in a sheet are the names of heaps: letters, digits and underscores, starting with a letter.
// So none needs quoting in CSV, and none can be taken for a spreadsheet formula.
function* csv({ rows }: Sheet): Generator<string> {
  for (const row of rows) yield `${row.join()}\n`;
}

function* markdown({ rows }: Sheet): Generator<string> {
  let isHeading = true;
  for (const row of rows) {
    yield `| ${row.join(' | ').replace(/[\\_]/g, '\\$&')} |\n`;
    if (isHeading) yield `|${' ---: |'.repeat(row.length)}\n`;
    isHeading = false;
  }
}

function* latex({ rows, labels, columns }: Sheet): Generator<string> {
  yield `\\begin{tabular}{${'r'.repeat(labels)}${columns > 0 ? '|' : ''}${'r'.repeat(columns)}}\n`;
  let isHeading = true;
  for (const row of rows) {
    const escaped = row.join(' & ').replace(/[\\_]/g, (mark) => (mark === '_' ? '\\_' : '\\textbackslash{}'));
    yield `${escaped} \\\\${isHeading ? ' \\hline' : ''}\n`;
    isHeading = false;
  }
  yield '\\end{tabular}\n';
}

export function formatSheet(sheet: Sheet, format: Exclude<Format, 'json'>, size: number): Iterable<string> {
  return format === 'text' ? text(sheet, String(size - 1).length) : { csv, markdown, latex }[format](sheet);
}

/** The values as JSON, nested one level a heap. */
export function* jsonValues(data: TableData, level = 0, first = 0): Generator<string> {
  const { sizes } = data.grid;
  for (let heap = 0; heap < data.size; heap++) {
    const [before, index] = [heap === 0 ? '[' : ',', first * data.size + heap];
    if (level === sizes.length - 1) yield before + JSON.stringify(tableValue(cellAt(data.grid, index), data));
    else {
      yield before;
      yield* jsonValues(data, level + 1, index);
    }
  }
  yield ']';
}

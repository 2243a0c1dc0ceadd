import type { Block, Explanation, TableBlock, TableCell } from '@bean-game/engine/teach';
import { render } from '@bean-game/messages';

/** A line for each sentence, with tables set apart. */
export function explanationText({ blocks }: Explanation): string {
  return blocks.map(blockText).join('\n').trimEnd();
}

const blockText = (block: Block): string =>
  block.tag === 'table' ? `\n${tableText(block)}\n` : render(block.message);

const cellText = (cell: TableCell): string => (typeof cell === 'bigint' ? String(cell) : render(cell));

export function tableText(
  { head, rows, sums, markedColumn }: TableBlock,
  side: 'left' | 'right' = 'right',
): string {
  const allRows = sums ? [head, ...rows, sums] : [head, ...rows];
  const widths = head.map((_, column) => Math.max(...allRows.map((row) => cellText(row[column]).length)));
  const padded = (text: string, column: number): string =>
    side === 'left' ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  const aligned = (texts: readonly string[]): string => `  ${texts.map(padded).join('  ')}`;
  const line = (row: readonly TableCell[]): string => aligned(row.map(cellText));
  const rule = `  ${'-'.repeat(line(head).length - 2)}`;

  const lines = [line(head), rule, ...rows.map(line)];
  if (sums) lines.push(rule, line(sums));
  if (markedColumn !== undefined) lines.push(aligned([...Array<string>(markedColumn).fill(''), '^']));
  return lines.map((each) => each.trimEnd()).join('\n');
}

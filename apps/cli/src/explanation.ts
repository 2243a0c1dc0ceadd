import type { Explanation } from '@bean-game/engine/teach';
import { explanationBlocks, type Figure } from '@bean-game/web-components/explanation';

/** A line for each sentence, with tables set apart. */
export function explanationText(explanation: Explanation): string {
  const lines = explanationBlocks(explanation).map((block) =>
    typeof block === 'string' ? block : 'text' in block ? block.text : `\n${figureText(block)}\n`,
  );
  return lines.join('\n').trimEnd();
}

function figureText({ rows, marked }: Figure): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => `  ${cell.padStart(widths[column])}`).join('');
  const [head, ...body] = cells.map(line);
  const rule = `  ${'-'.repeat(head.length - 2)}`;
  const sum = marked === undefined ? [] : [rule, body.pop()];
  const pointer = marked ? [line([...Array<string>(marked).fill(''), '^'])] : [];
  return [head, rule, ...body, ...sum, ...pointer].join('\n');
}

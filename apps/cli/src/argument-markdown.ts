import { runsOf, type Argument, type ArgumentBlock, type TableCell } from '@bean-game/engine/teach';
import { message, type Message } from '@bean-game/messages';

/** An argument for notes. Formulas are code, so they can be pasted back, and nothing in them is read as markup. */
export function argumentMarkdown({ game, opening, steps, closing }: Argument): string {
  const paragraphs = (blocks: readonly ArgumentBlock[]): string[] => blocks.map(blockMarkdown);
  const numbered = steps.flatMap(({ title, blocks }, index) => [
    `**${index + 1}. ${inline(title)}**`,
    ...paragraphs(blocks),
  ]);
  const heading = inline(message('argument.game', { game: message('argument.formula', { text: game }) }));
  return `${[heading, ...paragraphs(opening), ...numbered, ...paragraphs(closing)].join('\n\n')}\n`;
}

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&$~]/g, '\\$&');

/** The notation has no backtick. */
function inline(sentence: Message): string {
  return runsOf(sentence)
    .map(({ text, isFormula }) => (isFormula ? `\`${text}\`` : escaped(text)))
    .join('');
}

const cellMarkdown = (cell: TableCell): string => (typeof cell === 'bigint' ? String(cell) : inline(cell));

function table([head, ...rows]: readonly (readonly string[])[], alignment: string): string {
  // A bar ends a cell even inside code.
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), line(head.map(() => alignment)), ...rows.map(line)].join('\n');
}

function blockMarkdown(block: ArgumentBlock): string {
  switch (block.tag) {
    case 'sentence':
    case 'outcome':
      return inline(block.message);
    case 'table':
      return table(
        [block.head, ...block.rows].map((row) => row.map(cellMarkdown)),
        '---',
      );
    case 'remainders': {
      const rows = block.rows.map(({ label, cells }) => [
        inline(label),
        ...cells.map((cell) => (cell?.isClaimed ? `**${cell.value}**` : String(cell?.value ?? ''))),
      ]);
      return table(rows, '---:');
    }
    case 'rules':
      return ['```', ...block.lines, '```'].join('\n');
  }
}

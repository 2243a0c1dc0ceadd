import {
  runsOf,
  type Argument,
  type ArgumentBlock,
  type RemaindersBlock,
  type Run,
} from '@bean-game/engine/teach';
import { render, type Message } from '@bean-game/messages';
import { tableText } from './explanation';

/** Breaks a paragraph into lines that fit beside a label. */
export const wrapped = (text: string): string => text.replace(/(.{1,76})(?: +|$)/g, '$1\n').trimEnd();

/** An argument for a terminal. */
export function argumentText({ opening, steps, closing }: Argument): string {
  const paragraphs = (blocks: readonly ArgumentBlock[]): string[] => blocks.map(blockText);
  const numbered = steps.map(({ title, blocks }, index) => {
    const body = paragraphs(blocks)
      .join('\n\n')
      .replace(/^(?=.)/gm, '   ');
    return `${index + 1}. ${render(title)}\n${body}`;
  });
  return `${[...paragraphs(opening), ...numbered, ...paragraphs(closing)].join('\n\n')}\n`;
}

const NO_BREAK = '\u00a0';

function blockText(block: ArgumentBlock): string {
  switch (block.tag) {
    case 'sentence':
    case 'outcome':
      return wrapped(withWholeFormulas(block.message)).replaceAll(NO_BREAK, ' ');
    case 'table':
      return tableText(block, 'left');
    case 'remainders':
      return remaindersText(block);
    case 'rules':
      return block.lines.map((line) => `  ${line}`).join('\n');
  }
}

/** A short formula is not broken across lines. */
function withWholeFormulas(sentence: Message): string {
  const LONGEST = 40;
  const isKeptWhole = ({ text, isFormula }: Run): boolean => isFormula && text.length <= LONGEST;
  return runsOf(sentence)
    .map((run) => (isKeptWhole(run) ? run.text.replaceAll(' ', NO_BREAK) : run.text))
    .join('');
}

/** Claimed remainders are in square brackets. */
function remaindersText({ rows }: RemaindersBlock): string {
  const labels = rows.map(({ label }) => render(label));
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const digits = Math.max(
    ...rows.flatMap(({ cells }) => cells.map((cell) => String(cell?.value ?? '').length)),
  );
  const lines = rows.map(({ cells }, row) => {
    const texts = cells.map((cell) => (cell?.isClaimed ? `[${cell.value}]` : `${cell?.value ?? ''} `));
    return `  ${labels[row].padEnd(labelWidth)} ${texts.map((text) => text.padStart(digits + 3)).join('')}`.trimEnd();
  });
  return lines.join('\n');
}

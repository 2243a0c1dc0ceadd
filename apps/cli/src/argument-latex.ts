/* An argument as LaTeX that needs no package, if its names are Latin or Greek. No sign in a user's text is markup. */
import { runsOf, type Argument, type ArgumentBlock, type TableCell } from '@bean-game/engine/teach';
import { message, type Message } from '@bean-game/messages';
import { latexText } from './latex';

export function argumentLatex({ game, opening, steps, closing }: Argument): string {
  const paragraphs = (blocks: readonly ArgumentBlock[]): string[] => blocks.map(blockLatex);
  const items = steps.map(
    ({ title, blocks }) => `\\item \\textbf{${inline(title)}}\n${paragraphs(blocks).join('\n\n')}`,
  );
  const list = items.length > 0 ? [`\\begin{enumerate}\n${items.join('\n\n')}\n\\end{enumerate}`] : [];
  const heading = runsOf(message('argument.game', { game: message('argument.formula', { text: game }) }))
    .map(({ text, isFormula }) => (isFormula ? typewritten(text) : escaped(text)))
    .join('');
  return `${[heading, ...paragraphs(opening), ...list, ...paragraphs(closing)].join('\n\n')}\n`;
}

const TEXT_SIGNS: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '→': '$\\to$',
  '…': '\\ldots{}',
};

const escaped = (text: string): string =>
  text
    .replace(/[\\^~<>|→…{}$&#%_]/g, (sign) => TEXT_SIGNS[sign] ?? `\\${sign}`)
    .replace(/(?![a-zA-Z])\p{L}\p{M}*/gu, (letter) => latexText(letter) ?? letter);
const typewritten = (text: string): string => `\\texttt{${escaped(text)}}`;

const MATH_SIGNS = new Map([
  ['<=', '\\le'],
  ['>=', '\\ge'],
  ['!=', '\\ne'],
  ['*', '\\cdot'],
  ['..', ',\\ldots,'],
  ['{', '\\{'],
  ['}', '\\}'],
  ['⌊', '\\lfloor'],
  ['⌋', '\\rfloor'],
  ['?', '\\mathrel{?}'],
  ['mod', '\\bmod'],
  ['xor', '\\oplus'],
  ['in', '\\in'],
  ['not in', '\\notin'],
  ['min', '\\min'],
  ['max', '\\max'],
  ['gcd', '\\gcd'],
  ['phi', '\\varphi'],
  ['and', '\\mathrel{\\textrm{ and }}'],
  ['or', '\\mathrel{\\textrm{ or }}'],
  ['not', '\\textrm{not }'],
  ['let', '\\textrm{let }'],
]);
const TOKEN = /not in\b|\p{L}[\p{L}\p{M}\d_]*|\d+|[<>!]=|\.\.|\S/gu;

function mathToken(token: string): string {
  const sign = MATH_SIGNS.get(token);
  if (sign !== undefined) return sign;
  if (/^(\d+|[a-z]|[-+=<>()|/,:;])$/i.test(token)) return token;
  return /^[a-z]\d+$/i.test(token) ? `${token[0]}_{${token.slice(1)}}` : `\\textit{${escaped(token)}}`;
}

/** The index after an operand: one token, or a whole bracket. */
function endOfOperand(tokens: readonly string[], start: number): number {
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    if (tokens[index] === '(') depth++;
    if (tokens[index] === ')') depth--;
    const isCalled = /^\p{L}{2}/u.test(tokens[index]) && tokens[index + 1] === '(';
    if (depth <= 0 && !isCalled) return index + 1;
  }
  return tokens.length;
}

function math(tokens: readonly string[]): string {
  const caret = tokens.indexOf('^');
  if (caret < 0) return tokens.map(mathToken).join(' ');
  const end = endOfOperand(tokens, caret + 1);
  return `${math(tokens.slice(0, caret))}^{${math(tokens.slice(caret + 1, end))}} ${math(tokens.slice(end))}`;
}

function inline(sentence: Message): string {
  return runsOf(sentence)
    .map(({ text, isFormula }) => (isFormula ? `$${math(text.match(TOKEN) ?? [])}$` : escaped(text)))
    .join('');
}

const cellLatex = (cell: TableCell): string => (typeof cell === 'bigint' ? String(cell) : inline(cell));

function table([head, ...rows]: readonly (readonly string[])[], columns: string): string {
  const line = (cells: readonly string[]): string => `${cells.join(' & ')} \\\\`;
  const lines = [
    `\\begin{tabular}{${columns}}`,
    `${line(head)} \\hline`,
    ...rows.map(line),
    '\\end{tabular}',
  ];
  return ['\\begin{center}', ...lines, '\\end{center}'].join('\n');
}

function blockLatex(block: ArgumentBlock): string {
  switch (block.tag) {
    case 'sentence':
    case 'outcome':
      return inline(block.message);
    case 'table':
      return table(
        [block.head, ...block.rows].map((row) => row.map(cellLatex)),
        'l'.repeat(block.head.length),
      );
    case 'remainders': {
      const rows = block.rows.map(({ label, cells }) => [
        inline(label),
        ...cells.map((cell) => (cell?.isClaimed ? `\\textbf{${cell.value}}` : String(cell?.value ?? ''))),
      ]);
      return table(rows, `l${'r'.repeat(rows[0].length - 1)}`);
    }
    case 'rules':
      return `\\begin{quote}\n${block.lines.map(typewritten).join('\\\\\n')}\n\\end{quote}`;
  }
}

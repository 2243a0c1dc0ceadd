import { ask } from '@bean-game/engine/questions';
import { argue } from '@bean-game/engine/teach';
import { message } from '@bean-game/messages';
import { expect, test } from 'vitest';
import { argumentLatex } from './argument-latex';
import { argumentMarkdown } from './argument-markdown';
import { argumentText } from './argument-text';

const formula = (text) => message('argument.formula', { text });
const saying = (...opening) => ({
  game: 'nim',
  claim: null,
  strategy: null,
  opening,
  steps: [],
  closing: [],
});
const lastLine = (written) => written.trimEnd().split('\n').at(-1);

test('each format marks the claimed remainders of a table', () => {
  const argument = ask(argue, { game: 'x -> x - n if n in {1, 3, 4}' });
  expect(argumentText(argument)).toContain('[2]  1   6   5');
  expect(argumentMarkdown(argument)).toContain('| **2** | 1 | 6 | 5 |');
  expect(argumentLatex(argument)).toContain('& \\textbf{2} & 1 & 6 & 5 \\\\');
});

test.each([
  ['x mod 7 in {0..2}', '$x \\bmod 7 \\in \\{ 0 ,\\ldots, 2 \\}$'],
  ['x1 != 10^(a + 15) xor 2^10', '$x_{1} \\ne 10^{( a + 15 )} \\oplus 2^{10} $'],
  ['n = ⌊(d + 1)/3⌋', '$n = \\lfloor ( d + 1 ) / 3 \\rfloor$'],
  ['α = é', "$\\textit{$\\alpha$} = \\textit{\\'{e}}$"],
  ['my_heap <= constructor', '$\\textit{my\\_heap} \\le \\textit{constructor}$'],
  ['\\input%', '$\\textit{\\textbackslash{}} \\textit{input} \\textit{\\%}$'],
])('LaTeX sets %s as mathematics', (text, expected) => {
  expect(lastLine(argumentLatex(saying({ tag: 'sentence', message: formula(text) })))).toBe(expected);
});

test('names and signs of the rules are never markup', () => {
  const argument = ask(argue, { game: '(a_b, c) -> (a_b - n, c) if n in {1, 2^1}; where c <= 0' });
  expect(argumentLatex(argument)).not.toMatch(/[^\\]_|\^1|[^\\]\{1,/);
  expect(argumentMarkdown(argument).replace(/`[^`]*`/g, '')).not.toContain('_');
});

test('a bar in a formula does not end a cell of a Markdown table', () => {
  const table = { tag: 'table', head: [1n], rows: [[formula('|x - y| = 2')]] };
  expect(lastLine(argumentMarkdown(saying(table)))).toBe('| `\\|x - y\\| = 2` |');
});

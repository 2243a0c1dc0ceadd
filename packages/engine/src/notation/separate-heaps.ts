/*
 * Decides where one heap of a typed position ends and the next begins. A comma or a space may stand between two heaps
 * or inside one number, and the number of heaps that are due settles which:
 *
 *   1,500 2,500    with two heaps due, is 1500 and 2500
 *   1,500          with two heaps due, is 1 and 500
 *   1,500          with any number due, is refused
 */
import { message, type Message } from '@bean-game/messages';
import { blank } from './source';

/** One heap, once the marks inside numbers have become underscores. U+202F stands for every no-break space. */
export const WORD = /[^\s,;()[\]{}]+/g;

// Each pattern for a number captures what may come just before it, and then the number.
const GROUPED_NUMBERS = [
  /(^\u202f?|\D\u202f|[^\w.\u202f])([1-9]\d{0,2}(?:\u202f\d{3})+)(?![\w.])/g,
  /(^,?|\D,|[^\w.,])([1-9]\d{0,2}(?:,\d{3})+)(?![\w.]|,\d)/g,
  // Lakhs, as in 1,50,000. But 10,20,300 is three heaps, so one group must start with a zero.
  /(^,?|\D,|[^\w.,])(?=[\d,]{1,30},0\d|\d,0\d)([1-9]\d?(?:,\d\d){1,8},\d{3})(?![\w.]|,\d)/g,
  // Canonical text is spaced too, so spaces suggest thousands only where a group starts with a zero.
  /(^|[^\w.,])([1-9]\d{0,2}(?: [1-9]\d\d){0,5}(?: 0\d\d)(?: \d{3}){0,5})(?![\w.])/g,
];
const GROUP_MARK = /[, \u202f]/g;

/** How a spreadsheet shows a large number in much of the world. */
const SCIENTIFIC_WITH_COMMA = /(^|\D)(\d+,\d+e\+\d+)/gi;
/** Where semicolons or tabs separate the cells, a comma is inside one. A cell beside it must hold a number too. */
const CELL_WITH_COMMA = /(\d ?[;\t] ?|(?:^|[;\t]) ?(?=[\d,]+ ?[;\t] ?\d))(\d+,\d+)(?= ?(?:$|[;\t]))/g;
const QUOTED_CELL = /(["'])[^"']*\1/g;
const ONE_NUMBER = /^\s*[1-9]\d{0,2}(?:(?:[, \u202f]\d{3})+|(?:,\d\d)+,\d{3})\s*$/;

/** `#N/A`, `#DIV/0!` and `#NAME?`, their like in other languages, and the `#####` of a column that is too narrow. */
const SPREADSHEET_ERROR = /^#(?:[¡¿]?\p{Lu}[\p{Lu}\d/_.]*[!?]|\p{Lu}\/\p{Lu}|NV|#{3,})$/u;

export const isSpreadsheetError = (cell: string): boolean => SPREADSHEET_ERROR.test(cell);

/** Some text, and its offset. */
export interface Found {
  readonly written: string;
  readonly index: number;
}

type Refuse = (found: Found, reason: Message) => never;

/** The text with one word for each heap. No offset moves. */
export function separateHeaps(written: string, due: number | undefined, refuse: Refuse): string {
  const text = unquoteCells(written.replace(/\band\b|&/gi, blank), refuse);
  const scientific = firstNumber(text, SCIENTIFIC_WITH_COMMA);
  if (scientific) refuse(scientific, message('position.decimalComma', { written: scientific.written }));
  for (const groups of GROUPED_NUMBERS) {
    const grouped = firstNumber(text, groups);
    if (!grouped) continue;
    if (due === undefined) refuse(grouped, oneOrSeveral(grouped.written));
    const readings = [joinGroups(text, groups), GROUPED_NUMBERS.reduce(joinGroups, text)];
    const fitting = readings.find((reading) => reading.match(WORD)?.length === due);
    if (fitting) return fitting;
  }
  const decimal = firstNumber(text, CELL_WITH_COMMA);
  if (decimal && due === undefined)
    refuse(decimal, message('position.decimalComma', { written: decimal.written }));
  return text;
}

function firstNumber(text: string, pattern: RegExp): Found | undefined {
  const [match] = text.matchAll(pattern);
  if (!match) return undefined;
  const [, before, written] = match;
  return { written, index: match.index + before.length };
}

function joinGroups(text: string, groups: RegExp): string {
  return text.replace(groups, (_, before, number) => before + number.replace(GROUP_MARK, '_'));
}

/** In a row of several cells, each quoted one is a single number. A lone quoted cell is the whole position. */
function unquoteCells(text: string, refuse: Refuse): string {
  const cells = [...text.matchAll(QUOTED_CELL)].filter(([cell]) => cell.length > 2);
  const isRow = cells.length > 1 || /\d/.test(text.replace(QUOTED_CELL, ''));
  const inside = (cell: string): string => ` ${cell.slice(1, -1)} `;
  if (!isRow) return text.replace(QUOTED_CELL, inside);
  for (const { 0: written, index } of cells) {
    const number = inside(written).trim();
    const words = number.match(WORD) ?? [];
    if (words.length > 1 && !ONE_NUMBER.test(number))
      refuse({ written, index }, message('position.notDigits', { written: number }));
  }
  return text.replace(QUOTED_CELL, (cell) => inside(cell).replace(/(\d)[, \u202f](?=\d)/g, '$1_'));
}

function oneOrSeveral(written: string): Message {
  const groups = written.split(GROUP_MARK);
  const asOne = groups.join('');
  const asSeveral = groups.map(Number).join(' ');
  return message('position.oneOrSeveral', { written, count: groups.length, asOne, asSeveral });
}

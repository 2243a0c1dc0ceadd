import { message, type Message } from '@bean-game/messages';
import { BeanGameError, errorAt, messageOfError, type ErrorCode, type Span } from '../support/errors';
import { firstAtLeast } from '../support/integers';
import { LIMITS } from '../support/limits';

/** Text with its typography read as meant, and the way back to the text as it was given. */
export interface Source {
  readonly original: string;
  readonly text: string;
  /** Turns offsets in `text` into a span of `original`. */
  span(start: number, end: number): Span;
}

/** It stays in the text only where it may group thousands, as in 1 500. */
const NO_BREAK_SPACE = '\u202f';
const IN_A_NUMBER_OR_NOT = /(\d\u202f)(?=\d{3}(?!\d))|\u202f/g;
const SPACED_THOUSANDS = /(^|[^\w.])(\d{1,3}(?:\u202f\d{3})+)/g;

const MEANINGS: readonly (readonly [string, string])[] = [
  // U+F0E0 and U+F0E8 are the Wingdings arrows that Word puts in place of "-->" and "==>".
  ['→⟶⇒⟹↦➔➜⭢🡪\uf0e0\uf0e8', '->'],
  ['−–—‐‑‒―', '-'],
  ['×·⋅∗∙', '*'],
  ['÷∕⁄', '/'],
  ['≤⩽≦', '<='],
  ['≥⩾≧', '>='],
  ['≠', '!='],
  ['∈∊', ' in '],
  ['∉', ' not in '],
  ['⊕', ' xor '],
  ['∧', ' and '],
  ['∨', ' or '],
  ['¬', ' not '],
  ['∣', '|'],
  ['…', '..'],
  ['ˆ', '^'],
  ['⌊', ' floor('],
  ['⌋', ')'],
  ['、،', ','],
  ['؛', ';'],
  ['٬', '_'],
  ['٫', '.'],
  ['\u00a0\u2007\u2009\u200a\u202f', NO_BREAK_SPACE],
  ['“”„«»', '"'],
  ['‘’‚′´', "'"],
  ['\r\v\f\u0085\u2028\u2029', '\n'],
  ['\u200b\u200c\u200d\u200e\u200f\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069\u2060\ufeff\u00ad', ''],
];
const ENTITIES: Readonly<Record<string, string>> = {
  gt: '>',
  lt: '<',
  amp: '&',
  quot: '"',
  nbsp: NO_BREAK_SPACE,
};
const SUPERSCRIPTS = '[⁰¹²³⁴-⁹⁺⁻ⁿⁱˣʸᵏᵐᵃᵇ]+';
const UNUSUAL = new RegExp(
  `&(?:amp;)?(gt|lt|amp|quot|nbsp|#\\d{1,5}|#x[\\da-f]{1,4});|(${SUPERSCRIPTS})|\\r\\n|[a-z]\\p{M}+|[^\\t\\n -~]`,
  'giu',
);

const DIGIT = /^\p{Nd}$/u;

/** Unicode gives each script's digits in a run from 0 to 9, and some runs follow one another. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function meaning(unusual: string, entity?: string, superscript?: string): string {
  if (entity) {
    const code = Number(entity.replace('#', '0'));
    return Number.isNaN(code) ? ENTITIES[entity.toLowerCase()] : meaning(String.fromCharCode(code));
  }
  if (superscript) {
    // NFKC alone would turn n² into the name n2.
    const exponent = superscript.normalize('NFKC').replaceAll('−', '-');
    return /^(\d+|.)$/.test(exponent) ? `^${exponent}` : `^(${exponent})`;
  }
  if (unusual === '\r\n') return '\n';
  const known = MEANINGS.find(([characters]) => characters.includes(unusual));
  if (known) return known[1];
  if (DIGIT.test(unusual)) return digitValue(unusual);
  // A fraction such as ½ must not come apart into digits that join their neighbours.
  const plain = unusual.normalize('NFKC');
  return plain.length > 1 && /\d/.test(plain) ? unusual : plain;
}

/** Spaces in place of a text, so that no offset moves. */
export const blank = (text: string): string => ' '.repeat(text.length);

/** Blanks out quotes around the whole text. */
export function unquote(text: string): string {
  const start = text.length - text.trimStart().length;
  const end = text.trimEnd().length - 1;
  const quoted = start < end && `"'`.includes(text[start]) && text[start] === text[end];
  return quoted ? `${text.slice(0, start)} ${text.slice(start + 1, end)} ${text.slice(end + 1)}` : text;
}

export function readSource(original: string): Source {
  // Each replacement: where it is in the new text, how long it is there, and what it replaced in the original.
  const edits: { at: number; length: number; from: Span }[] = [];
  let shift = 0;
  const text = original.replace(UNUSUAL, (unusual, entity, superscript, start: number) => {
    const plain = meaning(unusual, entity, superscript);
    edits.push({ at: start + shift, length: plain.length, from: { start, end: start + unusual.length } });
    shift += plain.length - unusual.length;
    return plain;
  });
  const places = edits.map(({ at }) => at);
  const origin = (offset: number): Span => {
    const edit = edits[firstAtLeast(places, offset + 1) - 1];
    if (edit && offset < edit.at + edit.length) return edit.from;
    const start = edit ? edit.from.end + offset - edit.at - edit.length : offset;
    return { start, end: start + 1 };
  };
  const span = (start: number, end: number): Span => {
    const first = origin(start).start;
    return { start: first, end: end > start ? origin(end - 1).end : first };
  };
  return { original, text: text.replace(IN_A_NUMBER_OR_NOT, (_, inNumber) => inNumber ?? ' '), span };
}

/** What a text in the notation is for. */
export type TextKind = 'game' | 'claim' | 'strategy';

/** Reads a text in the notation, with its comments and any Markdown fence blanked out. */
export function readNotation(original: unknown, kind: TextKind): Source {
  if (typeof original !== 'string') throw new BeanGameError('syntax', message('notation.notText', { kind }));
  if (original.length > LIMITS.textLength) {
    throw new BeanGameError(
      'limit-text',
      message('notation.tooLong', { kind, kilobytes: LIMITS.textLength / 1024 }),
    );
  }
  const source = readSource(original);
  const text = unquote(source.text)
    .replace(/#.*|^```.*/gm, blank)
    .replace(SPACED_THOUSANDS, (_, before, number) => before + number.replaceAll(NO_BREAK_SPACE, '_'))
    .replaceAll(NO_BREAK_SPACE, ' ');
  return { ...source, text };
}

export function failure(source: Source, span: Span, code: ErrorCode, reason: Message): BeanGameError {
  return errorAt(source.original, span, code, reason);
}

/** The same error, with a place in the source. */
export function placed(source: Source, span: Span, error: BeanGameError, code = error.code): BeanGameError {
  return errorAt(source.original, span, code, messageOfError(error) ?? error.message);
}

import type { Heaps, Position } from '../game/position';
import { BeanGameError, plural, quote, shorten, type ErrorCode } from '../support/errors';
import { cappedPower, withinDigits } from '../support/integers';
import { LIMITS } from '../support/limits';
import { NUMBER_PATTERN, parseNumber } from './number';
import { blank, failure, readSource, type Source } from './source';

/** Text such as `19 20`, or the heaps as numbers or bigints. */
export type PositionInput = string | readonly (number | bigint)[];

/** How many heaps a part should have, or `undefined` for any number. */
type HeapCount = (part: number) => number | undefined;

export function parsePosition(input: unknown, heapCount: HeapCount): Position {
  if (Array.isArray(input)) {
    refuseTooMany(input.length);
    if (input.length > 0) return [Array.from(input, fromNumber)];
  } else if (typeof input !== 'string') {
    throw new BeanGameError(
      'bad-position',
      'A position is text such as "19 20", or an array of whole numbers.',
    );
  }
  const source = readSource(typeof input === 'string' ? input : '');
  let start = 0;
  let heaps = 0;
  return source.text.split(/(?<=\s)\+(?=\s)/).map((text, part) => {
    const read = parsePart(source, start, text, heapCount(part));
    start += text.length + 1;
    refuseTooMany((heaps += read.length));
    return read;
  });
}

function refuseTooMany(heaps: number): void {
  if (heaps <= LIMITS.positionHeaps) return;
  throw new BeanGameError(
    'limit-size',
    `A position may have at most ${plural(LIMITS.positionHeaps, 'heap')}.`,
  );
}

function fromNumber(heap: unknown): bigint {
  if ((typeof heap === 'bigint' || Number.isSafeInteger(heap)) && (heap as number) >= 0) {
    return withinDigits(BigInt(heap as number));
  }
  const rounded = Number.isInteger(heap) && (heap as number) > 0;
  const cause = rounded
    ? 'may have been rounded: give it as a bigint or as text'
    : 'is not a whole number from 0 up';
  const shown = typeof heap === 'string' ? quote(heap) : typeof heap === 'object' ? 'given' : String(heap);
  throw new BeanGameError('bad-position', `The heap ${shown} ${cause}.`);
}

const WORD = /[^\s,;()[\]{}]+/g;
const COMMA_GROUPS = /(?<![\w.]|\d,)[1-9]\d{0,2}(?:,\d{3})+(?![\w.]|,\d)/g;
// Canonical text is spaced too, so spaces suggest thousands only where a group starts with a zero.
const SPACE_GROUPS = /(?<![\w.,])[1-9]\d{0,2}(?: [1-9]\d\d){0,5}(?: 0\d\d)(?: \d{3}){0,5}(?![\w.])/g;

/** Chooses between reading `1,500` as one number and as two, by how many heaps are due. */
function parsePart(source: Source, start: number, written: string, due: number | undefined): Heaps {
  const text = written.replace(/\band\b|&/gi, blank);
  const count = (reading: string): number => reading.match(WORD)?.length ?? 0;
  for (const groups of [COMMA_GROUPS, SPACE_GROUPS]) {
    const [grouped] = text.matchAll(groups);
    if (!grouped) continue;
    if (due === undefined) {
      const numbers = grouped[0].split(/[, ]/);
      const message =
        `${quote(grouped[0])} could be one heap or ${numbers.length}. ` +
        `Write ${shorten(numbers.join(''))} for one, or ${quote(numbers.map(Number).join(' '))} for ${numbers.length}.`;
      const at = start + grouped.index;
      throw failure(source, source.span(at, at + grouped[0].length), 'ambiguous', message);
    }
    const joined = text.replace(groups, (number) => number.replace(/[, ]/g, '_'));
    if (count(joined) === due) return parseWords(source, start, joined);
  }
  return parseWords(source, start, text);
}

function parseWords(source: Source, start: number, text: string): Heaps {
  const heaps: bigint[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    try {
      refuseTooMany(heaps.push(parseHeap(word)));
    } catch (error) {
      if (!(error instanceof BeanGameError)) throw error;
      const code: ErrorCode = error.code === 'syntax' ? 'bad-position' : error.code;
      throw failure(source, source.span(start + index, start + index + word.length), code, error.message);
    }
  }
  if (heaps.length > 0) return heaps;
  const what = source.text.includes('+') ? 'A part of the position' : 'The position';
  throw new BeanGameError('bad-position', `${what} is empty. Write the size of each heap, such as "19 20".`);
}

const NUMBER = new RegExp(`^${NUMBER_PATTERN}$`);

/** A number, or arithmetic with no spaces or brackets, such as `3*10^18+1`. */
function parseHeap(word: string): bigint {
  if (/^\d{1,30}$/.test(word)) return BigInt(word);
  const refuse = (cause: string): never => {
    throw new BeanGameError('bad-position', `${quote(word)} ${cause}.`);
  };
  const number = (text: string): bigint =>
    NUMBER.test(text)
      ? parseNumber(text)
      : refuse('is not a whole number. Write heaps in digits, such as "19 20"');
  const power = (text: string): bigint =>
    text
      .split('^')
      .map(number)
      .reduceRight((exponent, base) => withinDigits(cappedPower(base, exponent)));
  const product = (text: string): bigint =>
    text.split('*').reduce((value, factor) => withinDigits(value * power(factor)), 1n);
  const heap = word
    .replaceAll('**', '^')
    .split(/(?<!e)(?=[+-])/i)
    .reduce((sum, term) => sum + (term[0] === '-' ? -1n : 1n) * product(term.replace(/^[+-]/, '')), 0n);
  return heap < 0n ? refuse('is negative, and a heap is a whole number from 0 up') : withinDigits(heap);
}

import { message, type Message } from '@bean-game/messages';
import type { Heaps, Position } from '../game/position';
import { BeanGameError } from '../support/errors';
import { cappedPower, total, withinDigits } from '../support/integers';
import { LIMITS } from '../support/limits';
import { NUMBER_PATTERN, parseNumber } from './number';
import { isSpreadsheetError, separateHeaps, WORD, type Found } from './separate-heaps';
import { failure, placed, readSource, unquote, type Source } from './source';

/** Text such as `19 20`, or the heaps as numbers or bigints. */
export type PositionInput = string | readonly (number | bigint)[];

/** How many heaps a part should have, or `undefined` for any number. */
type HeapCount = (part: number) => number | undefined;

export function parsePosition(input: unknown, heapCount: HeapCount): Position {
  if (Array.isArray(input)) {
    refuseTooMany(input.length);
    if (input.length > 0) return [Array.from(input, fromNumber)];
  } else if (typeof input !== 'string') {
    throw new BeanGameError('bad-position', message('position.wrongType'));
  }
  const source = withoutOuterQuotes(readSource(typeof input === 'string' ? input : ''));
  let start = 0;
  let heaps = 0;
  return splitIntoParts(source.text).map((text, part) => {
    const read = parsePart(source, start, text, heapCount(part));
    start += text.length + 1;
    heaps += read.length;
    refuseTooMany(heaps);
    return read;
  });
}

/** Cuts a position at each plus sign that has space on both sides. The spaces stay. */
export function splitIntoParts(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { index } of text.matchAll(/\s\+(?=\s)/g)) {
    const plus = index + 1;
    parts.push(text.slice(start, plus));
    start = plus + 1;
  }
  return [...parts, text.slice(start)];
}

function refuseTooMany(heaps: number): void {
  if (heaps <= LIMITS.positionHeaps) return;
  throw new BeanGameError('limit-size', message('position.tooManyHeaps', { most: LIMITS.positionHeaps }));
}

function fromNumber(heap: unknown): bigint {
  if ((typeof heap === 'bigint' || Number.isSafeInteger(heap)) && (heap as number) >= 0) {
    return withinDigits(BigInt(heap as number));
  }
  throw new BeanGameError('bad-position', whyNotHeap(heap));
}

function whyNotHeap(heap: unknown): Message {
  if (typeof heap === 'string') return message('position.textNotHeap', { written: heap });
  if (typeof heap === 'object') return message('position.objectNotHeap');
  if (typeof heap === 'number' && Number.isInteger(heap) && heap > 0)
    return message('position.rounded', { heap });
  return message('position.valueNotHeap', { written: String(heap) });
}

/** Quotes around the whole text, unlike those of `"9","25"`, say nothing. */
function withoutOuterQuotes(source: Source): Source {
  const quotes = source.text.match(/["']/g) ?? [];
  return quotes.length === 2 ? { ...source, text: unquote(source.text) } : source;
}

function parsePart(source: Source, start: number, written: string, due: number | undefined): Heaps {
  const refuse = (found: Found, reason: Message): never => {
    const at = start + found.index;
    throw failure(source, source.span(at, at + found.written.length), 'ambiguous', reason);
  };
  return parseWords(source, start, separateHeaps(written, due, refuse));
}

function parseWords(source: Source, start: number, text: string): Heaps {
  const heaps: bigint[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    try {
      heaps.push(parseHeap(word));
      refuseTooMany(heaps.length);
    } catch (error) {
      if (!(error instanceof BeanGameError)) throw error;
      const code = error.code === 'syntax' ? 'bad-position' : error.code;
      throw placed(source, source.span(start + index, start + index + word.length), error, code);
    }
  }
  if (heaps.length > 0) return heaps;
  const isSum = source.text.includes('+');
  throw new BeanGameError('bad-position', message(isSum ? 'position.emptyPart' : 'position.empty'));
}

const NUMBER = new RegExp(`^${NUMBER_PATTERN}$`);

/** A number, or arithmetic with no spaces or brackets, such as `3*10^18+1`. */
function parseHeap(word: string): bigint {
  if (/^\d{1,30}$/.test(word)) return BigInt(word);
  if (isSpreadsheetError(word)) {
    throw new BeanGameError('bad-position', message('position.spreadsheetError', { written: word }));
  }
  const number = (text: string): bigint => {
    if (NUMBER.test(text)) return parseNumber(text);
    throw new BeanGameError('bad-position', message('position.notDigits', { written: word }));
  };
  const power = (text: string): bigint =>
    text
      .split('^')
      .map(number)
      .reduceRight((exponent, base) => withinDigits(cappedPower(base, exponent)));
  const product = (text: string): bigint =>
    text.split('*').reduce((value, factor) => withinDigits(value * power(factor)), 1n);
  const signed = (text: string): bigint => {
    const size = product(text.replace(/^[+-]/, ''));
    return text.startsWith('-') ? -size : size;
  };
  // Cut before each sign, but not in 1e+3.
  const terms = word.replaceAll('**', '^').match(/(?:[+-]|^)(?:e[+-]|[^+-])*/gi) ?? [];
  const heap = total(terms.map(signed));
  if (heap < 0n) throw new BeanGameError('bad-position', message('position.negative', { written: word }));
  return withinDigits(heap);
}

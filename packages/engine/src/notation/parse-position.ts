import { message, type Message } from '@bean-game/messages';
import type { Heaps, Position } from '../game/position';
import { BeanGameError } from '../support/errors';
import { cappedPower, total, withinDigits } from '../support/integers';
import { LIMITS } from '../support/limits';
import { NUMBER_PATTERN, parseNumber } from './number';
import { blank, failure, placed, readSource, type Source } from './source';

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
  const source = readSource(typeof input === 'string' ? input : '');
  let start = 0;
  let heaps = 0;
  return source.text.split(/(?<=\s)\+(?=\s)/).map((text, part) => {
    const read = parsePart(source, start, text, heapCount(part));
    start += text.length + 1;
    heaps += read.length;
    refuseTooMany(heaps);
    return read;
  });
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
      const at = start + grouped.index;
      throw failure(source, source.span(at, at + grouped[0].length), 'ambiguous', oneOrSeveral(grouped[0]));
    }
    const joined = text.replace(groups, (number) => number.replace(/[, ]/g, '_'));
    if (count(joined) === due) return parseWords(source, start, joined);
  }
  return parseWords(source, start, text);
}

function oneOrSeveral(written: string): Message {
  const groups = written.split(/[, ]/);
  const asOne = groups.join('');
  const asSeveral = groups.map(Number).join(' ');
  return message('position.oneOrSeveral', { written, count: groups.length, asOne, asSeveral });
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
  const terms = word.replaceAll('**', '^').split(/(?<!e)(?=[+-])/i);
  const heap = total(terms.map(signed));
  if (heap < 0n) throw new BeanGameError('bad-position', message('position.negative', { written: word }));
  return withinDigits(heap);
}

/*
 * Seeks a formula for a table of Grundy values. It is only a guess, until it is proved like any claim. The values are
 * described in the first of these ways that fits:
 *
 *   1. As a sequence in one feature (sequence.ts).        (x + y) mod 2
 *   2. As a nim-sum, with a sequence for each heap.       (x mod 3) xor (y mod 4)
 *   3. As a remainder and a quotient, each by 1 or 2.     (x + y) mod 3 + 3 * ((x / 3) xor (y / 3))
 *   4. By cases on a heap that the game bounds.           y = 0 ? x mod 2 : x mod 3
 */
import { heapsAt, NO_POSITION } from '../../solve/grid';
import { range } from '../../support/integers';
import type { Vector } from '../../support/vector';
import { isPauseDue, type Work } from '../../support/work';
import type { Sample } from '../samples';
import { digitFeaturesOf, featuresOf, type Feature } from './features';
import { formatOperand, formatQuantity, type Names } from './format';
import { fitSequence, shortestText } from './sequence';

interface Entry {
  readonly heaps: Vector;
  readonly value: number;
}

interface Search {
  readonly names: Names;
  readonly features: readonly Feature[];
}

const LONGEST = 1500;
const DIVISORS = [2, 3, 4];
const MOST_CASES = 8;

export function* guessValues({ side, sizes, cells }: Sample, names: Names): Work<string | undefined> {
  const entries: Entry[] = [];
  for (const [index, value] of cells.entries()) {
    if (value >= 0) entries.push({ heaps: heapsAt(sizes, index), value });
    else if (value !== NO_POSITION) return undefined;
    if (isPauseDue(80)) yield;
  }
  if (entries.length === 0) return undefined;
  const search = { names, features: [...featuresOf(names.length), ...digitFeaturesOf(names, 'binary')] };
  const bounded = sizes.findIndex((size) => size < side && size <= MOST_CASES);
  const text =
    (yield* whole(search, entries)) ??
    (yield* byDivision(search, entries)) ??
    (bounded < 0 ? undefined : yield* byCases(search, entries, bounded));
  return text !== undefined && text.length <= LONGEST ? text : undefined;
}

function* whole(search: Search, entries: readonly Entry[]): Work<string | undefined> {
  return (yield* byOneFeature(search, entries)) ?? (yield* byNimSum(search, entries));
}

const bracketed = (text: string): string => (text.includes(' ') ? `(${text})` : text);

function* byOneFeature({ names, features }: Search, entries: readonly Entry[]): Work<string | undefined> {
  const texts: string[] = [];
  for (const { quantity, valueAt } of features) {
    const values = yield* valuesBy(valueAt, entries);
    if (!values) continue;
    const isItself = [...values].every(([index, value]) => index === value);
    const text = isItself
      ? formatQuantity(quantity, names)
      : yield* fitSequence(sequenceOf(values), formatOperand(quantity, names));
    if (text !== undefined) texts.push(text);
  }
  return texts.length > 0 ? shortestText(texts) : undefined;
}

/** The value that goes with each value of a feature, if that settles it and is never negative. */
function* valuesBy(
  feature: Feature['valueAt'],
  entries: readonly Entry[],
): Work<Map<number, number> | undefined> {
  const values = new Map<number, number>();
  for (const { heaps, value } of entries) {
    if (isPauseDue(60)) yield;
    const index = feature(heaps);
    if (index < 0 || (values.get(index) ?? value) !== value) return undefined;
    values.set(index, value);
  }
  return values;
}

/** The values up to the first gap. Those before the first index belong to no position, so 0 will do. */
function sequenceOf(values: ReadonlyMap<number, number>): number[] {
  const first = [...values.keys()].reduce((a, b) => Math.min(a, b));
  let length = first;
  while (values.has(length)) length++;
  return 2 * (length - first) < values.size ? [] : range(length).map((index) => values.get(index) ?? 0);
}

function* byNimSum({ names }: Search, entries: readonly Entry[]): Work<string | undefined> {
  if (names.length === 1) return undefined;
  const alone = names.map((): number[] => []);
  for (const { heaps, value } of entries) {
    const filled = heaps.filter((size) => size > 0).length;
    heaps.forEach((size, heap) => {
      if (filled === (size > 0 ? 1 : 0)) alone[heap][size] = value;
    });
    if (heaps.reduce((sum, size, heap) => sum ^ (alone[heap][size] ?? 0), 0) !== value) return undefined;
    if (isPauseDue(100)) yield;
  }
  const parts: string[] = [];
  for (const [heap, values] of alone.entries()) {
    const part = yield* fitSequence(
      Array.from(values, (value = 0) => value),
      names[heap],
    );
    if (part === undefined) return undefined;
    if (part !== '0') parts.push(bracketed(part));
  }
  return parts.join(' xor ') || '0';
}

function* byDivision(search: Search, entries: readonly Entry[]): Work<string | undefined> {
  if (search.names.length === 1) return undefined;
  const changed = (change: (value: number) => number): Entry[] =>
    entries.map(({ heaps, value }) => ({ heaps, value: change(value) }));
  for (const by of DIVISORS) {
    const remainder = yield* whole(
      search,
      changed((value) => value % by),
    );
    const quotient =
      remainder &&
      (yield* whole(
        search,
        changed((value) => Math.floor(value / by)),
      ));
    if (remainder && quotient) return `${bracketed(remainder)} + ${by} * ${bracketed(quotient)}`;
  }
  return undefined;
}

function* byCases(search: Search, entries: readonly Entry[], heap: number): Work<string | undefined> {
  const sizes = [...new Set(entries.map(({ heaps }) => heaps[heap]))];
  const branches: string[] = [];
  for (const size of sizes) {
    const text = yield* byOneFeature(
      search,
      entries.filter(({ heaps }) => heaps[heap] === size),
    );
    if (text === undefined) return undefined;
    branches.push(size === sizes.at(-1) ? text : `${search.names[heap]} = ${size} ? ${bracketed(text)}`);
  }
  return branches.join(' : ');
}

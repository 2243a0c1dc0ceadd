import { makeGame, makeSummand, type Game, type Summand } from '../game/game';
import type { Heaps } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import { readRules } from '../notation/read-rules';
import { readNotation } from '../notation/source';
import { range } from '../support/integers';
import { anyHeaps, narrow } from '../terms/bounds';
import { holds } from '../terms/evaluate';
import { readNames } from './read-name';

/** Reads a game from a name, a sum of names, or rules. */
export function readGame(text: string, misereFlag = false): Game {
  const source = readNotation(text, 'game');
  const isRules = /[-=]>/.test(source.text);
  const read = isRules ? readWritten(text) : readNames(source);
  const misere = misereFlag || read.misere;
  const sum = read.summands.map((summand) => summand.text).join(' + ');
  const miserePrefix = isRules ? 'misere; ' : 'misere ';
  return makeGame(misere ? miserePrefix + sum : sum, read.summands, misere);
}

function readWritten(text: string): { summands: Summand[]; misere: boolean } {
  const { ruleset, misere } = readRules(text);
  const summand = makeSummand({
    text: ruleset.key,
    arity: ruleset.heaps.length,
    rules: () => ruleset,
    start: () => smallStart(ruleset),
    piece: 'bean',
  });
  return { summands: [summand], misere };
}

function usualSizes(heaps: number): number[] {
  if (heaps === 1) return [21];
  if (heaps === 2) return [9, 12];
  return range(heaps).map((i) => 3 + i);
}

/** A position that exists and is large enough to be worth playing, for an author who gives none. */
function smallStart({ heaps, where }: Ruleset): Heaps {
  const box = narrow(where, anyHeaps(heaps.length)) ?? anyHeaps(heaps.length);
  const within = (sizes: number[]): Heaps =>
    sizes.map((size, i) => {
      const [low, high] = box[i] as readonly [bigint, bigint | number];
      return low + BigInt(size) > high ? (high as bigint) : low + BigInt(size);
    });
  const usual = usualSizes(heaps.length);
  // Counts through sizes below 13 like an odometer, starting from the usual ones.
  const nearby = range(2000).map((turn) => usual.map((size, i) => (size + Math.floor(turn / 13 ** i)) % 13));
  const candidates = [usual, usual.toReversed(), ...nearby];
  return within(candidates.find((sizes) => holds(where, within(sizes))) ?? usual);
}

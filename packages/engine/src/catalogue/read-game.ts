import { range } from '../base/integers';
import type { Heaps } from '../notation/position';
import { readNotation } from '../notation/source';
import { anyHeaps, narrow } from '../rules/bounds';
import { holds } from '../rules/evaluate';
import type { Family, Game } from '../rules/game';
import { readRules } from '../rules/read-rules';
import type { Ruleset } from '../rules/ruleset';
import { readNames } from './read-name';

/** Reads a game from a name, a sum of names, or rules. */
export function readGame(text: string, misereFlag = false): Game {
  const source = readNotation(text, 'game');
  const isRules = /[-=]>/.test(source.text);
  const read = isRules ? readWritten(text) : readNames(source);
  const misere = misereFlag || read.misere;
  const prefix = misere ? (isRules ? 'misere; ' : 'misere ') : '';
  return {
    text: prefix + read.families.map((family) => family.text).join(' + '),
    families: read.families,
    misere,
  };
}

function readWritten(text: string): { families: Family[]; misere: boolean } {
  const { ruleset, misere } = readRules(text);
  const family: Family = {
    text: ruleset.key,
    span: ruleset.heaps.length,
    rules: () => ruleset,
    get start() {
      return smallStart(ruleset);
    },
    piece: 'bean',
  };
  return { families: [family], misere };
}

/** A position that exists and is large enough to be worth playing, for an author who gives none. */
function smallStart({ heaps, where }: Ruleset): Heaps {
  const box = narrow(where, anyHeaps(heaps.length)) ?? anyHeaps(heaps.length);
  const within = (sizes: number[]): Heaps =>
    sizes.map((size, i) => {
      const [low, high] = box[i] as readonly [bigint, bigint | number];
      return low + BigInt(size) > high ? (high as bigint) : low + BigInt(size);
    });
  const usual = [[21], [9, 12]][heaps.length - 1] ?? range(heaps.length).map((i) => 3 + i);
  const nearby = range(2000).map((turn) => usual.map((size, i) => (size + Math.floor(turn / 13 ** i)) % 13));
  const candidates = [usual, usual.toReversed(), ...nearby];
  return within(candidates.find((sizes) => holds(where, within(sizes))) ?? usual);
}

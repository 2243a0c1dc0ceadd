import { makeSummand, type Summand } from '../game/game';
import type { Heaps } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import { max, range } from '../support/integers';
import { anyHeaps, narrow } from '../terms/bounds';
import { holds, valueOf } from '../terms/evaluate';

const USUAL_COUNTER = 3n;

/** A user's own rules as a game. */
export function writtenGame(ruleset: Ruleset): Summand {
  return makeSummand({
    text: ruleset.key,
    arity: ruleset.pickings.length > 0 ? 'all' : ruleset.heaps.length,
    rules: () => ruleset,
    start: () => startOfRules(ruleset),
    piece: ruleset.coins ? 'coin' : 'bean',
  });
}

function startOfRules(ruleset: Ruleset): Heaps {
  if (ruleset.pickings.length > 0) return [3n, 4n, 5n];
  if (ruleset.coins) return [2n, 5n, 7n, 8n];
  const { heaps, counters, where } = ruleset;
  const numbers = usualSizes(heaps.length - counters.length).map(BigInt);
  for (const { start } of counters)
    numbers.push(max((start && valueOf(start, numbers)) ?? USUAL_COUNTER, 0n));
  if (counters.length > 0 && holds(where, numbers)) return numbers;
  // A bar of the usual 9 by 12 would take a hundred moves to break up.
  const bar = heaps.map((_, side) => BigInt(3 + side));
  return ruleset.splits && heaps.length > 1 && holds(where, bar) ? bar : smallStart(ruleset);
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

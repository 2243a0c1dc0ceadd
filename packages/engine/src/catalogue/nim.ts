import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import type { GrundyFormula, TheoremResult } from '../game/theorem';
import { nimSum } from '../support/integers';
import { written, type Entry } from './entry';

/** Bouton (1901): the moves that make the nim-sum 0. */
function* balancingMoves(heaps: Heaps): Generator<Heaps> {
  const sum = nimSum(heaps);
  for (const [index, heap] of heaps.entries()) if ((heap ^ sum) < heap) yield heaps.with(index, heap ^ sum);
}

/** Under misère play, play as in Nim, but leave an odd number of ones when no larger heap is left. */
function evaluateMisere(heaps: Heaps): TheoremResult {
  const large = heaps.filter((heap) => heap > 1n);
  const oddOnes = heaps.filter((heap) => heap === 1n).length % 2 === 1;
  function* winningMoves(): Generator<Heaps> {
    if (large.length > 1) yield* balancingMoves(heaps);
    else if (large.length === 1) yield heaps.with(heaps.indexOf(large[0]), oddOnes ? 0n : 1n);
    else if (!oddOnes) {
      for (const [index, heap] of heaps.entries()) if (heap === 1n) yield heaps.with(index, 0n);
    }
  }
  const losing = large.length === 0 ? oddOnes : nimSum(heaps) === 0n;
  return { losing, winningMoves: winningMoves(), reason: { tag: 'misere-nim' } };
}

export const nim: Entry = {
  name: 'nim',
  create: () => ({
    text: 'nim',
    title: message('catalogue.nimTitle'),
    description: message('catalogue.nimDescription'),
    known: message('catalogue.nimKnown'),
    arity: 1,
    rules: written('x -> x - n'),
    theorem: {
      evaluate(heaps, misere) {
        if (misere) return evaluateMisere(heaps);
        const reason = { tag: 'columns', modulus: 2, counted: 'all' } as const;
        const grundy = nimSum(heaps);
        return { losing: grundy === 0n, winningMoves: balancingMoves(heaps), reason, grundy };
      },
      grundy: { value: ([heap]) => heap, movesTo: ([heap], value) => (value < heap ? [[value]] : []) },
    },
    start: () => [3n, 4n, 5n],
    piece: 'bean',
  }),
};

/** Lasker's values are the heap sizes, with 4k + 3 and 4k + 4 swapped; so the formula is its own inverse. */
function laskerValue(heap: bigint): bigint {
  if (heap === 0n) return 0n;
  if (heap % 4n === 3n) return heap + 1n;
  return heap % 4n === 0n ? heap - 1n : heap;
}

const laskerFormula: GrundyFormula = {
  value: ([heap]) => laskerValue(heap),
  *movesTo([heap], value) {
    if (laskerValue(value) < heap) yield [laskerValue(value)];
    // A part 4q + r, with r from 1 to 4, has the value 4q + value(r): fix each r, and solve for the q's.
    for (let lowA = 1n; lowA <= 4n; lowA++) {
      const lowB = ((heap - lowA + 7n) % 4n) + 1n;
      if (((laskerValue(lowA) ^ laskerValue(lowB)) & 3n) !== (value & 3n)) continue;
      const carryA = laskerValue(lowA) >> 2n;
      const carryB = laskerValue(lowB) >> 2n;
      const quarters = (heap - lowA - lowB) / 4n + carryA + carryB;
      for (const [highA, highB] of pairsWith(quarters, value >> 2n)) {
        const a = 4n * (highA - carryA) + lowA;
        const b = 4n * (highB - carryB) + lowB;
        if (a > b + 16n) break;
        if (a > 0n && a <= b) yield [a, b];
      }
    }
  },
};

/** The pairs with a given total and nim-sum, by rising first number, from a + b = (a xor b) + 2(a and b). */
function* pairsWith(total: bigint, differing: bigint): Generator<readonly [bigint, bigint]> {
  const shared = (total - differing) / 2n;
  if (total < differing || (total - differing) % 2n !== 0n || (shared & differing) !== 0n) return;
  let own = 0n;
  do {
    yield [shared | own, shared | (differing ^ own)];
    // The next larger subset of the differing bits, and 0 after the last.
    own = (own - differing) & differing;
  } while (own !== 0n);
}

export const lasker: Entry = {
  name: 'lasker',
  aliases: ['laskers nim', 'lasker nim'],
  create: () => ({
    text: 'lasker',
    title: message('catalogue.laskerTitle'),
    description: message('catalogue.laskerDescription'),
    known: message('catalogue.laskerKnown'),
    arity: 1,
    rules: written('x -> x - n; x -> (a) + (x - a) if 2a <= x'),
    theorem: { grundy: laskerFormula },
    start: () => [3n, 5n, 8n],
    piece: 'bean',
  }),
};

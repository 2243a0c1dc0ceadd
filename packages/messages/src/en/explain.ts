import { shownPosition, type Position } from '../format';
import { outcomeName, type Outcome } from './common';

type Heaps = Position[number];
type Ratio = { large: bigint; small: bigint };

/** What is left of a heap that is used up reads as 0. */
const shownHeaps = (heaps: Heaps): string => shownPosition([heaps]) || '0';

const RATIO_RULE =
  'A position wins exactly when the ratio of its heaps is 1, or above the golden ratio 1.618….';

export const explain = {
  'explain.verdict': ({ position, outcome }: { position: Position; outcome: Outcome }) =>
    `${shownPosition(position)} is ${outcomeName(outcome)} for the player to move.`,
  'explain.winningMove': ({ to }: { to: Position }) => `A winning move is to ${shownPosition(to)}.`,
  'explain.mirror': ({ move, answer }: { move: Position; answer: Position }) =>
    `The mirror reply wins: a move to ${shownPosition(move)} is answered by ${shownPosition(answer)}.`,

  // Any game, by its moves.
  'explain.noMove': () => 'There is no move, so play ends here.',
  'explain.whyWinning': () => 'One move to a losing position is enough to win.',
  'explain.whyLosing': () => 'Every move leaves the opponent a winning position.',
  'explain.whyDrawn': () => 'No move reaches a losing position, but play can go on for ever.',
  'explain.movesTo': ({ outcome, positions }: { outcome: Outcome | null; positions: readonly Position[] }) =>
    `Moves to ${outcomeName(outcome)} positions: ${positions.map(shownPosition).join(', ')}`,
  'explain.moreMoves': () => 'Other moves are not shown.',

  // Nim and its relatives.
  'explain.nimSumOfHeaps': ({ sum }: { sum: bigint }) =>
    `Write each heap in binary, and add the columns without carrying: the nim-sum is ${sum}.`,
  'explain.heapsBalanced': () => 'Every move changes one heap, so it breaks the nim-sum of 0.',
  'explain.reduceHeap': ({ bit, heap, sum, reduced }: Record<'bit' | 'heap' | 'sum' | 'reduced', bigint>) =>
    `Its highest bit is ${bit}. The heap of ${heap} has that bit, so reduce it to ${heap} xor ${sum} = ${reduced}, and the nim-sum is 0.`,
  'explain.oddSteps': () => 'Only the 1st, 3rd, 5th, … heaps count.',
  'explain.columns': ({ modulus }: { modulus: number }) =>
    `A position loses exactly when every binary column adds up to a multiple of ${modulus}.`,
  'explain.misereNim': () => 'Play as in Nim while at least two heaps are above 1.',
  'explain.ones': ({ ones }: { ones: number }) =>
    `Once no heap is above 1, a position loses exactly when its number of 1s is odd. Here that number is ${ones}.`,

  // Grundy values.
  'explain.grundy': () => 'A Grundy value is the mex, or least value that no move reaches.',
  'explain.mex': ({ value }: { value: bigint }) =>
    `Here the mex is ${value}, and a position loses exactly when its value is 0.`,
  'explain.parts': () => 'Each part plays as a Nim heap the size of its value.',
  'explain.nimSumOfValues': ({ sum }: { sum: bigint }) =>
    `Write each value in binary, and add the columns without carrying: the nim-sum is ${sum}.`,
  'explain.valuesBalanced': () => 'Every move changes one value, so it breaks the nim-sum of 0.',
  'explain.reducePart': ({
    bit,
    part,
    value,
    sum,
    reduced,
  }: { part: Heaps } & Record<'bit' | 'value' | 'sum' | 'reduced', bigint>) =>
    `Its highest bit is ${bit}. The part ${shownHeaps(part)} has value ${value}, which has that bit, so reduce it to ${value} xor ${sum} = ${reduced}, and the nim-sum is 0.`,

  // Take 1 to k.
  'explain.remainder': ({
    heap,
    quotient,
    modulus,
    remainder,
    losing,
  }: Record<'heap' | 'quotient' | 'modulus' | 'remainder' | 'losing', bigint>) =>
    `${heap} = ${quotient} × ${modulus} + ${remainder}. A heap loses exactly when this remainder is ${losing}: if the player to move takes t, the opponent takes ${modulus} − t, down to ${losing}.`,
  'explain.take': ({ taken }: { taken: bigint }) => `Take ${taken} to leave such a heap.`,

  // Races.
  'explain.race': ({
    total,
    quotient,
    modulus,
    remainder,
    losing,
  }: Record<'total' | 'quotient' | 'modulus' | 'remainder' | 'losing', bigint>) =>
    `${total} = ${quotient} × ${modulus} + ${remainder}. A total loses exactly when this remainder is ${losing}: if the player to move adds t, the opponent adds ${modulus} − t, and so keeps the remainder.`,
  'explain.add': ({ added }: { added: bigint }) => `Add ${added} to reach such a total.`,

  // The bean game.
  'explain.band': ({ difference }: { difference: bigint }) =>
    `The heaps differ by ${difference}. A position loses exactly when they differ by at most 1: a move takes 2n and puts n, which shifts the difference by 3n.`,
  'explain.toBand': ({ difference, n, taken }: Record<'difference' | 'n' | 'taken', bigint>) =>
    `Choose n = ⌊(${difference} + 1)/3⌋ = ${n}: take ${taken} from the larger heap, and put ${n} on the other.`,

  // Wythoff's game and Euclid.
  'explain.goldenPair': ({ difference, pair }: { difference: bigint; pair: Heaps }) =>
    `Heaps that differ by d lose exactly when the smaller is ⌊dφ⌋, where φ = 1.618… is the golden ratio. For d = ${difference}, that is ${shownHeaps(pair)}.`,
  'explain.ratioIsOne': ({ large, small }: Ratio) => `${RATIO_RULE} Here ${large}/${small} is 1.`,
  'explain.ratioAbove': ({ large, small }: Ratio) => `${RATIO_RULE} Here ${large}/${small} is above.`,
  'explain.ratioBelow': ({ large, small }: Ratio) => `${RATIO_RULE} Here ${large}/${small} is below.`,

  // The headings and cells of tables.
  'explain.heap': () => 'heap',
  'explain.value': () => 'value',
  'explain.part': () => 'part',
  'explain.moveTo': () => 'move to',
  'explain.movesReach': () => 'its moves reach',
  'explain.nimSum': () => 'nim-sum',
  'explain.modulo': ({ modulus }: { modulus: number }) => `mod ${modulus}`,
  'explain.left': ({ left }: { left: Position }) => shownPosition(left) || '0',
  'explain.heaps': ({ heaps }: { heaps: Heaps }) => shownHeaps(heaps),
  'explain.valueSet': ({ values }: { values: readonly bigint[] }) => `{${values.join(', ')}}`,
  'explain.largeSet': () => '{…}',
};

import type { Outcome } from '@bean-game/engine';
import { common } from './common';

export const explain = {
  verdict: (position: string, outcome: Outcome): string =>
    `${position} is ${common.outcome(outcome)} for the player to move.`,
  move: (to: string): string => `A winning move is to ${to}.`,
  mirror: (move: string, answer: string): string =>
    `The mirror reply wins: a move to ${move} is answered by ${answer}.`,

  noMove: 'There is no move, so play ends here.',
  rule: {
    winning: 'One move to a losing position is enough to win.',
    losing: 'Every move leaves the opponent a winning position.',
    draw: 'No move reaches a losing position, but play can go on for ever.',
  },
  moves: (outcome: Outcome | null, positions: string): string =>
    `Moves to ${common.outcome(outcome)} positions: ${positions}`,
  more: 'Other moves are not shown.',

  heap: 'heap',
  value: 'value',
  nimSumRow: 'nim-sum',
  nimSum: (noun: string, sum: bigint): string =>
    `Write each ${noun} in binary, and add the columns without carrying: the nim-sum is ${sum}.`,
  balanced: (noun: string): string => `Every move changes one ${noun}, so it breaks the nim-sum of 0.`,
  highestBit: (bit: bigint, size: bigint, sum: bigint, part?: string): string =>
    `Its highest bit is ${bit}. The ${part ? `part ${part} has value ${size}, which` : `heap of ${size}`} has that bit, so reduce it to ${size} xor ${sum} = ${size ^ sum}, and the nim-sum is 0.`,
  oddSteps: 'Only the 1st, 3rd, 5th, … heaps count.',
  columns: (modulus: number): string =>
    `A position loses exactly when every binary column adds up to a multiple of ${modulus}.`,
  misereNim: 'Play as in Nim while at least two heaps are above 1.',
  ones: (ones: number): string =>
    `Once no heap is above 1, a position loses exactly when its number of 1s is odd. Here that number is ${ones}.`,

  grundy: 'A Grundy value is the mex, or least value that no move reaches.',
  parts: 'Each part plays as a Nim heap the size of its value.',
  mexHead: ['part', 'its moves reach', 'value'],
  moveHead: ['move to', 'value'],
  mex: (value: bigint): string =>
    `Here the mex is ${value}, and a position loses exactly when its value is 0.`,

  remainder: (heap: bigint, modulus: bigint, losing: bigint): string =>
    `${heap} = ${heap / modulus} × ${modulus} + ${heap % modulus}. A heap loses exactly when this remainder is ${losing}: if the player to move takes t, the opponent takes ${modulus} − t, down to ${losing}.`,
  take: (taken: bigint): string => `Take ${taken} to leave such a heap.`,

  band: (difference: bigint): string =>
    `The heaps differ by ${difference}. A position loses exactly when they differ by at most 1: a move takes 2n and puts n, which shifts the difference by 3n.`,
  toBand: (difference: bigint, n: bigint): string =>
    `Choose n = ⌊(${difference} + 1)/3⌋ = ${n}: take ${2n * n} from the larger heap, and put ${n} on the other.`,

  goldenPair: (difference: bigint, pair: string): string =>
    `Heaps that differ by d lose exactly when the smaller is ⌊dφ⌋, where φ = 1.618… is the golden ratio. For d = ${difference}, that is ${pair}.`,
  goldenRatio: (large: bigint, small: bigint, wins: boolean): string =>
    `A position wins exactly when the ratio of its heaps is 1, or above the golden ratio 1.618…. Here ${large}/${small} is ${large === small ? 1 : wins ? 'above' : 'below'}.`,
};

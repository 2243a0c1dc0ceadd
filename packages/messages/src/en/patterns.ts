import { counted, grouped } from './grammar';

type Base = 'binary' | 'fibonacci';

const BASES = { binary: 'binary', fibonacci: 'Fibonacci base' };

export const patterns = {
  'patterns.byRange': ({ least, most }: { least: bigint; most: bigint }) =>
    `A move takes any number from ${grouped(least)} to ${grouped(most)}, so the pattern starts again every ${grouped(least + most)} heaps, by the theorem on one range of takes.`,
  'patterns.automatonProved': ({ states, base }: { states: number; base: Base }) =>
    `No short formula was found, but an automaton of ${counted(states, 'state', 'states')} that reads the heaps in ${BASES[base]} was proved to find every losing position.`,
  'patterns.noSmallAutomaton': () => 'No small automaton fits the table, in binary or in Fibonacci base.',
  'patterns.misereHasNoGrundy': () => 'Misère play has no Grundy values. Ask about the losing positions.',
};

export const proof = {
  claim: (heaps: string): string => `${heaps} is losing exactly when`,
  strategy: 'A strategy, written as rules',
  prove: 'Prove',
  find: 'Find the pattern',
  status: { proved: 'Proved for every position.', refuted: 'Refuted.', unknown: 'Not settled.' },
  ends: (measures: readonly string[]): string =>
    `Play ends: every move lowers ${measures.join(', or keeps that and lowers ')}.`,
  leaves: 'No move joins two claimed positions: every move from one leaves the claim.',
  enters: (misere: boolean): string =>
    `Every other position has a move into the claim${misere ? ', or has no move and so wins' : ''}.`,
  strategyEnters: 'The strategy always makes such a move.',
  example: (from: string, to: string): string => `For example, ${from} → ${to}.`,
  induction: 'So whoever moves into the claim can always return to it, and wins.',
};

export const MIB = 2 ** 20;

export const LIMITS = {
  textLength: 65_536,
  nesting: 100,
  /** Parts of all expressions, once chains, sets and `symmetric` are written out. */
  expandedSize: 300_000,
  headHeaps: 16,
  symmetricHeaps: 6,
  choices: 8,
  positionHeaps: 1_000_000,
  digits: 1000,
  memory: 512 * MIB,
  /** For seeking a proof or a period. */
  seekSeconds: 10,
  winningMoves: 100,
  winningMovesLength: 1_000_000,
} as const;

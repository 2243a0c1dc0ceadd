// The bean game, worked out here with none of the engine.

export const stacksOf = (position: string): number[] => position.match(/\d+/g)?.map(Number) ?? [];

export function isLosing(position: string): boolean {
  const [x, y] = stacksOf(position);
  return Math.abs(x - y) <= 1;
}

export function movesFrom(position: string): string[] {
  const [x, y] = stacksOf(position);
  const moves: string[] = [];
  for (let n = 1; 2 * n <= x; n++) moves.push(`${x - 2 * n} ${y + n}`);
  for (let n = 1; 2 * n <= y; n++) moves.push(`${x + n} ${y - 2 * n}`);
  return moves;
}

/** The move that takes the most beans, which keeps a game short. */
export function biggestMove(position: string): string {
  const total = (move: string): number => stacksOf(move).reduce((a, b) => a + b);
  return movesFrom(position).sort((a, b) => total(a) - total(b))[0];
}

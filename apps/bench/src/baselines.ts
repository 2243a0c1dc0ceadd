/** Baselines in JavaScript. `bean` and `squares` are the loops of baselines.c, for a machine with no compiler. */
export const BASELINES = { bean, squares, memoised };
export type Baseline = keyof typeof BASELINES;

/** The sum of the bean game's Grundy values below `size`, trying every move. */
function bean(size: number): number {
  const largest = size - 1;
  // No move raises x + 2y or 2x + y, so a heap grows by a half at most.
  const side = Math.floor((3 * largest) / 2) + 1;
  // An odd stride keeps a diagonal from falling into a few cache sets.
  const stride = (side + 16) | 1;
  const grundy = new Uint16Array(side * stride);
  const seen = new Int32Array(2 * side);
  let turn = 0;
  let sum = 0;
  for (let total = 0; total <= 2 * largest; total++) {
    for (let x = 0, y = total; y >= 0; x++, y--) {
      if (x + 2 * y > 3 * largest || 2 * x + y > 3 * largest) continue;
      turn++;
      for (let n = 1; 2 * n <= x; n++) seen[grundy[(x - 2 * n) * stride + y + n]] = turn;
      for (let n = 1; 2 * n <= y; n++) seen[grundy[(x + n) * stride + y - 2 * n]] = turn;
      let mex = 0;
      while (seen[mex] === turn) mex++;
      grundy[x * stride + y] = mex;
      if (x < size && y < size) sum += mex;
    }
  }
  return sum;
}

/** How many heaps below `size` lose at subtract-a-square, by a sieve. */
function squares(size: number): number {
  const wins = new Uint8Array(size);
  let losing = 0;
  for (let heap = 0; heap < size; heap++) {
    if (wins[heap]) continue;
    losing++;
    for (let n = 1; heap + n * n < size; n++) wins[heap + n * n] = 1;
  }
  return losing;
}

/** The bean game with `n mod 5 != 0`, by recursion memoised in a Map with integer keys. */
function memoised(size: number): number {
  const known = new Map<number, number>();
  const grundy = (x: number, y: number): number => {
    const key = x * 2 * size + y;
    let value = known.get(key);
    if (value !== undefined) return value;
    const seen = new Uint8Array(x + y + 1);
    for (let n = 1; 2 * n <= x; n++) if (n % 5 !== 0) seen[grundy(x - 2 * n, y + n)] = 1;
    for (let n = 1; 2 * n <= y; n++) if (n % 5 !== 0) seen[grundy(x + n, y - 2 * n)] = 1;
    value = seen.indexOf(0);
    known.set(key, value);
    return value;
  };
  let sum = 0;
  for (let x = 0; x < size; x++) for (let y = 0; y < size; y++) sum += grundy(x, y);
  return sum;
}

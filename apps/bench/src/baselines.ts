/** Baselines in JavaScript. `bean` and `squares` are the loops of baselines.c, for a machine with no compiler. */
export const BASELINES = { bean, squares, memoised };
export type Baseline = keyof typeof BASELINES;

function bean(size: number): number {
  const m = size - 1;
  const side = ((3 * m) >> 1) + 1;
  const stride = (side + 16) | 1;
  const [grundy, seen] = [new Uint16Array(side * stride), new Int32Array(2 * side)];
  let [turn, sum] = [0, 0];
  for (let total = 0; total <= 2 * m; total++) {
    for (let x = 0, y = total; y >= 0; x++, y--) {
      if (x + 2 * y > 3 * m || 2 * x + y > 3 * m) continue;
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
    known.set(key, (value = seen.indexOf(0)));
    return value;
  };
  let sum = 0;
  for (let x = 0; x < size; x++) for (let y = 0; y < size; y++) sum += grundy(x, y);
  return sum;
}

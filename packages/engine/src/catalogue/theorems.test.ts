import { describe, expect, test } from 'vitest';
import { games, moves, period, solve, table } from '..';
import { box, solveByDefinition, text } from '../testing/oracle';

const upTo = (most) => Array.from({ length: Math.max(most, 0) }, (_, i) => i + 1);
const fromOneHeap = (takes) => (heaps) =>
  heaps.flatMap((heap, i) =>
    takes(heap)
      .filter((take) => take <= heap)
      .map((take) => heaps.with(i, heap - take)),
  );
const nim = fromOneHeap(upTo);
const both =
  (half) =>
  ([x, y]) => [...half(x, y), ...half(y, x).map((next) => next.toReversed())];
const moore = (k) => (heaps) =>
  box(heaps.length, Math.max(...heaps) + 1).filter((next) => {
    const changed = next.filter((heap, i) => heap !== heaps[i]).length;
    return changed > 0 && changed <= k && next.every((heap, i) => heap <= heaps[i]);
  });

describe.each([
  ['bean', 2, 14, both((x, y) => upTo(x >> 1).map((n) => [x - 2 * n, y + n]))],
  ['wythoff', 2, 22, (p) => [...nim(p), ...upTo(Math.min(...p)).map((n) => [p[0] - n, p[1] - n])]],
  ['euclid', 2, 22, both((x, y) => (y > 0 ? upTo(Math.floor(x / y)).map((n) => [x - n * y, y]) : []))],
  ['nim', 3, 6, nim],
  ['misere nim', 4, 4, nim],
  ['subtraction(1..3)', 1, 20, fromOneHeap(() => [1, 2, 3])],
  ['misere subtraction(1..3)', 1, 20, fromOneHeap(() => [1, 2, 3])],
  ['subtraction(3..7)', 2, 24, fromOneHeap(() => [3, 4, 5, 6, 7])],
  ['x -> x - n if n >= 3', 2, 14, fromOneHeap((heap) => upTo(heap).slice(2))],
  ['moore(2)', 4, 4, moore(2)],
  ['moore(1)', 2, 9, moore(1)],
  ['moore(3)', 3, 5, moore(3)],
  [
    'staircase',
    4,
    4,
    (p) =>
      p.flatMap((heap, i) =>
        upTo(heap).map((n) => p.map((each, j) => each + (j === i ? -n : j === i - 1 ? n : 0))),
      ),
  ],
])('%s', (game, heaps, size, rule) => {
  test('the theorem and the rules agree with the definitions', () => {
    const positions = box(heaps, size);
    const truth = solveByDefinition(rule, positions, game.startsWith('misere'));
    for (const position of positions) {
      const solution = solve(game, position);
      expect({ ...solution, winningMoves: solution.winningMoves.toSorted() }).toMatchObject({
        ...truth(position),
        method: 'theorem',
      });
      expect([...moves(game, position)].sort()).toEqual([...new Set(rule(position).map(text))].sort());
    }
  });
});

test("Lasker's formula agrees with a table of the same rules", () => {
  const { rules } = games().find(({ name }) => name === 'lasker');
  for (const position of box(2, 19).concat([
    [67, 9],
    [100, 33],
    [91, 64],
  ])) {
    const [byFormula, byTable] = ['lasker', rules].map((game) => solve(game, position));
    expect([byFormula.method, byTable.method]).toEqual(['theorem', 'table']);
    expect([byFormula.grundy, byFormula.winningMoves.toSorted()]).toEqual([
      byTable.grundy,
      byTable.winningMoves.toSorted(),
    ]);
  }
});

test('theorems are exact at 10^18', () => {
  // Consecutive Fibonacci numbers F(2k), F(2k+1) lie alternately below and above the golden ratio.
  const fib = [0n, 1n];
  while (fib.length < 95) fib.push(fib.at(-1) + fib.at(-2));
  expect(solve('wythoff', [fib[88], fib[89]]).outcome).toBe('losing');
  expect(solve('wythoff', [fib[89], fib[90]]).outcome).toBe('winning');
  expect(solve('euclid', [fib[88], fib[89]]).outcome).toBe('winning');
  expect(solve('euclid', [fib[89], fib[90]]).outcome).toBe('losing');
  expect(solve('bean', '10^18+3 10^18').winningMoves).toEqual(['1000000000000000001 1000000000000000001']);
  expect(solve('nim', '2^53+1 2^54').grundy).toBe(String(2n ** 54n + 2n ** 53n + 1n));
  expect(solve('subtraction(1..10^9)', '10^18')).toMatchObject({
    grundy: 1,
    winningMoves: ['999999999999999999'],
  });
  // 10^18 = 4 mod 12, and Kayles repeats 4 1 2 8 1 4 7 2 1 8 2 7 (OEIS A002186).
  expect(solve('kayles', '10^18')).toMatchObject({ grundy: 1, method: 'period' });
});

test('games that take any number of heaps do', () => {
  const heaps = Array.from({ length: 100_000 }, (_, i) => i + 1);
  expect(solve('nim', heaps)).toMatchObject({ grundy: 100_000 });
  expect(
    solve(
      'kayles',
      heaps.map(() => 1),
    ),
  ).toMatchObject({ outcome: 'losing' });
  expect(solve('staircase', heaps.slice(0, 40)).grundy).toBe(0);
  expect(solve('moore(2)', Array(300).fill(5)).outcome).toBe('losing');
});

// From tczajka/octal-games, SolvedGames.md and TrivialGames.md, and OEIS A002186.
test.each([
  ['kayles', 71, 12],
  ['dawsons-kayles', 53, 34],
  ['octal(0.4)', 54, 34],
  ['octal(0.15)', 1, 10],
  ['octal(4.005)', 31, 79],
  ['octal(0.156)', 3479, 349],
  ['octal(0.127)', 46578, 4],
])('%s repeats from %i with period %i', (game, preperiod, length) => {
  expect(period(game, { timeout: 600 })).toMatchObject({ status: 'proved', preperiod, period: length });
});

test('published counts and values', () => {
  expect(table('grundy', { size: 1223 }).summary.losing).toBe(42); // OEIS A036685
  expect(table('nim', { size: 11, heaps: 4 }).summary.losing).toBe(965); // OEIS A241522
  expect(table('wythoff', { size: 41, show: 'grundy' }).at([40, 40])).toBe(60); // OEIS A047708
  expect(solve('wythoff + kayles', '4 4 + 15').grundy).toBe(0); // both parts have the value 7
  expect(table('bean', { size: 100_000 }).summary.losing).toBe(3 * 100_000 - 2); // the band |x - y| <= 1
});

test('a period is unknown when the limit comes first, or no theorem applies', () => {
  expect(period('kayles', { limit: 100 })).toMatchObject({ status: 'unknown', period: null, checked: 100 });
  expect(period('grundy', { limit: 500 })).toMatchObject({ status: 'unknown', checked: 500 });
  expect(period('misere subtraction(2..2000)')).toMatchObject({
    status: 'proved',
    preperiod: 0,
    period: 2002,
  });
});

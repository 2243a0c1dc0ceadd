import { describe, expect, test } from 'vitest';
import { moves, solve } from '..';
import { usualRules } from '../game/game';
import { box, onEachHeap, solveByDefinition, text, type Moves, type Point } from '../testing/oracle';
import { theoremOf } from '../solve/theorem';
import { readGame } from './read-game';

const upTo = (most: number): number[] => Array.from({ length: Math.max(most, 0) }, (_, i) => i + 1);
const orZero = (heaps: Point): Point => (heaps.length > 0 ? heaps : [0]);
const below = (heap: number): number[] => upTo(heap).map((size) => size - 1);
const nim = onEachHeap(([x]) => below(x).map((left) => [left]));

const fibonacciNim: Moves = ([x, m]) => upTo(Math.min(x, m)).map((n) => [x - n, 2 * n]);
const wythoff =
  (k: number): Moves =>
  ([x, y]) => [
    ...nim([x, y]),
    ...below(x).flatMap((a) => below(y).flatMap((b) => (Math.abs(x - a - (y - b)) < k ? [[a, b]] : []))),
  ];
const king: Moves = ([x, y]) =>
  box(2, 2)
    .slice(1)
    .map(([a, b]) => [x - a, y - b])
    .filter((square) => Math.min(...square) >= 0);
const race = (goal: number, adds: number[]): Moves =>
  onEachHeap(([x]) => adds.filter((n) => x + n <= goal).map((n) => [x + n]));
const allBut = (...forbidden: number[]): Moves =>
  onEachHeap(([x]) => upTo(x).flatMap((n) => (forbidden.includes(n) ? [] : [[x - n]])));
const silverDollar: Moves = (coins) =>
  coins.flatMap((from, i) =>
    below(from).flatMap((to) => (coins.some((coin) => to <= coin && coin < from) ? [] : [coins.with(i, to)])),
  );
const emptyAndDivide: Moves = ([x, y]) => [
  ...upTo(x - 1).map((a) => [a, x - a]),
  ...upTo(y - 1).map((a) => [a, y - a]),
];
const greedyNim: Moves = (heaps) => {
  const largest = Math.max(...heaps);
  return below(largest).map((left) => orZero(heaps.with(heaps.indexOf(largest), left).filter(Boolean)));
};
const chomp: Moves = (rows) =>
  rows.flatMap((length, row) =>
    below(length)
      .filter((column) => row + column > 0)
      .map((column) => rows.map((each, i) => (i < row ? each : Math.min(each, column)))),
  );

const headsOf = (bits: number): Point => orZero(upTo(8).filter((place) => bits & (1 << (place - 1))));
/** The rightmost coin that is turned goes from heads to tails exactly when the row, read in binary, falls. */
const turning =
  (most: number): Moves =>
  (heads) => {
    const bits = heads.reduce((all, place) => all + ((2 ** place) >> 1), 0);
    return below(bits)
      .filter((next) => headsOf(next ^ bits).length <= most)
      .map(headsOf);
  };

/** Every list of `count` positive numbers with a total. */
const partsOf = (total: number, count: number): number[][] => {
  if (count === 0) return total === 0 ? [[]] : [];
  return upTo(total).flatMap((first) => partsOf(total - first, count - 1).map((rest) => [first, ...rest]));
};
const code = (digits: string): Moves =>
  onEachHeap(([x]) =>
    below(x + 1).flatMap((take) =>
      [0, 1, 2, 3]
        .filter((parts) => parseInt(digits[take] ?? '0', 16) & (1 << parts))
        .flatMap((parts) => partsOf(x - take, parts)),
    ),
  );

const distinct = (coins: Point): boolean => new Set(coins).size === coins.length;
const isChompBar = (rows: Point): boolean => rows[0] > 0 && rows.every((row, i) => row >= (rows[i + 1] ?? 0));
const greedyPositions = [
  [0],
  ...[1, 2, 3, 4].flatMap((heaps) => box(heaps, 4).map((p) => p.map((x) => x + 1))),
];
const rowsOfCoins = below(128).map(headsOf);

type Settled = 'always' | 'in normal play' | 'by no theorem';

describe.each<[string, Moves, Point[], Settled]>([
  ['fibonacci-nim', fibonacciNim, box(2, 36).filter(([, limit]) => limit < 6 || limit % 7 === 0), 'always'],
  ['queen', wythoff(1), box(2, 12), 'always'],
  ['wythoff(2)', wythoff(2), box(2, 16), 'always'],
  ['wythoff(3)', wythoff(3), box(2, 16), 'always'],
  ['wythoff(7)', wythoff(7), box(2, 18), 'always'],
  ['rook', nim, box(2, 7), 'always'],
  ['king', king, box(2, 8), 'always'],
  ['nimble', nim, box(3, 4), 'always'],
  ['greedy-nim', greedyNim, greedyPositions, 'always'],
  ['race(20, 1..3)', race(20, [1, 2, 3]), box(1, 21), 'always'],
  ['race(11, 2..4)', race(11, [2, 3, 4]), box(2, 12), 'in normal play'],
  ['race(20, 1, 3, 4)', race(20, [1, 3, 4]), box(1, 21), 'always'],
  ['race(70, 2, 4, 7)', race(70, [2, 4, 7]), box(1, 71), 'always'],
  ['race(30, 3..5)', race(30, [3, 4, 5]), box(1, 31), 'always'],
  [
    'silver-dollar',
    silverDollar,
    [1, 2, 3].flatMap((coins) => box(coins, 6)).filter(distinct),
    'in normal play',
  ],
  [
    'silver-dollar',
    silverDollar,
    box(4, 8).filter((p) => p[2] < p[0] && p[0] < p[3] && p[3] < p[1]),
    'in normal play',
  ],
  ['turning-turtles', turning(2), rowsOfCoins, 'in normal play'],
  ['mock-turtles', turning(3), rowsOfCoins, 'in normal play'],
  ['empty-and-divide', emptyAndDivide, box(2, 11), 'in normal play'],
  ['all-but(2, 3, 7)', allBut(2, 3, 7), box(2, 10), 'in normal play'],
  ['chomp', chomp, [1, 2, 3].flatMap((rows) => box(rows, 5)).filter(isChompBar), 'by no theorem'],
  ['hexadecimal(0.3F)', code('03F'), box(1, 10), 'by no theorem'],
  ['hexadecimal(C.9a)', code('C9A'), box(1, 8), 'by no theorem'],
  ['hexadecimal(0.[8D])', code('08D8D8D8D8D'), box(1, 10), 'by no theorem'],
  ['octal(0.6[1])', code('06111111111'), box(1, 10), 'by no theorem'],
  ['octal(0.1[032])', code('01032032032032'), box(1, 13), 'by no theorem'],
  ['octal(0.0[3])', code('0033333333'), box(1, 10), 'in normal play'],
  ['octal(4.[70])', code('470707070'), box(1, 8), 'by no theorem'],
])('%s', (game, model, positions, settled) => {
  test('has the moves of its model', () => {
    for (const position of positions) {
      expect([...moves(game, position)].sort()).toEqual([...new Set(model(position).map(text))].sort());
    }
  });

  test.each([false, true])(
    'is solved as its model is, and as its rules are when typed (misère: %s)',
    (misere) => {
      const truth = solveByDefinition(model, positions, misere);
      const hasTheorem = settled === 'always' || (settled === 'in normal play' && !misere);
      const [summand] = readGame(game).summands;
      for (const position of positions) {
        const { outcome, grundy, winningMoves } = truth(position);
        const rules = summand.rules(summand.arity === 'all' ? position.length : summand.arity).key;
        const [named, typed] = [game, rules].map((each) => solve(each, position, { misere }));
        for (const solution of [named, typed]) {
          const found = [position, solution.outcome, solution.grundy, solution.winningMoves.toSorted()];
          expect(found).toEqual([position, outcome, grundy, winningMoves]);
        }
        if (hasTheorem) expect(named.method).toBe('theorem');
      }
    },
  );
});

// In a sum, a winning move may need any value, even a higher one.
test.each<[string, Moves, Point[]]>([
  ['king', king, box(2, 5)],
  ['rook', nim, box(2, 6)],
  ['empty-and-divide', emptyAndDivide, box(2, 26)],
  ['silver-dollar', silverDollar, box(4, 7).filter(distinct)],
  ['all-but(1, 8, 9)', allBut(1, 8, 9), box(1, 40)],
  ['race(30, 2..9)', race(30, [2, 3, 4, 5, 6, 7, 8, 9]), box(1, 31)],
  ['mock-turtles', turning(3), upTo(8).map((place) => [place])],
])('the formula of %s finds the moves to each value', (game, model, positions) => {
  const truth = solveByDefinition(model, positions);
  const formula = theoremOf(readGame(game).summands[0]).grundy;
  for (const position of positions) {
    const found = below(20).flatMap((value) =>
      [...formula.movesTo(position.map(BigInt), BigInt(value))].map((next) => `${next} has ${value}`),
    );
    const expected = model(position).map((next) => `${next} has ${truth(next).grundy}`);
    expect(new Set(found)).toEqual(new Set(expected));
  }
});

test.each([[[1]], [[2, 3, 7]], [[1, 8, 9]], [[3, 6, 9]], [[2, 5, 7, 11, 12]], [[4, 13, 17, 30]]])(
  'all but %j keeps to its values long after they start to repeat',
  (forbidden) => {
    const values: number[] = [];
    for (const heap of below(900)) {
      const reached = new Set(values.filter((_, left) => !forbidden.includes(heap - left)));
      values.push(below(heap + 1).find((value) => !reached.has(value)));
    }
    const formula = readGame(`all-but(${forbidden.join(', ')})`).summands[0].theorem.grundy;
    expect(values.map((_, heap) => Number(formula.value([BigInt(heap)])))).toEqual(values);
  },
);

test.each([false, true])('chocolate is solved as its model is (misère: %s)', (misere) => {
  const breaks: Moves = (sides) =>
    below(sides.length / 2).flatMap((piece) => {
      const [x, y] = sides.slice(2 * piece);
      const across = upTo(x - 1).map((a) => [a, y, x - a, y]);
      const down = upTo(y - 1).map((a) => [x, a, x, y - a]);
      return [...across, ...down].map((left) => sides.toSpliced(2 * piece, 2, ...left));
    });
  const positions = [...box(2, 4), ...box(4, 3)];
  const truth = solveByDefinition(breaks, positions, misere);
  const inPieces = (sides: string): string => sides.match(/\d+ \d+/g).join(' + ');
  const rules = usualRules(readGame('chocolate').summands[0]).key;
  for (const position of positions) {
    const { outcome, grundy, winningMoves } = truth(position);
    for (const game of ['chocolate', rules]) {
      const found = solve(game, inPieces(text(position)), { misere });
      const expected = [outcome, grundy, winningMoves.map(inPieces).sort()];
      expect([found.outcome, found.grundy, found.winningMoves.toSorted()]).toEqual(expected);
    }
  }
});

test('the theorems are exact at 10^18', () => {
  // F(87) = 679891637638612258.
  expect(solve('fibonacci-nim', '679891637638612258').outcome).toBe('losing');
  expect(solve('fibonacci-nim', '679891637638612258+4').winningMoves).toEqual([
    '679891637638612261 2',
    '679891637638612258 8',
  ]);
  // The square root of 2 is 1.414213562373095048 8...
  expect(solve('wythoff(2)', '1414213562373095048 3414213562373095048').outcome).toBe('losing');
  expect(solve('wythoff(2)', '1414213562373095049 3414213562373095048').outcome).toBe('winning');
  expect(solve('silver-dollar', '10^18 3 10^18+8 9').grundy).toBe(7 ^ 5);
  expect(solve('mock-turtles', '2^60+1').grundy).toBe(String(2n ** 61n));
  expect(solve('turning-turtles', '5 2^60').winningMoves).toEqual(['0']);
  expect(solve('empty-and-divide', '2^60 1').grundy).toBe(60);
  expect(solve('greedy-nim', '10^18+1 10^18 7').winningMoves).toEqual([`${10n ** 18n} ${10n ** 18n} 7`]);
  expect(solve('race(10^18, 1..10)', '0').winningMoves).toEqual(['1']);
  // Taking 1, 3 or 4 loses at 0 and 2 mod 7, and 10^18 = 1 mod 7.
  expect(solve('race(10^18, 1, 3, 4)', '0').winningMoves).toEqual(['1']);
  expect(solve('chocolate', '10^18+1 3 + 2 2')).toMatchObject({ outcome: 'winning', grundy: 1 });
  // All but 1 has the values 0 0 1 1 2 2 ...
  expect(solve('all-but(1)', '10^18+1').grundy).toBe(String(5n * 10n ** 17n));
});

test.each([
  ['chomp', '2 3'],
  ['chomp', '0 0'],
  ['silver-dollar', '4 7 4'],
  ['race(100, 1..10)', '101'],
  ['mock-turtles', '3 3'],
])('%s has no position %s', (game, position) => {
  expect(() => solve(game, position)).toThrow(expect.objectContaining({ code: 'bad-position' }));
});

test.each([
  'race',
  'race(100)',
  'race(1..10, 100)',
  'race(100, 0..3)',
  'all-but',
  'all-but(0)',
  'wythoff(0)',
  'wythoff(3, 5)',
  'hexadecimal(0.3G)',
  'hexadecimal(1.3)',
  'octal(0.[])',
  'octal(0.[1]2)',
])('%s is refused', (game) => {
  expect(() => readGame(game)).toThrow(expect.objectContaining({ code: 'syntax' }));
});

test.each(['0.38', '0.3F', '0.[9]'])('octal refuses %s, and gives the name that reads it', (digits) => {
  expect(() => readGame(`octal(${digits})`)).toThrow(`hexadecimal(${digits})`);
  expect(readGame(`hexadecimal(${digits})`).text).toBe(`hexadecimal(${digits})`);
});

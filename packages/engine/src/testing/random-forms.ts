/** Random games with counters, tuples that split, copies, `any` and coins, each as text and as a plain function. */
import fc from 'fast-check';
import { onEachHeap, text, type Point } from './oracle';

/** A position, part by part. */
export type Parts = readonly Point[];

export interface FormGame {
  readonly text: string;
  /** Small enough to be solved from the definitions. */
  readonly starts: fc.Arbitrary<Parts>;
  readonly moves: (position: Parts) => Parts[];
  /** For each part, whether the order of its heaps is of no account. The last entry serves any further parts. */
  readonly unordered: readonly boolean[];
}

/** A rule, and the parts that it may leave in the place of one. */
type Rule = readonly [text: string, leaves: (heaps: Point) => Parts[]];

const upTo = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(to - from + 1, 0) }, (_, i) => from + i);
const divisors = (x: number): number[] => upTo(2, x).filter((n) => x % n === 0);
const repeated = <T>(count: number, item: T): T[] => upTo(1, count).map(() => item);
const heapsUpTo = (most: number, least: number, longest: number): fc.Arbitrary<number[]> =>
  fc.array(fc.nat(most), { minLength: least, maxLength: longest });
const someOf = (rules: readonly Rule[]): fc.Arbitrary<Rule[]> =>
  fc.shuffledSubarray([...rules], { minLength: 1, maxLength: 3 });
const textOf = (rules: readonly Rule[]): string => rules.map(([line]) => line).join('; ');
const leavesOf = (rules: readonly Rule[], heaps: Point): Parts[] =>
  rules.flatMap(([, leaves]) => leaves(heaps));

/** The same for positions that differ only in an order that does not matter. */
export function keyOf({ unordered }: FormGame, position: Parts): string {
  const isUnordered = (part: number): boolean => unordered[Math.min(part, unordered.length - 1)];
  return position
    .map((heaps, part) => text(isUnordered(part) ? heaps.toSorted((a, b) => a - b) : heaps))
    .join(' + ');
}

/** Each part is a game of its own, and what a move leaves takes its place. */
function onEachPart(rules: readonly Rule[], exists: (heaps: Point) => boolean): FormGame['moves'] {
  return (position) =>
    position.flatMap((heaps, part) =>
      leavesOf(rules, heaps)
        .filter((left) => left.every(exists))
        .map((left) => position.toSpliced(part, 1, ...left)),
    );
}

type Where = readonly [text: string, exists: (heaps: Point) => boolean];
const ANYWHERE: Where = ['', () => true];

function partwise(
  rules: readonly Rule[],
  ending: string,
  [where, exists]: Where,
  part: fc.Arbitrary<Point>,
  mostParts: number,
): FormGame {
  return {
    text: textOf(rules) + ending + where,
    starts: fc.array(part.filter(exists), { minLength: 1, maxLength: mostParts }),
    moves: onEachPart(rules, exists),
    unordered: [false],
  };
}

const COUNTER_RULES: readonly Rule[] = [
  ['(x, m) -> (x - n, 2n) if n <= m', ([x, m]) => upTo(1, Math.min(x, m)).map((n) => [[x - n, 2 * n]])],
  [
    '(x, m) -> (x - n, n) if n <= 3 and n != m',
    ([x, m]) => upTo(1, Math.min(x, 3)).flatMap((n) => (n === m ? [] : [[[x - n, n]]])),
  ],
  ['(x, m) -> (x, m - 1) if x > 0', ([x, m]) => (x > 0 && m > 0 ? [[[x, m - 1]]] : [])],
  [
    '(x, m) -> (x - n, m) if n divides m',
    ([x, m]) => upTo(1, Math.min(x, m)).flatMap((n) => (m % n === 0 ? [[[x - n, m]]] : [])),
  ],
  // Play can cycle with this one.
  ['(x, m) -> (x, 3 - m) if x = 4', ([x, m]) => (x === 4 && m <= 3 ? [[[x, 3 - m]]] : [])],
];

const SYMMETRIC_COUNTER: Rule = [
  'let d = x - y; symmetric (x, y, m) -> (x - n, y, n + 1) if n <= m and n != d',
  ([x, y, m]) => [
    ...upTo(1, Math.min(x, m)).flatMap((n) => (n === x - y ? [] : [[[x - n, y, n + 1]]])),
    ...upTo(1, Math.min(y, m)).flatMap((n) => (n === y - x ? [] : [[[x, y - n, n + 1]]])),
  ],
];

const notThree = fc.constantFrom<Where>(ANYWHERE, ANYWHERE, ['; where x != 3', ([x]) => x !== 3]);

export const counterGames: fc.Arbitrary<FormGame> = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(someOf(COUNTER_RULES), notThree)
      .map(([rules, where]) => partwise(rules, '; counter m = x - 1', where, heapsUpTo(7, 2, 2), 1)),
  },
  {
    weight: 1,
    arbitrary: fc.constant(partwise([SYMMETRIC_COUNTER], '; counter m', ANYWHERE, heapsUpTo(5, 3, 3), 1)),
  },
);

const TUPLE_SPLITS: readonly Rule[] = [
  [
    'symmetric (x, y) -> (a, y) + (x - a, y) if a < x',
    ([x, y]) => [
      ...upTo(1, x - 1).map((a) => [
        [a, y],
        [x - a, y],
      ]),
      ...upTo(1, y - 1).map((a) => [
        [x, a],
        [x, y - a],
      ]),
    ],
  ],
  [
    '(x, y) -> (a, y - 1) + (x - a - 1, 0) if a >= 0',
    ([x, y]) =>
      upTo(0, y > 0 ? x - 1 : -1).map((a) => [
        [a, y - 1],
        [x - a - 1, 0],
      ]),
  ],
  [
    '(x, y) -> n copies of (x / n, y) if n > 1 and n divides x',
    ([x, y]) => divisors(x).map((n) => repeated(n, [x / n, y])),
  ],
];
const TUPLE_MOVES: readonly Rule[] = [
  ['(x, y) -> (x - 1, y - 1)', ([x, y]) => (x > 0 && y > 0 ? [[[x - 1, y - 1]]] : [])],
  ['(x, y) -> (x, y - n) if 2n <= y', ([x, y]) => upTo(1, y / 2).map((n) => [[x, y - n]])],
];

/** Some have copies, a `where` line or a counter too. */
export const tupleGames: fc.Arbitrary<FormGame> = fc
  .tuple(
    fc.subarray([...TUPLE_SPLITS], { minLength: 1, maxLength: 2 }),
    fc.subarray([...TUPLE_MOVES], { maxLength: 1 }),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([splits, others, wantsCounter, hasWhere]) => {
    const rules = [...splits, ...others];
    const counter = wantsCounter && !textOf(rules).includes('symmetric') ? '; counter y' : '';
    const where: Where = hasWhere ? ['; where x + y != 2', ([x, y]) => x + y !== 2] : ANYWHERE;
    const game = partwise(rules, counter, where, heapsUpTo(4, 2, 2), 2);
    return { ...game, starts: game.starts.filter((parts) => parts.flat().reduce((a, b) => a + b) <= 6) };
  });

const COPIES_RULES: readonly Rule[] = [
  [
    'x -> n copies of (x / n) if n > 1 and n divides x',
    ([x]) => divisors(x).map((n) => [repeated(n, x / n)]),
  ],
  [
    'x -> (x mod 3) + (x / 3) copies of (2) if x > 2',
    ([x]) => (x > 2 ? [[[x % 3, ...repeated(Math.floor(x / 3), 2)]]] : []),
  ],
  [
    'x -> n copies of (x - 3) if 0 <= n <= 2',
    ([x]) => (x >= 3 ? upTo(0, 2).map((n) => [repeated(n, x - 3)]) : []),
  ],
];
const TAKE_TWO: Rule = ['x -> (x - 2)', ([x]) => (x >= 2 ? [[[x - 2]]] : [])];

export const copiesGames: fc.Arbitrary<FormGame> = fc
  .tuple(someOf(COPIES_RULES), fc.boolean())
  .map(([splits, takes]) => {
    const afterSplit = (heaps: Point): Point[] =>
      heaps.flatMap((heap, i) =>
        leavesOf(splits, [heap]).map(([left]) => heaps.toSpliced(i, 1, ...left.filter(Boolean))),
      );
    const afterTake = onEachHeap((heap) => leavesOf(takes ? [TAKE_TWO] : [], heap).flat());
    return {
      text: textOf(takes ? [...splits, TAKE_TWO] : splits),
      starts: heapsUpTo(6, 1, 2).map((heaps) => [heaps]),
      moves: ([heaps]) =>
        [...afterSplit(heaps), ...afterTake(heaps)].map((next) => [next.length > 0 ? next : [0]]),
      unordered: [false],
    };
  });

/** Each way to pick a heap, with the others. */
const picks = (heaps: Point): [number, Point][] => heaps.map((heap, i) => [heap, heaps.toSpliced(i, 1)]);
const anyOne =
  (leaves: (x: number, all: Point) => Point[]): Rule[1] =>
  (heaps) =>
    picks(heaps).flatMap(([x, rest]) => leaves(x, heaps).map((left) => [[...rest, ...left]]));
const anyTwo =
  (leaves: (x: number, y: number) => Point[]): Rule[1] =>
  (heaps) =>
    picks(heaps).flatMap(([x, others]) =>
      picks(others).flatMap(([y, rest]) => leaves(x, y).map((left) => [[...rest, ...left]])),
    );

const ANY_RULES: readonly Rule[] = [
  ['any x -> x - 1', anyOne((x) => [[x - 1]])],
  [
    'any x -> x - n if x = largest',
    anyOne((x, all) => upTo(1, x === Math.max(...all) ? x : 0).map((n) => [x - n])),
  ],
  ['any x -> x - count', anyOne((x, all) => (x >= all.length ? [[x - all.length]] : []))],
  [
    'any x -> x - smallest if total > 3',
    anyOne((x, all) => (all.reduce((a, b) => a + b) > 3 ? [[x - Math.min(...all)]] : [])),
  ],
  // With the rule that merges, play can cycle.
  ['any x -> (a) + (x - a) if 2a < x', anyOne((x) => upTo(1, (x - 1) / 2).map((a) => [a, x - a]))],
  ['any x -> 2 copies of (x / 2 - 1)', anyOne((x) => (x >= 2 ? [repeated(2, (x >> 1) - 1)] : []))],
  ['any (x, y) -> x + y', anyTwo((x, y) => [[x + y]])],
  ['any (x, y) -> (x - n, y - n)', anyTwo((x, y) => upTo(1, Math.min(x, y)).map((n) => [x - n, y - n]))],
  ['any (x, y) -> (x - 2, y + 1) if x > y', anyTwo((x, y) => (x > y && x >= 2 ? [[x - 2, y + 1]] : []))],
];

export const pickingGames: fc.Arbitrary<FormGame> = someOf(ANY_RULES).map((rules) => ({
  text: textOf(rules),
  starts: heapsUpTo(4, 1, 3)
    .map((heaps) => heaps.filter(Boolean))
    .map((heaps) => [heaps.length > 0 ? heaps : [0]]),
  moves: ([heaps]) =>
    leavesOf(rules, heaps.filter(Boolean)).map(([next]) => [next.some(Boolean) ? next.filter(Boolean) : [0]]),
  unordered: [true],
}));

const COIN_RULES: readonly Rule[] = [
  ['x -> a if 0 <= a < x', ([x]) => upTo(0, x - 1).map((a) => [[a]])],
  ['x -> x - n if n in {1, 3}', ([x]) => [1, 3].flatMap((n) => (n <= x ? [[[x - n]]] : []))],
  ['x -> (a) + (b) if a < b', ([x]) => upTo(2, x - 1).flatMap((b) => upTo(1, b - 1).map((a) => [[a, b]]))],
  ['x -> (x - 1) + (x - 2) if x > 2', ([x]) => (x > 2 ? [[[x - 1, x - 2]]] : [])],
];

/** As a row of bits, in which a turn is an exclusive or. */
function turning(heads: Point, places: Point): Point {
  const row = [...heads, ...places].reduce((bits, place) => bits ^ (1 << place), 0);
  const left = upTo(1, 30).filter((place) => row & (1 << place));
  return left.length > 0 ? left : [0];
}

export const coinGames: fc.Arbitrary<FormGame> = someOf(COIN_RULES).map((rules) => ({
  text: `coins; ${textOf(rules)}`,
  starts: fc.subarray(upTo(1, 6)).map((heads) => [turning(heads, [])]),
  moves: ([heads]) =>
    heads
      .filter(Boolean)
      .flatMap((head) => leavesOf(rules, [head]).map(([places]) => [turning(heads, [head, ...places])])),
  unordered: [false],
}));

const oneOfSum = fc.oneof(counterGames, copiesGames, pickingGames, coinGames);

export const writtenSums: fc.Arbitrary<FormGame> = fc.tuple(oneOfSum, oneOfSum).map((games) => ({
  text: games.map((game) => `[${game.text}]`).join(' + '),
  starts: fc
    .tuple(...games.map(({ starts }) => starts))
    .map((positions) => positions.flat())
    .filter((parts) => parts.flat().reduce((a, b) => a + b) <= 13),
  moves: (position) =>
    games.flatMap((game, part) => game.moves([position[part]]).map(([next]) => position.with(part, next))),
  unordered: games.map(({ unordered }) => unordered[0]),
}));

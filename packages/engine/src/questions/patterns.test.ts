import { say } from '@bean-game/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { discover, period, prove, solve } from '..';
import { readClaim } from '../notation/read-claim';
import { range } from '../support/integers';
import { valueOf } from '../terms/evaluate';
import { box, solveByDefinition, text, type Moves, type Point } from '../testing/oracle';
import { guardedGames, SEED } from '../testing/random-games';

/** A verdict must not depend on how busy the machine is. */
const PATIENT = { timeout: 600 };
const WYTHOFF = 'symmetric (x, y) -> (x - n, y); (x, y) -> (x - n, y - n)';
const GOLDEN = 'min(x, y) = floor(phi * |x - y|)';
const FIBONACCI_NIM = '(x, y) -> (x - n, 2n) if n <= y';
const LASKER = 'x -> x - n; x -> (a) + (x - a) if a < x';

const upTo = (most: number) => range(Math.max(most, 0)).map((i) => i + 1);
const total = (point: Point) => point.reduce((a, b) => a + b);
const inOrder = (heaps: number, side: number) => box(heaps, side).sort((a, b) => total(a) - total(b));
const takes =
  (allows: (take: number, heap: number) => boolean): Moves =>
  ([x]) =>
    upTo(x).flatMap((n) => (allows(n, x) ? [[x - n]] : []));
const wythoffMoves: Moves = ([x, y]) => [
  ...upTo(x).map((n) => [x - n, y]),
  ...upTo(y).map((n) => [x, y - n]),
  ...upTo(Math.min(x, y)).map((n) => [x - n, y - n]),
];
const formulaOf = (written: string, names: string[]) => {
  const { value } = readClaim(`grundy = ${written}`, names);
  return (point: Point) => Number(valueOf(value, point.map(BigInt)));
};

/** The values of one heap, given the parts that each of its moves leaves. */
function valuesByMex(length: number, moves: (heap: number) => number[][]): number[] {
  const values: number[] = [];
  for (const heap of range(length)) {
    const reached = new Set(moves(heap).map((parts) => parts.reduce((sum, part) => sum ^ values[part], 0)));
    values.push(range(reached.size + 1).find((value) => !reached.has(value))!);
  }
  return values;
}

const splitsOf = (heap: number) => upTo(heap - 1).map((a) => [a, heap - a]);
const laskerMoves = (x: number) => [...range(x).map((left) => [left]), ...splitsOf(x)];
const kaylesMoves = (x: number) =>
  [1, 2].flatMap((take) => (take > x ? [] : [[x - take], ...splitsOf(x - take)]));

describe('conjectures', () => {
  test.each(['subtraction(1, 2, 999999)', 'x -> x - n if n <= 2; x -> x - n^9 if n = 3'])(
    'none is made of %s, whose last rule no table meets',
    (game) => {
      expect(discover(game, { memory: 2, ...PATIENT })).toMatchObject({ status: 'unknown', losing: null });
    },
  );

  test('one survives where the tables see every rule', () => {
    expect(discover('x -> x - 3^n if n >= 0', PATIENT)).toMatchObject({
      status: 'conjectured',
      losing: 'x mod 2 = 0',
    });
  });
});

describe('one wide range of takes', () => {
  test.each([
    [1, 130, false],
    [1, 130, true],
    [7, 125, false],
    [7, 125, true],
  ])('%i to %i, misère %s', (least, most, misere) => {
    const game = `subtraction(${least}..${most})`;
    const points = box(1, 420);
    const truth = solveByDefinition(
      takes((n) => n >= least && n <= most),
      points,
      misere,
    );
    const losers = points.filter((point) => truth(point).outcome === 'losing');
    const { losing, first, grundy } = discover(game, { misere, show: misere ? 'outcome' : 'grundy' });
    expect(points.filter((point) => formulaOf(`(${losing}) ? 1 : 0`, ['x'])(point))).toEqual(losers);
    expect(first.slice(0, losers.length)).toEqual(losers.slice(0, 20).map(text));
    expect(prove(game, losing!, { misere }).status).toBe('proved');
    if (!misere)
      expect(points.map(formulaOf(grundy!, ['x']))).toEqual(points.map((point) => truth(point).grundy));
  });

  test.each([
    ['x mod 595794 < 3141', null],
    ['(x + 1) mod 595794 >= 1 and (x + 1) mod 595794 <= 3141', null],
    ['x mod 595794 <= 3141', '3141'],
    ['x < 3141', '595794'],
    ['x mod 595794 < 3141 or x = 10^15', '1000000000000000'],
    ['grundy = (x mod 595794) / 3141', null],
    ['grundy = (x mod 595794) / 3141 + (x = 10^15 ? 1 : 0)', '1000000000000000'],
  ])('3141 to 592653: %s', (claim, counterexample) => {
    const status = counterexample ? 'refuted' : 'proved';
    expect(prove('subtraction(3141..592653)', claim, PATIENT)).toMatchObject({ status, counterexample });
  });
});

describe('Grundy formulas', () => {
  test.each([
    [LASKER, laskerMoves],
    ['kayles', kaylesMoves],
    ['x -> x - n if n not in {2, 3, 7}', (x) => takes((n) => ![2, 3, 7].includes(n))([x])],
    ['x -> x - 2^n if n >= 0', (x) => takes((n) => (n & (n - 1)) === 0)([x])],
  ])(
    '%s has one, and each mutant of it is refuted',
    (game, moves) => {
      const values = valuesByMex(260, moves);
      const { grundy } = discover(game, { show: 'grundy', ...PATIENT });
      expect(box(1, 260).map(formulaOf(grundy!, ['x']))).toEqual(values);
      expect(prove(game, `grundy = ${grundy}`, PATIENT).status).toBe('proved');
      for (const [heap, change] of [
        ['5', '1'],
        ['1000000000003', '-1'],
      ]) {
        const mutant = `grundy = (${grundy}) + (x = ${heap} ? ${change} : 0)`;
        expect(prove(game, mutant, PATIENT)).toMatchObject({ status: 'refuted', counterexample: heap });
      }
    },
    120_000,
  );

  test('those of random games are right, and far mutants are refuted', () => {
    let proved = 0;
    const games = fc.oneof(guardedGames(1, true), guardedGames(2, true));
    fc.assert(
      fc.property(games, fc.constantFrom(1, -1), (game, change) => {
        const points = box(game.heaps, game.heaps === 1 ? 80 : 12);
        if (!points.every(game.exists)) return;
        const { grundy } = discover(game.text, { show: 'grundy', memory: 2, ...PATIENT });
        if (!grundy) return;
        proved++;
        const truth = solveByDefinition(game.moves, points);
        expect(points.map(formulaOf(grundy, ['x', 'y']))).toEqual(points.map((point) => truth(point).grundy));
        const [place, far] = game.heaps === 1 ? ['x = 10^6', '1000000'] : ['x = 10^6 and y = 3', '1000000 3'];
        const mutant = `grundy = (${grundy}) + (${place} ? ${change} : 0)`;
        expect(prove(game.text, mutant, PATIENT).counterexample).toBe(far);
      }),
      { ...SEED, numRuns: 16 },
    );
    expect(proved).toBeGreaterThan(3);
  }, 120_000);

  test('a count of ones may be guarded from negative numbers', () => {
    // Mock Turtles: the values are the numbers with an odd count of ones, in order.
    const claim = 'grundy = x = 0 ? 0 : 2x - 1 - (popcount(x - 1) mod 2)';
    expect(prove('mock-turtles', claim, PATIENT).status).toBe('proved');
  });

  test('one proves the losing heaps of a game that splits and has no period', () => {
    expect(prove(LASKER, 'x = 0', PATIENT).status).toBe('proved');
    expect(prove(LASKER, 'x <= 1', PATIENT).counterexample).toBe('1');
  });

  test('a search for a period points to one where the values rise', () => {
    const pointer = { status: 'unknown', reason: say('patterns.risesSteadily') };
    expect(period('x -> x - n if n != 1', PATIENT)).toMatchObject(pointer);
    expect(period(LASKER, { limit: 50, ...PATIENT })).toMatchObject({ ...pointer, checked: 50 });
    expect(period('x -> x - 2^n if n >= 0', { memory: 1, ...PATIENT }).reason).not.toBe(pointer.reason);
  });

  test('a refutation gives the true value', () => {
    const { reason } = prove('x -> x - n if n <= 5', 'grundy = x = 10^12 ? 2 : x mod 6', PATIENT);
    expect(reason).toBe(say('patterns.grundyWrong', { position: [[10n ** 12n]], value: 4n, claimed: 2n }));
  });

  test('none is proved where play may never end, or under misère play', () => {
    const far = 'x -> x - 1 if x != 10^12; x -> x + 1 if x = 10^12';
    expect(prove(far, 'grundy = x mod 2', { memory: 1, ...PATIENT }).status).toBe('unknown');
    expect(discover('x -> x - 1; x -> x', { show: 'grundy', memory: 1, ...PATIENT }).grundy).toBeNull();
    expect(() => prove('misere nim', 'grundy = x xor y')).toThrow(say('patterns.misereHasNoGrundy'));
  });

  test('a proved formula answers a sum at any size', () => {
    // Lasker's theorem: the values of 4k + 3 and 4k + 4 are swapped, and every other heap is its own value.
    const lasker = (x: bigint) => (x > 0n && x % 4n === 0n ? x - 1n : x + (x % 4n) / 3n);
    const valueOfSum = (position: string) => {
      const [heaps, nim] = position.split(' + ');
      return heaps.split(' ').reduce((sum, heap) => sum ^ lasker(BigInt(heap)), BigInt(nim));
    };
    const position = '1000000000000000000 999999999999999999 7 + 12';
    const { grundy, winningMoves, method } = solve(`[${LASKER}] + nim`, position, PATIENT);
    expect([method, BigInt(grundy!)]).toEqual(['proof', valueOfSum(position)]);
    expect(new Set(winningMoves.map(valueOfSum))).toEqual(new Set([0n]));
  });
});

describe('Fibonacci base', () => {
  const fibonacciNimMoves: Moves = ([x, y]) => upTo(Math.min(x, y)).map((n) => [x - n, 2 * n]);

  test.each([
    [WYTHOFF, wythoffMoves, false],
    [WYTHOFF, wythoffMoves, true],
    [FIBONACCI_NIM, fibonacciNimMoves, false],
  ])(
    '%s is discovered',
    (game, moves, misere) => {
      const points = inOrder(2, 48).filter((point) => total(point) < 48);
      const truth = solveByDefinition(moves, points, misere);
      const { status, first, losing, automaton } = discover(game, { misere, ...PATIENT });
      expect(status).toBe('proved');
      expect(first).toHaveLength(20);
      const losers = points.filter((point) => truth(point).outcome === 'losing').slice(0, 20);
      expect(first.slice(0, losers.length)).toEqual(losers.map(text));
      if (losing) expect(prove(game, losing, { misere, ...PATIENT }).status).toBe('proved');
      else expect(automaton?.base).toBe('fibonacci');
    },
    60_000,
  );

  test('typed rules agree with the theorem at 10^18', () => {
    for (const position of ['161803398874989594 261803398874989662', '10^18 10^17', '10^18 10^18+5']) {
      const { outcome, winningMoves } = solve('wythoff', position);
      const typed = solve(WYTHOFF, position, PATIENT);
      expect(typed).toMatchObject({ outcome, method: 'proof' });
      expect(typed.winningMoves.toSorted()).toEqual(winningMoves.toSorted());
    }
  });

  test.each([
    [`${GOLDEN} + 1`, '0 0'],
    [`${GOLDEN} and x <= y`, '2 1'],
    [`${GOLDEN} and |x - y| != 10^6`, '1618033 2618033'],
    [`${GOLDEN} or x = 10^12 and y = 7`, '1000000000000 7'],
    ['min(x, y) = floor(phi * k) and |x - y| = k and k < 1000 for some k', '1618 2618'],
    [`${GOLDEN} + (x + y > 10^6 ? 1 : 0)`, '381967 618035'],
  ])('%s is refuted', (claim, counterexample) => {
    expect(prove(WYTHOFF, claim, PATIENT)).toMatchObject({ status: 'refuted', counterexample });
  });
});

describe('what was proved is shown', () => {
  test('powers of two, past any table', () => {
    const { losing, first } = discover('x -> x - n if 2n <= x', PATIENT);
    expect(losing).toBe('x = 2^k - 1 for some k');
    expect(first).toEqual(range(20).map((k) => String(2 ** k - 1)));
  });

  test.each([
    ['misere; x -> x - n if 2n <= x', 'x = 3 * 2^k - 1 for some k'],
    ['x -> x - n if 2n < x', 'x = 0 or x = 2^k for some k'],
    ['x -> x - n if 4n <= 3x', '3 * x = 4^k - 1 for some k'],
  ])('%s loses when %s', (game, claim) => {
    expect(discover(game, PATIENT).losing).toBe(claim);
    expect(prove(game, claim, PATIENT).status).toBe('proved');
  });

  test('the lowest bit', () => {
    expect(discover('(x, m) -> (x - n, n) if n <= m', PATIENT).losing).toContain('lowbit(x)');
  });

  test('words, where they fit', () => {
    // An odd heap has no move and an even one is halved, so the zeros at the end are the moves that are left.
    const { reason } = discover('x -> x / 2 if x mod 2 = 0 and x > 0', PATIENT);
    expect(reason).toContain(say('patterns.endsInZeros', { base: 'binary', isOdd: false, withZero: true }));
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGame } from '../catalogue/read-game';
import { begin } from '../questions/ask';
import { solve } from '../questions/solve';
import { table } from '../questions/table';
import { findGrowth } from '../solve/growth';
import { packHeaps, unpackHeaps } from '../solve/search/packed-heaps';
import { Cache } from '../support/cache';
import { BeanGameError, messageOfError } from '../support/errors';
import { range } from '../support/integers';
import { attempt, drain, SLICE, stepsSoFar } from '../support/work';
import { anyGames, SEED } from '../testing/random-games';

/** Runs a question for at most some pauses. Its clock goes by steps, at a slice a millisecond. */
function run(question, request, mostPauses = Infinity) {
  const start = stepsSoFar();
  const slices = () => (stepsSoFar() - start) / SLICE;
  const work = begin(question, request, new Cache(1e8), () => slices() / 1000);
  const result = { answer: undefined, refusal: undefined, slices: 0, longestTurn: 0 };
  for (let pauses = 0; pauses < mostPauses && !result.answer && !result.refusal; pauses++) {
    try {
      const step = work.next();
      if (step.done) result.answer = step.value;
    } catch (error) {
      if (!(error instanceof BeanGameError)) throw error;
      result.refusal = { code: error.code, ...messageOfError(error) };
    }
    result.longestTurn = Math.max(result.longestTurn, slices() - result.slices);
    result.slices = slices();
  }
  work.return(undefined);
  return result;
}

describe('endless growth', () => {
  test.each([
    ['bean(1, 2)', '3 3'],
    ['x -> x + 1', '3'],
    ['x -> x - 1; x -> x + 2 if x >= 1000', '2000'],
    ['x -> 2x; x -> 3x', '1'],
    ['(x, y) -> (x + y, y); (x, y) -> (x - 1, y)', '1 2'],
    ['x -> (x + 1) + (1) if x > 0', '3'],
    ['nim + bean(1, 2)', '5 + 3 3'],
  ])('%s at %s is refused at once', (game, position) => {
    const { refusal } = run(solve, { game, position }, 40);
    expect(refusal).toMatchObject({ code: 'limit-memory', id: 'solve.growsForEver' });
  });

  test('so is a table, and the refusal shows the growth', () => {
    const { refusal } = run(table, { game: 'bean(1, 2)', size: 4 }, 40);
    expect(refusal.values).toEqual({ from: [[3n, 3n]], to: [[4n, 4n]] });
  });

  const growthOf = (game, heaps) => {
    const ruleset = readGame(game).summands[0].rules(heaps.length);
    return drain(attempt(findGrowth(ruleset, [heaps.map(BigInt)]), SLICE));
  };

  test.each([
    ['x -> x + 1 if x < 10^6', [3]],
    ['x -> x + 1 if x != 10^6', [3]],
    ['x -> x + 1 if x mod 5000 != 0', [3]],
    ['x -> x + 1 + 0 * (1 / (x - 5000))', [3]],
    ['x -> x + 1; where x < 10^6', [3]],
    ['x -> x + 1 if x > 100; x -> x - 1', [100]],
    ['(x, y) -> (x + 1, y) if x < y', [0, 9000]],
    ['(x, y) -> (x + 2, y - 1)', [0, 9000]],
    ['(x, y) -> (y, y)', [1, 2]],
    ['x -> 2x', [0]],
    ['bean(1, 2)', [0, 0]],
  ])('%s from %j has an end', (game, heaps) => {
    expect(growthOf(game, heaps)).toBeUndefined();
  });

  test('is not found in random games that reach finitely many positions', () => {
    fc.assert(
      fc.property(anyGames, fc.array(fc.nat(12), { minLength: 3, maxLength: 3 }), (game, sizes) => {
        const position = sizes.slice(0, game.heaps);
        fc.pre(game.exists(position));
        expect(growthOf(game.text, position)).toBeUndefined();
      }),
      { ...SEED, numRuns: 60 },
    );
  });

  test('growth up to a ceiling is answered, however slowly', () => {
    const { answer } = run(solve, { game: 'x -> x + 1 if x < 100000', position: '3' });
    expect(answer).toMatchObject({ outcome: 'winning', winningMoves: ['4'] });
  });
});

describe('the planner weighs time', () => {
  test.each(['10^8', '10^10', '10^18'])('x -> x - 2n at %s is proved, and not tabulated', (position) => {
    const { answer } = run(solve, { game: 'x -> x - 2n', position }, 300);
    expect(answer).toMatchObject({ outcome: 'winning', winningMoves: ['0'], method: 'proof' });
  });
});

describe('costly arithmetic pauses', () => {
  const heaps = (count, size) => range(count).map(size).join(' ');
  /** One test of a number of 1,000 digits for a prime. */
  const ONE_TEST = 80;

  test.each([
    ['x -> x - n if prime(x - n)', '10^999', ONE_TEST],
    ['x -> x - n if prime(10^999 - n - x)', '1000', 2 * ONE_TEST],
    ['(x, y) -> (x - n, y) if prime(2000000000 + n + y)', '200000 3', ONE_TEST],
    ['x -> x - n if isqrt(x - n)^2 = x - n + 3', '10^999', 4],
  ])('%s at %s', (game, position, mostSlices) => {
    const { slices, longestTurn } = run(solve, { game, position }, 8);
    expect(slices).toBeGreaterThan(4);
    expect(longestTurn).toBeLessThan(mostSlices);
  });

  test('a time limit stops it', () => {
    const request = { game: 'x -> x - n if prime(x - n)', position: '10^999', timeout: 0.1 };
    expect(run(solve, request, 10).refusal.code).toBe('limit-time');
  });

  test('a position is checked against the where line a heap at a time', () => {
    const game = 'x -> x - 1; where not prime(x)';
    // A square has no small factor to show that it is composite.
    const { slices, longestTurn } = run(
      solve,
      { game, position: heaps(40, () => (2n ** 521n - 1n) ** 2n) },
      4,
    );
    expect(slices).toBeGreaterThan(1);
    expect(longestTurn).toBeLessThan(ONE_TEST);
  });

  test('a move in a long row of coins counts for its length', () => {
    const request = {
      game: 'coins; x -> a if 0 <= a < x',
      position: heaps(20_000, (i) => i + 1),
      misere: true,
    };
    const { slices, longestTurn } = run(solve, request, 10);
    expect(slices).toBeGreaterThan(10);
    expect(longestTurn).toBeLessThan(10);
  });

  test("Moore's game of many long heaps is answered in a few slices", () => {
    // Every column has 2,001 ones, so one heap must be emptied to leave a multiple of 4.
    const { answer, slices } = run(solve, {
      game: 'moore(3)',
      position: heaps(2001, () => 2n ** 1000n - 1n),
    });
    expect(answer.winningMoves[0].split(' ').filter((heap) => heap === '0')).toHaveLength(1);
    expect(slices).toBeLessThan(100);
  });
});

describe('a size that is said to fit', () => {
  const offered = ({ values }) => values.cure?.values?.largest ?? (values.most && values.most - 1);
  const LIMITS = { memory: 1, timeout: 1000 };

  test.each([
    ['bean(3, 1)', '# 1', { show: 'grundy' }],
    [
      'symmetric (x, y) -> (x - n, y); (x, y) -> (x - n, y - n); symmetric (x, y) -> (x - n, y - n - 1)',
      '# #',
      {},
    ],
    ['symmetric (x, y) -> (x - n, y); (x, y) -> (x - n, y - n)', '# #', { show: 'grundy' }],
    ['symmetric (x, y) -> (x - n, y); (x, y) -> (x - n, y - n)', '# #', { show: 'remoteness' }],
    ['x -> x - n if n <= 3 and n != gcd(x, 5)', '#', {}],
    ['[x -> x - n if n <= 3 and n != gcd(x, 5)] + [x -> x - n if n < 99 and n != gcd(x, 5)]', '# + #', {}],
    ['x -> x - n^3', '#', { show: 'grundy' }],
  ])('fits for %s at %s with %j', (game, pattern, options) => {
    const at = (size) => run(solve, { game, position: pattern.replaceAll('#', size), ...options, ...LIMITS });
    const size = offered(at('10^9').refusal);
    expect(size).toBeGreaterThan(10);
    expect(at(size).answer).toBeDefined();
  });

  test.each([
    ['x -> x - n if n <= 3; x -> x', '10^9'],
    ['[x -> x - n if n <= 3 and n != gcd(x, 5)] + [x -> x - 1; x -> x]', '10^9 + 10^9'],
  ])('is not offered for %s, which can cycle', (game, position) => {
    const { refusal } = run(solve, { game, position, ...LIMITS });
    expect(refusal.code).toBe('limit-memory');
    expect(offered(refusal)).toBeUndefined();
  });

  test.each([
    ['x -> x - n if n <= 3; x -> x', false],
    ['(x, y) -> (x - 1, y + 90) if x != 7', false],
    ['x -> x - n if n <= 3 and n != gcd(x, 5)', true],
    ['(x, y) -> (x - n, y) if n != y and n < 3', true],
    ['x -> x - n^2', true],
    ['nim + kayles', true],
    ['x -> (a) + (x - a - 3) if 2a < x - 3 and a < 4 and a != x mod 3', true],
    ['x -> n if x - 3 <= n < x', true],
  ])('fits for a table of %s', (game, isOffered) => {
    const size = offered(run(table, { game, size: 1e9, ...LIMITS }).refusal);
    expect(size !== undefined).toBe(isOffered);
    if (isOffered) expect(run(table, { game, size: Number(size), ...LIMITS }).answer).toBeDefined();
  });
});

test('the search gets back the heaps that it packed', () => {
  const heaps = fc.array(fc.oneof(fc.bigInt(0n, 2n ** 200n), fc.constantFrom(0n, 2n ** 28n, 2n ** 56n - 1n)));
  fc.assert(
    fc.property(heaps, (each) => {
      expect(unpackHeaps([...Int32Array.from(packHeaps(each))])).toEqual(each);
    }),
    SEED,
  );
});

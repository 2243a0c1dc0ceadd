import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { discover, moves, period, prove, solve, table } from '..';
import { readCondition } from '../notation/read-rules';
import { Cache } from '../support/cache';
import { drain } from '../support/work';
import { holds } from '../terms/evaluate';
import { box, solveByDefinition, text } from '../testing/oracle';
import { guardedGames, rayGames, SEED } from '../testing/random-games';
import { ask } from './ask';
import { discover as discovering } from './discover';
import { contextFor } from './options';
import { proveWithEvidence } from './prove';
import { solve as solving } from './solve';

const evidence = (game: string, claim: string, options = {}) =>
  ask(proveWithEvidence, { game, claim, ...options }).evidence;
const BEAN = 'symmetric (x, y) -> (x - 2n, y + n)';
const WYTHOFF = 'symmetric (x, y) -> (x - n, y); (x, y) -> (x - n, y - n)';
const BAND = '|x - y| <= 1';

describe('prove', () => {
  test.each([
    ['bean', BAND],
    ['nim', 'x xor y xor z xor w = 0'],
    ['misere nim', 'x xor y xor z = (max(x, y, z) <= 1 ? 1 : 0)'],
    ['subtraction(1..6)', 'x mod 7 = 0'],
    ['subtraction(1, 3, 4)', 'x mod 7 in {0, 2}'],
    ['staircase', 'x xor z = 0 and w >= 0'],
    ['moore(2)', 'x = y = z'],
    ['moore(3)', 'x = y = z = w'],
    ['kayles', 'x = 0'],
    ['subtraction(1..2) + subtraction(1..3)', 'x mod 3 = y mod 4'],
    ['x -> x + n if n <= 10 and x + n <= 100', 'x mod 11 = 1 or x > 100'],
  ])('%s loses when %s', (game, claim) => {
    expect(prove(game, claim)).toMatchObject({ status: 'proved', counterexample: null });
  });

  test('play may end by a lexicographic order', () => {
    const game = '(x, y) -> (x - 1, 3y); (x, y) -> (x, y - 1)';
    expect(evidence(game, '(x + y) mod 2 = 0')).toMatchObject({ ending: { measures: ['x', 'x + y'] } });
  });

  test.each([
    ['bean', `${BAND} and y != 10^15`, '999999999999999 1000000000000000'],
    ['(x, y) -> (x + 3, y - 1); (x, y) -> (x - 1, y)', 'x mod 2 = 0 and x != 10^9', '1000000000 0'],
    ['kayles', 'x = 0 or x = 10^15', '1000000000000000'],
    ['subtraction(squares)', 'x mod 5 in {0, 2}', '25'],
    ['x -> x - 1', '2 / x > 5 or x mod 2 = 0', '0'],
  ])('%s refutes %s', (game, claim, counterexample) => {
    expect(prove(game, claim)).toMatchObject({ status: 'refuted', counterexample });
  });

  test('nothing is proved of a game that may never end', () => {
    // Each claim passes the test of moves, but the positions are draws.
    const pairs = 'x -> x + 1 if x mod 2 = 0; x -> x - 1 if x mod 2 = 1';
    expect(evidence(pairs, 'x mod 2 = 0')).toEqual({ tag: 'draws', position: '0' });
    const far = 'x -> x - 1 if x != 10^12; x -> x + 1 if x = 10^12';
    expect(evidence(far, 'x mod 2 = 0')).toMatchObject({ tag: 'unknown', obstacle: 'ending' });
    expect(prove('x -> x + 1', 'x mod 2 = 0', { memory: 4 }).status).toBe('unknown');
    expect(discover(far)).toMatchObject({ status: 'conjectured', losing: 'x mod 2 = 0' });
  });

  test('a claim outside the logic is checked, not proved', () => {
    const found = evidence('nim', 'x*x = y*y', { memory: 1 });
    expect(found).toMatchObject({ tag: 'unknown', obstacle: 'logic' });
    expect(found.checked).toBeGreaterThan(30);
  });

  test('the examples of a proof are moves', () => {
    const { leaving, entering, ending } = evidence('bean', BAND);
    expect(ending.measures).toEqual(['x + y']);
    expect([...moves('bean', leaving.from)]).toContain(leaving.to);
    expect(solve('bean', leaving.from).outcome).toBe('losing');
    expect(solve('bean', entering.from).winningMoves).toContain(entering.to);
  });

  test.each([
    ['x -> x - (x mod 4)', { tag: 'induction' }],
    ['x -> x - (x mod 4) if x != 10^15 + 1', { tag: 'strategy-stuck', position: '1000000000000001' }],
    ['x -> 0', { tag: 'strategy-illegal', position: '5', move: '0' }],
    ['x -> x - 1', { tag: 'strategy-misses', position: '2', move: '1' }],
    ['x -> x - (x mod 4) if x*x < 50', { tag: 'strategy-stuck', position: '9', move: '8' }],
    ['x -> x - gcd(x, 4)', { tag: 'strategy-misses', position: '3', move: '2' }],
  ])('the strategy %s', (strategy, expected) => {
    expect(evidence('subtraction(1..3)', 'x mod 4 = 0', { strategy })).toMatchObject(expected);
  });

  test('bad input is refused', () => {
    expect(() => prove('bean', 'x = q')).toThrow(/"q"/);
    expect(() => prove('bean', BAND, { strategy: '(y, x) -> (y - 1, x)' })).toThrow(/head/);
  });
});

describe('discover', () => {
  test.each([
    [BEAN, BAND, undefined],
    ['subtraction(1..3)', 'x mod 4 = 0', undefined],
    ['nim', 'x xor y xor z = 0', 3],
    ['kayles', 'x = 0', undefined],
  ])('%s', (game, losing, heaps) => {
    expect(discover(game, { heaps })).toMatchObject({ status: 'proved', losing });
  });

  test('the misère bean game has a short formula', () => {
    const { losing } = discover('misere bean');
    expect(losing!.length).toBeLessThan(100);
    expect(prove('misere bean', losing!).status).toBe('proved');
  });

  test('formulas are right, and their mutants are refuted where they first differ', () => {
    const games = fc.oneof(guardedGames(1, true), guardedGames(2, true), rayGames(2));
    const mutation = fc.tuple(
      fc.constantFrom('or', 'and not'),
      fc.nat(40),
      fc.constantFrom('x', '2x + 1', 'x xor 5'),
    );
    let proved = 0;
    fc.assert(
      fc.property(games, fc.boolean(), mutation, (game, misere, [joint, size, term]) => {
        let ticks = 0;
        const context = contextFor({}, new Cache(1e8), () => ticks++ / 20);
        const { status, losing } = drain(discovering({ game: game.text, misere }, context));
        if (status !== 'proved' || !losing) return;
        proved++;
        expect(prove(game.text, losing, { misere }).status).toBe('proved');
        const side = game.heaps === 1 ? 100 : 16;
        const total = (point) => point.reduce((a, b) => a + b);
        const points = box(game.heaps, side)
          .filter(game.exists)
          .sort((a, b) => total(a) - total(b));
        const truth = solveByDefinition(game.moves, points, misere);
        const firstWrong = (claim: string) => {
          const { condition } = readCondition(claim, ['x', 'y']);
          return points.find(
            (point) => holds(condition, point.map(BigInt)) !== (truth(point).outcome === 'losing'),
          );
        };
        expect(firstWrong(losing)).toBeUndefined();
        const mutant = `(${losing}) ${joint} (${term} = ${size})`;
        const wrong = firstWrong(mutant);
        const { counterexample } = prove(game.text, mutant, { misere });
        if (wrong && total(wrong) < side) expect(counterexample).toBe(text(wrong));
        // Far beyond any table, a claim that is flipped at one position is wrong just there.
        const far = game.heaps === 1 ? 'x = 10^15' : 'x = 10^15 and y = 7';
        expect(prove(game.text, `(${far}) ? not (${losing}) : (${losing})`, { misere }).counterexample).toBe(
          game.heaps === 1 ? '1000000000000000' : '1000000000000000 7',
        );
      }),
      { ...SEED, numRuns: 30 },
    );
    expect(proved).toBeGreaterThan(15);
  }, 60_000);
});

describe('solve by a proof', () => {
  test.each([18n, 998n])('typed rules agree with the theorem at 10^%s', (digits) => {
    for (const gap of [0n, 1n, 2n, 10n ** 17n]) {
      const position = [10n ** digits, 10n ** digits + gap];
      const { outcome, winningMoves } = solve('bean', position);
      expect(solve(BEAN, position)).toMatchObject({ outcome, winningMoves, method: 'proof' });
    }
  });

  test('a sum of one-heap games', () => {
    expect(solve('x -> x - n if n mod 2 = 1', '10^18 10^18+1 4', { misere: true }).method).toBe('proof');
  });

  test('tables serve where they reach, and a refusal says what would fit', () => {
    expect(solve(BEAN, '19 20').method).toBe('table');
    expect(solve(WYTHOFF, '10^5 10^5').method).toBe('table');
    expect(() => solve(WYTHOFF, '10^18 10^17', { memory: 8 })).toThrow(/memory limit.*would fit/);
  });

  test('work that is dropped, cut short or interleaved leaves the cache sound', () => {
    const cache = new Cache(1e8);
    const request = { game: 'misere; ' + BEAN, position: '10^18 10^18+2' };
    const dropped = solving(
      request,
      contextFor({}, cache, () => 0),
    );
    dropped.next();
    dropped.return(undefined as never);
    let ticks = 0;
    expect(
      drain(
        discovering(
          request,
          contextFor({ timeout: 1 }, cache, () => ticks++),
        ),
      ).status,
    ).toBe('unknown');
    const other = discovering(
      request,
      contextFor({}, cache, () => 0),
    );
    const work = solving(
      request,
      contextFor({}, cache, () => 0),
    );
    let step = work.next();
    for (; !step.done; step = work.next()) other.next();
    expect(step.value).toMatchObject({ outcome: 'losing', method: 'proof' });
  });
});

describe('periods by automata', () => {
  test('a proved period is the least, and holds far down the table', () => {
    fc.assert(
      fc.property(guardedGames(1, true), fc.boolean(), (game, misere) => {
        const found = period(game.text, { misere, limit: 128 });
        if (found.status !== 'proved') return;
        const values = table(game.text, { size: 600, misere, show: misere ? 'outcome' : 'grundy' });
        const repeats = (from: number, by: number) =>
          box(1, 600 - by).every(([x]) => x < from || values.at([x]) === values.at([x + by]));
        const [from, by] = [Number(found.preperiod), Number(found.period)];
        expect(repeats(from, by)).toBe(true);
        expect(from > 0 && repeats(from - 1, by)).toBe(false);
        expect(box(1, by).some(([less]) => less > 0 && repeats(from, less))).toBe(false);
      }),
      { ...SEED, numRuns: 40 },
    );
  });

  test('a period that breaks far away is not proved', () => {
    expect(period('x -> x - 1 if x != 10^12 + 1', { limit: 200 }).status).toBe('unknown');
  });

  test('a sum of huge heaps', () => {
    const game = 'x -> x - n if n mod 2 = 1';
    expect(period(game)).toMatchObject({ status: 'proved', preperiod: 0, period: 2 });
    const { method, grundy, winningMoves } = solve(game, '10^18 10^18+1 4 6 8');
    expect([method, grundy]).toEqual(['period', 1]);
    expect(solve(game, winningMoves[0]).outcome).toBe('losing');
  });
});

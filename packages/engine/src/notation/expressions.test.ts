import { describe, expect, test } from 'vitest';
import { moves } from '../index';
import { range } from '../support/integers';
import { valueOf } from '../terms/evaluate';
import { FUNCTIONS } from '../terms/functions';
import { holdsAt } from '../terms/quantified';
import { readClaim } from './read-claim';

function value(text, x, y = 0) {
  const claim = readClaim(`grundy = ${text}`, ['x', 'y']);
  return valueOf(claim.value, [BigInt(x), BigInt(y)]);
}

/** The values of x below 40 at which a claim holds. Its canonical text must hold at the same ones. */
function members(text) {
  const of = ({ losing }) => range(40).filter((x) => holdsAt(losing, [BigInt(x)]));
  const claim = readClaim(text, ['x']);
  expect(of(readClaim(claim.text, ['x']))).toEqual(of(claim));
  return of(claim);
}

const reached = (game, position) => [...moves(game, [position])].map(Number).toSorted((a, b) => a - b);

describe('functions', () => {
  test.each([
    ['popcount(x)', [0, 1, 1, 2, 1, 2, 2, 3, 1]],
    ['log2(x)', [undefined, 0, 1, 1, 2, 2, 2, 2, 3]],
    ['lowbit(x)', [0, 1, 2, 1, 4, 1, 2, 1, 8]],
    ['floor(x / 3)', [0, 0, 0, 1, 1, 1, 2, 2, 2]],
    ['⌊(x - 2)/3⌋', [-1, -1, 0, 0, 0, 1, 1, 1, 2]],
    ['2⌊⌊x/2⌋/2⌋', [0, 0, 0, 0, 2, 2, 2, 2, 4]],
    // The lower Wythoff sequence, A000201.
    ...['floor(phi * x)', 'floor(x * phi)', '⌊φx⌋', '⌊xφ⌋', '⌊φ(x + y)⌋', '⌊φ|x - y|⌋', 'floor(phi x)'].map(
      (text) => [text, [0, 1, 3, 4, 6, 8, 9, 11, 12]],
    ),
    ['floor(2 * phi * x)', [0, 3, 6, 9, 12, 16, 19, 22, 25]],
    ['floor(phi * (0 - x))', [0, -2, -4, -5, -7, -9, -10, -12, -13]],
  ])('%s', (text, expected) => {
    expect(range(9).map((x) => value(text, x))).toEqual(
      expected.map((each) => (each === undefined ? each : BigInt(each))),
    );
  });

  test('the golden multiple is exact where doubles are not', () => {
    // φ·F(n) = F(n + 1) - (-1/φ)^n, so the floor is F(n + 1) or one less, by turns.
    expect(value('floor(phi * fib(x)) - fib(x + 1)', 301)).toBe(0n);
    expect(value('floor(phi * fib(x)) - fib(x + 1)', 300)).toBe(-1n);
  });

  test.each(['popcount', 'log2', 'lowbit', 'golden'])(
    '%s agrees with its fast form and its range',
    (name) => {
      const { value: exact, fast, range: rangeOn } = FUNCTIONS[name];
      const large = [2 ** 23, 2 ** 31, 2 ** 32, 2 ** 45].flatMap((a) => [a - 1, a, a + 6]);
      for (const a of [...range(300).map((i) => i - 20), ...large]) {
        const truth = exact([BigInt(a)]);
        expect([NaN, Number(truth)]).toContainEqual(fast(a, a) + 0);
        if (truth === undefined) continue;
        const [low, high] = rangeOn([[BigInt(a - 3), BigInt(a + 2)]]);
        expect(low <= truth && truth <= high).toBe(true);
      }
    },
  );

  test.each([
    'floor(x)',
    'floor(x/2 + y/2)',
    'floor(x / 2 * 3)',
    'floor((x/2) / 3)',
    'floor(phi * x / 2)',
    'floor(phi * x + 1)',
    'floor(phi^2 * x)',
    '⌊φ(x) + 1⌋',
  ])('%s is refused', (text) => expect(() => value(text, 1)).toThrow(/A floor holds one quotient/));

  test('phi is not the golden ratio where it is a name', () => {
    expect(reached('phi -> floor(phi / 2) if phi > 0', 9)).toEqual([4]);
    expect(() => reached('let phi = 2; x -> x - floor(phi * x)', 9)).toThrow(/already a name/);
  });
});

describe('claims', () => {
  test.each([
    ['x = 2^k - 1 for some k', [0, 1, 3, 7, 15, 31]],
    ['x = 9k for some k', [0, 9, 18, 27, 36]],
    ['x < 14 and not (x = 3j + 5k for some j, k)', [1, 2, 4, 7]],
    ['(x = k^3 for some k) or (x = 30 + 4k for some k)', [0, 1, 8, 27, 30, 34, 38]],
    ['x + 2^j = 2^k and x < 10 and k < 9 for some j and k', [0, 1, 2, 3, 4, 6, 7, 8]],
    ['x ≡ 2 (mod 13)', [2, 15, 28]],
    ['x ≡ -1 mod 13', [12, 25, 38]],
    ['x + 1 = 15 (mod 13)', [1, 14, 27]],
    ['x ≢ 0 (mod 2) and x < 6', [1, 3, 5]],
    ['let m = 13; 2 ≡ x (mod m)', [2, 15, 28]],
    ['13 divides x', [0, 13, 26, 39]],
    ['x + 1 divides 2 * 6', [0, 1, 2, 3, 5, 11]],
    ['13 divides |x - 20|', [7, 20, 33]],
  ])('%s', (text, expected) => expect(members(text)).toEqual(expected));

  test.each([
    ['x ≡ 2', /modulus/],
    ['x = 2x for some x', /already/],
    ['(x = j + k for some j) for some k', /for some j, k/],
    ['2j + 1 = 2k + x for some j, k', /Bound the unknowns/],
  ])('%s is refused', (text, cause) => expect(() => members(text)).toThrow(cause));

  test('all that follows "grundy =" is the value', () => {
    expect(value('x = 0 ? 7 : x xor y', 5, 1)).toBe(4n);
    expect(readClaim('grundy = 0', ['grundy']).about).toBe('losing');
  });
});

describe('divides in a rule', () => {
  test('bounds a choice, even at 0', () => {
    expect(reached('x -> x / n if n > 1 and n divides x', 12)).toEqual([1, 2, 3, 4, 6]);
    expect(reached('x -> x / n if n > 1 and n divides x', 0)).toEqual([]);
    expect(reached('x -> x / n^2 if n > 1 and n^2 divides x', 36)).toEqual([1, 4, 9]);
  });

  test('does not bound a heap or a number', () => {
    expect([...moves('(x, y) -> (x - 1, y) if x divides y', '3 0')]).toEqual(['2 0']);
    expect([...moves('(x, y) -> (x - 1, y) if 2 divides y', '3 0')]).toEqual(['2 0']);
  });

  test('is a name where the text has made it one', () => {
    expect(reached('let divides = 3; x -> x - 2 divides', 10)).toEqual([4]);
  });
});

import { expect, test } from 'vitest';
import { moves, solve, table } from '..';
import { divisorsOf } from '../support/divisors';
import { range } from '../support/integers';
import { box, solveByDefinition } from '../testing/oracle';

const byTrial = (n) => range(n + 1).filter((divisor) => n % divisor === 0);
const sorted = (numbers) => [...numbers].map(Number).sort((a, b) => a - b);

test('factoring finds the divisors that trial does', () => {
  for (const n of [...range(700).slice(1), 25 * 49, 11 * 13 * 13, 30_030, 65_521]) {
    expect(sorted(divisorsOf(n))).toEqual(byTrial(n));
  }
});

test('the moves of a huge heap are its divisors, found without trying each', () => {
  const [p, q] = [99_991, 100_003];
  expect(sorted(moves('x -> x / n if n > 1 and n divides x', [p * q]))).toEqual([1, p, q]);
  expect(solve('x -> x / n if n > 1 and n divides x', [4 * p * q], { show: 'grundy' }).grundy).toBe(4);
});

test('a heap past the reach of trial division is factored by its small primes', () => {
  // Each move takes out one prime factor, and 10^18 has 36 of them.
  const game = 'x -> x / p if prime(p) and p divides x';
  expect(solve(game, '10^18').outcome).toBe('losing');
  expect([...moves(game, [6n * (2n ** 61n - 1n)])].map(BigInt)).toEqual([
    3n * (2n ** 61n - 1n),
    2n * (2n ** 61n - 1n),
    6n,
  ]);
});

test.each([
  ['x mod n = 0 and n < x', (n, x) => x % n === 0 && n < x],
  ['(x - 40) mod n = 0', (n, x) => (x - 40) % n === 0],
  ['(x + 1) mod n = 0 and n != 3', (n, x) => (x + 1) % n === 0 && n !== 3],
  ['(x + n) mod n = 0 and n > 2', (n, x) => x % n === 0 && n > 2],
])('a table of takes with %s is that of the definitions', (guard, allows) => {
  const takes = ([x]) => range(x + 1).flatMap((n) => (n > 0 && allows(n, x) ? [[x - n]] : []));
  const heaps = box(1, 120);
  const truth = solveByDefinition(takes, heaps);
  const solved = table(`x -> x - n if ${guard}`, { size: 120, show: 'grundy' });
  expect(heaps.map((heap) => solved.at(heap))).toEqual(heaps.map((heap) => truth(heap).grundy));
  for (const heap of heaps)
    expect(sorted(moves(`x -> x - n if ${guard}`, heap))).toEqual(sorted(takes(heap)));
});

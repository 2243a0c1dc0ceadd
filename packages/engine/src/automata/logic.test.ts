import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCondition } from '../notation/read-claim';
import { collect, drain } from '../support/work';
import { holds } from '../terms/evaluate';
import { box } from '../testing/oracle';
import { SEED } from '../testing/random-games';
import { automatonOf } from './logic';
import { accepts, completions, leastMember } from './members';
import { project } from './operations';

const MEMORY = 2 ** 29;
const read = (text: string) => readCondition(text, ['x', 'y']).condition;
const automaton = (text: string) => drain(automatonOf(read(text), MEMORY));
const small = fc.integer({ min: -5, max: 5 });

function numbers(depth: number): fc.Arbitrary<string> {
  const plain = fc.oneof(
    fc.constantFrom('x', 'y'),
    fc.tuple(small, small, small).map(([a, b, c]) => `(${a % 3}*x + ${b % 3}*y + ${c})`),
  );
  if (depth === 0) return plain;
  const inner = numbers(depth - 1);
  return fc
    .tuple(inner, inner, conditions(0, depth - 1), small.filter(Boolean))
    .chain(([a, b, c, k]) =>
      fc.constantFrom(
        a,
        `(${a} - ${b})`,
        `(${a} xor ${b})`,
        `(${a} / (${k}))`,
        `(${a} mod (${k}))`,
        `abs(${a})`,
        `min(${a}, ${b}, ${k})`,
        `max(${a}, ${b})`,
        `(${c} ? ${a} : ${k})`,
      ),
    );
}

function conditions(depth: number, numberDepth: number): fc.Arbitrary<string> {
  const comparison = fc
    .tuple(numbers(numberDepth), fc.constantFrom('=', '!=', '<', '>='), numbers(0))
    .map((parts) => `(${parts.join(' ')})`);
  if (depth === 0) return comparison;
  return fc
    .tuple(comparison, conditions(depth - 1, 1))
    .chain(([a, b]) => fc.constantFrom(a, `(${a} and not ${b})`, `(${a} or ${b})`));
}

const POINTS = box(2, 12).map((point) => point.map(BigInt));
const huge = fc.array(fc.tuple(fc.bigInt(0n, 10n ** 20n), fc.bigInt(0n, 10n ** 20n)), { maxLength: 5 });

test('automata agree with direct evaluation', () => {
  fc.assert(
    fc.property(conditions(1, 2), huge, (text, far) => {
      const [set, condition] = [automaton(text), read(text)];
      expect([...POINTS, ...far].filter((point) => accepts(set, point) !== holds(condition, point))).toEqual(
        [],
      );
    }),
    { ...SEED, numRuns: 200 },
  );
});

test('projections, completions and least members agree with listing', () => {
  fc.assert(
    fc.property(conditions(1, 1), (some) => {
      const text = `x < 12 and y < 12 and ${some}`;
      const [set, condition] = [automaton(text), read(text)];
      const members = POINTS.filter((point) => holds(condition, point));
      const firsts = drain(project(set, (track) => track === 0, MEMORY));
      for (const x of [0n, 1n, 6n, 11n]) {
        const row = members.filter(([first]) => first === x);
        expect(accepts(firsts, [x])).toBe(row.length > 0);
        expect(drain(collect(completions(set, [x])))).toEqual(row);
      }
      const [least] = members.toSorted(([a, b], [c, d]) => Number(a + b - c - d));
      expect(drain(leastMember(set, 2, MEMORY))).toEqual(least);
    }),
    { ...SEED, numRuns: 80 },
  );
});

test('a large constant takes few states', () => {
  expect(automaton('x + y >= 10^18').accepting.length).toBeLessThan(400);
});

test('a product is read once one side has few values', () => {
  const set = automaton('y <= 5 and x = y*y + 2^y');
  expect(POINTS.filter((point) => accepts(set, point)).join(' ')).toBe('1,0 3,1 8,2');
});

test.each([
  ['x*y = 6', 'logic'],
  ['x / y = 1', 'logic'],
  ['not (x / 0 = 1)', 'logic'],
  ['prime(x)', 'logic'],
  ['x mod 10^9 = 0', 'size'],
])('%s is refused for its %s', (text, obstacle) => {
  expect(() => automaton(text)).toThrow(expect.objectContaining({ obstacle }));
});

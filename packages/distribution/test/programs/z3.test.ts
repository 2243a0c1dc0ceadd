// The scripts of the built command line, put to the z3 that is on the path.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const CLI = fileURLToPath(new URL('../../../../dist/cli.js', import.meta.url));

function answersOfZ3(args: readonly string[]): string[] {
  const script = execFileSync(process.execPath, [CLI, ...args, '--format', 'smt2'], { encoding: 'utf8' });
  const answers = execFileSync('z3', ['-in', '-T:60'], { input: script, encoding: 'utf8' })
    .trim()
    .split('\n');
  expect(answers).toHaveLength(script.match(/^\(check-sat\)$/gm)!.length);
  return answers;
}

test.each([
  ['bean'],
  ['subtraction(1, 3, 4)'],
  ['misere; x -> x - n if n <= 20'],
  ['(x, y) -> (x - n, y); (x, y) -> (x, y - n); (x, y) -> (x - n, y - n); where y <= 3'],
  // A heap grows, up to a ceiling.
  ['x -> x + n if n <= 3; where x <= 21'],
  // Names that SMT-LIB has words for, and a divisor below 0.
  ['(div, assert) -> (div - n, assert) if n <= 3 + (assert mod -2); where assert <= 1'],
])('z3 confirms every step for %s', (game) => {
  expect(new Set(answersOfZ3(['discover', game]))).toEqual(new Set(['unsat']));
});

test('z3 confirms that play ends where no one total falls on every move', () => {
  const game = '(x, y) -> (x - 1, 3y); (x, y) -> (x, y - 1)';
  expect(new Set(answersOfZ3(['prove', game, '(x + y) mod 2 = 0']))).toEqual(new Set(['unsat']));
});

const BAND = '|x - y| <= 1';
const beanStrategy = (guard: string): string => `symmetric (x, y) -> (x - 2n, y + n) if ${guard}`;
const RIGHT = beanStrategy('n = (x - y + 1) / 3');

// The checks are: play ends, no way to stay, the strategy has a move, it is legal, and it reaches the claim.
test.each([
  ['a right strategy', BAND, RIGHT, []],
  ['a strategy that stops short', BAND, beanStrategy('n = (x - y) / 3'), [2, 4]],
  ['a strategy that overshoots', BAND, beanStrategy('n = (x - y + 2) / 3'), [4]],
  ['a strategy with one gap, far out', BAND, beanStrategy('n = (x - y + 1) / 3 and x != 10^15'), [2]],
  ['a strategy that cheats', BAND, '(x, y) -> (0, 0)', [3]],
  ['a claim that is too wide', '|x - y| <= 2', RIGHT, [1]],
])('z3 finds exactly the faults of %s', (_, claim, strategy, faults) => {
  const answers = answersOfZ3(['prove', 'bean', claim, '--strategy', strategy]);
  expect(answers).toEqual([0, 1, 2, 3, 4].map((check) => (faults.includes(check) ? 'sat' : 'unsat')));
});

test('z3 finds that the claim of normal play is wrong under misère play', () => {
  const strategy = ['--strategy', 'x -> x - (x mod 4)'];
  expect(answersOfZ3(['prove', 'subtraction(1..3)', 'x mod 4 = 0', ...strategy])).not.toContain('sat');
  expect(answersOfZ3(['prove', 'subtraction(1..3)', 'x mod 4 = 0', '--misere', ...strategy])).toContain(
    'sat',
  );
});

// These run the built dist/cli.js, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), 'bean-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (args, input = '') =>
  spawnSync(process.execPath, [CLI, ...args], { input, cwd: folder, encoding: 'utf8' });
const json = (...args) => JSON.parse(cli([...args, '--json']).stdout);
const RULES = '# Zoë’s game\r\n(x, y) -> (x – 2n, y + n)\r\n(x, y) -> (x + n, y – 2n)\r\n';

describe('mistakes', () => {
  test('a suggestion is shown, and gives the answer', () => {
    expect(cli(['solve', 'x -> x - n, n <= 3', '22']).stderr).toContain('x -> x - n if n <= 3');
    const { suggestion } = json('solve', 'x -> x - n, n <= 3', '22').error;
    expect(json('solve', suggestion, '22').grundy).toBe(2);
  });

  test("a spreadsheet's errors are reported, and comments and empty rows are skipped", () => {
    const rows = ['#N/A,25', '#WERT!;3', '#####\t4', '# note', '#TODO', '######', '"",""', '"9","25"'];
    const { stdout } = cli(['solve', 'bean', '-', '--json'], rows.join('\r\n'));
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(answers.map(({ error, position }) => error?.line ?? position)).toEqual([1, 2, 3, '9 25']);
  });

  test.each([
    ['α, Ω', '$\\alpha$ \\textbackslash{} $\\Omega$ &'],
    ['größe, a_1', 'gr\\"{o}\\ss{}e \\textbackslash{} a\\_1 &'],
    ['ж, 山', '% x_{1} = ж\n% x_{2} = 山\n$x_{1}$ \\textbackslash{} $x_{2}$ &'],
  ])('the heaps %s are written as LaTeX can set them', (heaps, heading) => {
    const game = `(${heaps}) -> (${heaps}) if false`;
    expect(cli(['table', game, '--size', '2', '--format', 'latex']).stdout).toContain(heading);
  });
});

describe('solve', () => {
  test('repeats the game and position as they were understood', () => {
    const { stdout, stderr, status } = cli(['solve', 'x→x−n if n≤3', '2^3+1']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /Game +x -> x - n if n <= 3\nPosition +9\nOutcome +winning.*\nWinning move +to 8\n/,
    );
  });

  test('gives values from 2^53 up as text', () => {
    expect(json('solve', 'nim', '2^53')).toMatchObject({
      grundy: '9007199254740992',
      winningMoves: ['0'],
      method: 'theorem',
    });
  });

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${RULES}`)],
    ['UTF-16', Buffer.from(`\ufeff${RULES}`, 'utf16le')],
    ['UTF-16, big-endian, with no mark', Buffer.from(RULES, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(RULES.replace('’', '\x92').replaceAll('–', '\x96'), 'latin1')],
  ])('reads a file saved as %s', (_, bytes) => {
    writeFileSync(path.join(folder, 'my game.txt'), bytes);
    expect(json('solve', 'my game.txt', '9,', '25').winningMoves).toEqual(['14 15']);
  });

  test.each(['utf8', 'utf16le'])(
    'answers each line of %s stdin, and a bad line loses no other',
    (encoding) => {
      const { stdout, status } = cli(
        ['solve', 'bean', '-', '--json'],
        Buffer.from('\ufeff9,25\r\n\r\nten\r\n19;20', encoding),
      );
      expect(
        stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toMatchObject([
        { outcome: 'winning' },
        { error: { code: 'bad-position', line: 3 } },
        { outcome: 'losing' },
      ]);
      expect(status).toBe(2);
    },
  );
});

describe('table', () => {
  const formatted = (format, ...args) =>
    cli(['table', '(a_1, b) -> (a_1 - n, b); where a_1 >= b', '--size', '2', '--format', format, ...args])
      .stdout;

  test('prints every format', () => {
    expect(formatted('text')).toContain('a_1 \\ b | 0 1\n--------+----\n      0 | L\n      1 | W L\n');
    expect(formatted('csv')).toBe('a_1 \\ b,0,1\n0,L,\n1,W,L\n');
    expect(formatted('csv', '--list')).toBe('a_1,b\n0,0\n1,1\n');
    expect(JSON.parse(formatted('json')).values).toEqual([
      ['L', null],
      ['W', 'L'],
    ]);
    expect(formatted('markdown')).toBe(
      '| a\\_1 \\\\ b | 0 | 1 |\n| ---: | ---: | ---: |\n| 0 | L |  |\n| 1 | W | L |\n',
    );
    expect(formatted('latex')).toBe(
      '\\begin{tabular}{r|rr}\na\\_1 \\textbackslash{} b & 0 & 1 \\\\ \\hline\n0 & L &  \\\\\n1 & W & L \\\\\n\\end{tabular}\n',
    );
  });

  test('nests one level a heap, and lists the parts of a sum', () => {
    expect(json('table', 'nim', '--heaps', '3', '--size', '2', '--show', 'grundy').values).toEqual([
      [
        [0, 1],
        [1, 0],
      ],
      [
        [1, 0],
        [0, 1],
      ],
    ]);
    expect(json('table', 'nim + kayles', '--size', '3', '--list').losing).toEqual([
      '0 + 0',
      '1 + 1',
      '2 + 2',
    ]);
  });

  test('writes a file in the format of its extension, and a refusal leaves it alone', () => {
    cli(['table', 'kayles', '--size', '3', '--show', 'grundy', '--out', 'values.csv']);
    cli(['table', 'kayles', '--size', '10^12', '--summary', '--out', 'values.csv']);
    expect(readFileSync(path.join(folder, 'values.csv'), 'utf8')).toBe('x,Grundy value\n0,0\n1,1\n2,2\n');
  });

  test('counts the band among 10^12 positions', () => {
    const rules = '(x, y) -> (x - 2n, y + n); (x, y) -> (x + n, y - 2n)';
    expect(json('table', rules, '--size', '1,000,000', '--summary')).toMatchObject({
      positions: 1e12,
      losing: 3e6 - 2,
    });
  });
});

test('period, prove, discover and games answer', () => {
  expect(json('period', 'kayles')).toMatchObject({ status: 'proved', preperiod: 71, period: 12 });
  expect(cli(['prove', 'bean', 'x = y'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Counterexample +0 1\n/),
  });
  expect(json('discover', 'subtraction(1..3)', '--misere').losing).toBe('x mod 4 = 1');
  expect(cli(['games']).stdout).toMatch(/^wythoff +Take any number/m);
});

test('play takes moves from a pipe, and refuses illegal ones with the reason', () => {
  const { stdout, stderr } = cli(
    ['play', 'bean', '4', '5', '--json'],
    '4, 5\n2, 6\nundo\nhint\n0, 7\n0, 4\n',
  );
  expect(stderr).toMatch(/Passing is not allowed[^]*Back at 4 5[^]*Every move loses/);
  expect(JSON.parse(stdout).history.map(({ to }) => to)).toEqual(['0 7', '2 3', '0 4', '1 2']);
  expect(cli(['play', 'nim', '1'], '0\n').stdout).toContain('You win.');
});

describe('failures', () => {
  writeFileSync(path.join(folder, 'game.rtf'), '{\\rtf1 x -> x - 1}');
  test.each([
    [['solve', 'bean', '-3 5'], 2, /negative/],
    [['solve', 'bean'], 2, /position/],
    [['solve', 'bean', '-'], 2, /empty/],
    [['solve', 'missing.txt', '1'], 2, /no such file/],
    [['solve', 'game.rtf', '1'], 2, /plain text/],
    [['solve', 'bean', '1 2', '--timeout', 'soon'], 2, /timeout/],
    [['slove'], 2, /solve/],
    [['table', 'bean', '--size', '3', '--heaps', '3'], 2, /2 heaps/],
    [['table', 'bean', '--size', '3', '--out', 'no/such.csv'], 2, /folder/],
    [['table', 'bean', '--size', '10^6'], 3, /--summary/],
    [['table', 'officers', '--size', '10^7', '--summary', '--timeout', '0.1'], 3, /time limit/],
  ])('%j exits with %i', (args, status, cause) => {
    expect(cli(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
    expect(json(...args).error.message).toMatch(cause);
  });

  test('a mistake in rules is marked under its line', () => {
    expect(cli(['solve', 'x -> x - 1\nx -> x - ny', '3']).stderr).toMatch(
      /line 2, column 10: .*\n\n {2}x -> x - ny\n {11}\^\^\n/,
    );
  });

  test.each([
    ['a closed pipe', (child) => child.stdout.destroy(), 0],
    ['Ctrl-C', (child) => child.kill('SIGINT'), 130],
  ])('%s stops it cleanly', async (_, stop, expected) => {
    const child = spawn(process.execPath, [CLI, 'table', 'bean', '--size', '9000']);
    let stderr = '';
    child.stderr.on('data', (data) => {
      stderr += data;
    });
    await once(child.stdout, 'data');
    stop(child);
    expect([(await once(child, 'exit'))[0], stderr]).toEqual([expected, '']);
  });
});

test('help has examples', () => {
  for (const args of [[], ['--help'], ['table', '--help']]) {
    expect(cli(args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:\n {2}bean-game /),
    });
  }
});

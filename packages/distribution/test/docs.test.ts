// Runs the examples in the README and docs/.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { games, moves } from '../../../dist/index.js';
import { expectSettled } from './support/controls';
import { blocks, pages } from './support/docs';
import { useHost } from './support/host';
import { ROOT } from './support/script';

const node = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

const programs = blocks('js', /from 'bean-game(\/worker)?'/);
const sessions = blocks('console');
const snippets = blocks('html', /<bean-/);

test('examples of every kind are found', () => {
  expect([programs, sessions, snippets, blocks('rules')]).not.toContainEqual([]);
});

test.for(programs)('$title gives the values in its comments', ({ code }) => {
  const checked = code.replace(
    /^( *)(.+); \/\/ (.+)$/gm,
    '$1assert.deepEqual($2, $3); console.log("checked");',
  );
  const { status, stdout, stderr } = node(
    '--input-type=module',
    '-e',
    `import assert from 'node:assert/strict';\n${checked}`,
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/checked/g) ?? []).toHaveLength(code.split('; // ').length - 1);
});

test.for(sessions)('$title prints what it shows', ({ code }) => {
  const examples = code.split(/^\$ bean-game /m).slice(1);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const [command, ...shown] = example.split('\n');
    const args = command.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ''));
    const [expected, elided] = shown.join('\n').split(/^\.\.\.$/m);
    const { stdout } = node('dist/cli.js', ...args);
    expect(elided === undefined ? stdout : stdout.slice(0, expected.length)).toBe(expected);
  }
});

test('the notation page has rules that give moves, and the catalogue names every game', () => {
  const { text } = pages.find(({ name }) => name === 'docs/notation.md');
  const inTable = [...text.matchAll(/^\| [^|`]+\| `(.*->.*?)` +\|$/gm)].map(([, rules]) => rules);
  expect(inTable.length).toBeGreaterThan(5);
  for (const rules of [...inTable, ...blocks('rules').map(({ code }) => code)]) {
    expect([...moves(rules, rules.includes('y)') ? '7 5' : '7')], rules).not.toEqual([]);
  }
  const catalogue = pages.find(({ name }) => name === 'docs/games.md');
  for (const { name } of games()) expect(catalogue.text).toContain(`\`${name}\``);
});

test.for(pages)('$name links only to files that exist', ({ name, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)|<img src="([^"]+)"/g)].map(
    ([, link, image]) => link ?? image,
  );
  expect(targets.filter((target) => !existsSync(path.join(ROOT, path.dirname(name), target)))).toEqual([]);
});

describe('markup', () => {
  const host = useHost();
  test.for(snippets)('$title is shown with no mistake', async ({ code }) => {
    const page = await host.open(code.replace(/<script[^]*?<\/script>/g, ''), {
      viewport: { width: 900, height: 5000 },
    });
    await expectSettled(page);
    expect(await page.locator('[part=error]').count()).toBe(0);
    expect(await page.evaluate(() => seen.events)).toEqual([]);
  });
});

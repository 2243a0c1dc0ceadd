import type { CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from 'playwright';
import { publint } from 'publint';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { button, expectText, typeMove } from './support/controls';
import { useHost } from './support/host';
import { installInto, makeRepository, packTarball, run } from './support/install';
import { currentOf, EVERY_ELEMENT, TAGS, useEveryElement } from './support/reader';
import { useScratchFolder } from './support/scratch';
import { ROOT } from './support/script';
import { words } from './support/words';

const host = useHost();
const folder = useScratchFolder();
const { resolve } = createRequire(import.meta.url);
const TSC = resolve('typescript/bin/tsc');
const ATTW = path.join(resolve('@arethetypeswrong/cli/package.json'), '../dist/index.js');

/** Other spellings of `misere`. */
const isAccented = (attribute: string) => /^mis.*[^ -~]/.test(attribute);

let tarball: string;
beforeAll(async () => {
  tarball = await packTarball(folder);
});

/** The React app is unmounted during one of the computer's pauses. */
const WITH_PAUSES = { pace: 1 };

async function useReactApp(page: Page) {
  await expect.poll(() => page.title()).toBe('losing');
  await typeMove(page, '3');
  await expect.poll(() => page.locator('#winner').innerText()).toBe('computer');
  await button(page, 'Add a bean').click();
  await expect.poll(() => currentOf(page)).toBe('5');
  // It is unmounted while the computer is thinking.
  await typeMove(page, '4');
  await button(page, 'Toggle').click();
  await button(page, 'Toggle').click();
  await expectText(page.locator('bean-game'), words.board.yourTurn);
  expect(await currentOf(page)).toBe('5');
  expect(page.workers()).toHaveLength(2);
}

describe.each([
  { name: 'tarball', source: async () => tarball },
  { name: 'git-url', source: () => makeRepository(folder) },
])('installed from a $name', ({ name, source }) => {
  const project = path.join(folder, name);
  const installed = path.join(project, 'node_modules/bean-game');
  const node = (script: string) => run(project, [process.execPath, '--input-type=module', '--eval', script]);

  beforeAll(async () => {
    await installInto(project, await source());
    await run(project, [process.execPath, TSC]);
  }, 900_000);

  test('the command line answers', async () => {
    const answer = await run(project, [
      'npx',
      '--no',
      '--',
      'bean-game',
      'solve',
      'bean',
      '1',
      '5',
      '--json',
    ]);
    expect(JSON.parse(answer)).toMatchObject({ outcome: 'winning', winningMoves: ['2 3'] });
  });

  test('a program compiled strictly for Node runs, on a thread that lets it exit', async () => {
    const printed = await node(`
      let threads = 0;
      process.on('worker', () => threads++);
      const { answers } = await import('./compiled/library.js');
      console.log(JSON.stringify({ ...answers, threads }));`);
    expect(JSON.parse(printed)).toEqual({
      outcome: 'losing',
      moves: ['0 2'],
      hasGames: true,
      losing: ['0 0', '1 1'],
      grundy: 28,
      code: 'unknown-game',
      threads: 1,
    });
  });

  test('a server imports the elements, and renders a React app that has one', async () => {
    const printed = await node(`
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { App } from './compiled/app.js';
      console.log(renderToString(createElement(App)));`);
    expect(printed).toContain('<bean-game game="subtraction(1..3)" position="4">');
  });

  test('the script works', async () => {
    const script = createRequire(path.join(project, 'index.js')).resolve('bean-game/dist/bean-game.js');
    const head = `<script src="${host.server.put('/installed.js', readFileSync(script))}"></script>`;
    await useEveryElement(await host.open(EVERY_ELEMENT, { head }));
  });

  test('a React app works when Vite has built it', async () => {
    const vite = path.join(resolve('vite/package.json'), '../bin/vite.js');
    await run(project, [process.execPath, vite, 'build']);
    for (const asset of readdirSync(path.join(project, 'dist/assets')))
      host.server.put(`/assets/${asset}`, readFileSync(path.join(project, 'dist/assets', asset)));
    await useReactApp(
      await host.visit(
        host.server.put('/', readFileSync(path.join(project, 'dist/index.html'))),
        WITH_PAUSES,
      ),
    );
  });

  test('it holds its licence and a manifest, and no sources', () => {
    const expected = /^(dist|LICENSE|README\.md|package\.json)$/;
    expect(readdirSync(installed).filter((file) => !expected.test(file))).toEqual([]);
    for (const file of ['LICENSE', 'dist/custom-elements.json'])
      expect(existsSync(path.join(installed, file))).toBe(true);
  });
});

test('pnpm builds the package when it adds the git URL', { timeout: 900_000 }, async () => {
  const project = path.join(folder, 'pnpm');
  const { packageManager } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const source = await makeRepository(project);
  writeFileSync(path.join(project, 'package.json'), '{ "private": true }');
  // pnpm builds a git dependency only if its commit is on this list.
  const commit = await run(fileURLToPath(source.replace('git+', '')), ['git', 'rev-parse', 'HEAD']);
  const allowed = `bean-game@${source}#${commit.trim()}`;
  writeFileSync(path.join(project, 'pnpm-workspace.yaml'), `onlyBuiltDependencies: ['${allowed}']`);
  await run(project, ['npx', '--yes', packageManager, 'add', source]);
  const script = readFileSync(path.join(project, 'node_modules/bean-game/dist/bean-game.js'));
  const head = `<script src="${host.server.put('/installed.js', script)}"></script>`;
  await useEveryElement(await host.open(EVERY_ELEMENT, { head }));
});

describe('the tarball', () => {
  const project = path.join(folder, 'checks');
  const dist = path.join(project, 'node_modules/bean-game/dist');
  beforeAll(() => installInto(project, tarball));

  test('has types that a bundler resolves', async () => {
    const flags = ['--noEmit', '--module', 'esnext', '--moduleResolution', 'bundler'];
    expect(await run(project, [process.execPath, TSC, ...flags])).toBe('');
  });

  test('has types that name no workspace package, and no inner type', () => {
    const declarations = readdirSync(dist, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.d.ts'))
      .map((file) => readFileSync(path.join(dist, file), 'utf8'))
      .join('\n');
    expect(new Set(declarations.match(/(?<=(from |import\()['"])[^.'"][^'"]*/g))).toEqual(new Set(['lit']));
    expect(declarations).not.toMatch(/\b(interface|class|type) (Game|Match|Context|Work|Grid|Inquiry)\b/);
  });

  test("works under Vite's development server, with React's strict mode", async () => {
    const { createServer } = await import('vite');
    const server = await createServer({
      root: project,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    await useReactApp(await host.visit(server.resolvedUrls!.local[0], WITH_PAUSES));
  });

  test('satisfies publint', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      strict: true,
    });
    expect(messages).toEqual([]);
  });

  test('satisfies arethetypeswrong', async () => {
    const entries = ['--entrypoints', '.', './worker', './elements'];
    await expect(
      run(folder, [process.execPath, ATTW, tarball, '--profile', 'esm-only', ...entries]),
    ).resolves.toContain('bean-game/elements');
  });

  test('has a manifest that agrees with the elements', async () => {
    const manifest: Package = JSON.parse(readFileSync(path.join(dist, 'custom-elements.json'), 'utf8'));
    const elements = manifest.modules[0].declarations as CustomElementDeclaration[];
    expect(elements.map(({ tagName }) => tagName).sort()).toEqual([...TAGS].sort());
    const exported = await import(pathToFileURL(path.join(dist, 'elements.js')).href);
    for (const {
      name,
      attributes = [],
      members = [],
      events = [],
      cssParts = [],
      cssProperties = [],
    } of elements) {
      const { observedAttributes, prototype } = exported[name];
      const observed = observedAttributes.filter(
        (attribute: string) => attribute !== 'state' && !isAccented(attribute),
      );
      expect(attributes.map((attribute) => attribute.name).sort()).toEqual(observed.sort());
      expect([attributes, members, cssParts, cssProperties]).not.toContainEqual([]);
      expect(members.filter((member) => !(member.name in prototype))).toEqual([]);
      expect(events.map((event) => event.name)).toContain('bean-error');
      expect(
        [...members, ...events, ...cssParts, ...cssProperties].filter(({ description }) => !description),
      ).toEqual([]);
    }
  });
});

import { build, type BuildOptions } from 'esbuild';
import { chmod, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifyTemplates } from './minify-templates';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
const sourceOf = (name: string): string => fileURLToPath(import.meta.resolve(name));

/** The package's module entries, by their names in dist/. */
export const MODULES = {
  index: sourceOf('@bean-game/engine'),
  worker: sourceOf('@bean-game/worker'),
  elements: sourceOf('@bean-game/web-components'),
};

const COMMON: BuildOptions = { bundle: true, target: 'es2022', logLevel: 'warning' };

/** They share chunks, so that there is one error class. Lit stays outside: its browser build throws on a server. */
export async function bundleModules(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: MODULES,
    outdir: DIST,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[hash]',
    external: ['lit', 'lit/*'],
  });
}

export async function bundleScript(): Promise<void> {
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints: [fileURLToPath(new URL('../src/classic.ts', import.meta.url))],
    format: 'iife',
    minify: true,
    legalComments: 'none',
    conditions: ['classic-script', 'module'],
    plugins: [minifyTemplates],
    banner: {
      js: '/*! bean-game (MIT), with Lit (BSD-3-Clause, Google LLC), Comlink (Apache-2.0, Google LLC) and pure-rand (MIT, Nicolas Dubien) */\n(function beanGameScript(){"use strict";',
    },
    footer: { js: '})();' },
    write: false,
  });
  // esbuild leaves other characters raw in tagged templates, and a page with no charset would garble them.
  const ascii = outputFiles[0].text.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  await writeFile(path.join(DIST, 'bean-game.js'), ascii);
}

export async function bundleCommandLine(): Promise<void> {
  const outfile = path.join(DIST, 'cli.js');
  await build({
    ...COMMON,
    entryPoints: [sourceOf('@bean-game/cli')],
    outfile,
    format: 'esm',
    platform: 'node',
    // commander is CommonJS, and calls require for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
    },
  });
  await chmod(outfile, 0o755);
}

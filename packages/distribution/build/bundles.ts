import { build, type BuildOptions } from 'esbuild';
import { chmod, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { TARGET } from './browsers';
import { buildScript } from './script';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
const sourceOf = (name: string): string => fileURLToPath(import.meta.resolve(name));

/** The package's module entries, by their names in dist/. */
export const MODULES = {
  index: sourceOf('@bean-game/engine'),
  worker: sourceOf('@bean-game/worker'),
  elements: sourceOf('@bean-game/web-components'),
};

const COMMON: BuildOptions = { bundle: true, logLevel: 'warning' };

/** They share chunks, so that there is one error class. Lit stays outside: its browser build throws on a server. */
export async function bundleModules(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: MODULES,
    target: TARGET,
    outdir: DIST,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[hash]',
    // The page's own Lit is used. @lit/task imports Lit's core, so bundling it would bring a second copy.
    external: ['lit', 'lit/*', '@lit/task'],
  });
}

export async function bundleScript(): Promise<void> {
  await writeFile(path.join(DIST, 'bean-game.js'), await buildScript());
}

export async function bundleCommandLine(): Promise<void> {
  const outfile = path.join(DIST, 'cli.js');
  await build({
    ...COMMON,
    entryPoints: [sourceOf('@bean-game/cli')],
    outfile,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
    // commander is CommonJS, and calls require for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
    },
  });
  await chmod(outfile, 0o755);
}

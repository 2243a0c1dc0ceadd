// Builds the static site into dist/: site/ as it is, a script for each page, and the package's own script.
import { build } from 'esbuild';
import { cp, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { SITE } from './server';

const fromApp = (name: string): string => path.join(SITE, '..', name);
const pages = await readdir(fromApp('src/pages'));

await rm(SITE, { recursive: true, force: true });
await cp(fromApp('site'), SITE, { recursive: true });
await cp(fromApp('../../dist/bean-game.js'), path.join(SITE, 'bean-game.js'));
await build({
  entryPoints: pages.map((page) => fromApp(`src/pages/${page}`)),
  outdir: path.join(SITE, 'js'),
  bundle: true,
  // Classic scripts also run in a sandboxed frame and from a file, where modules are refused.
  format: 'iife',
  target: 'es2022',
  minify: true,
  logLevel: 'warning',
});

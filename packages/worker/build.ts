// Module entries pass through other people's bundlers, so they hold the worker's code as a string.
import { build } from 'esbuild';
import { mkdir, writeFile } from 'node:fs/promises';
import { TARGET } from '../distribution/build/browsers';

const { outputFiles } = await build({
  entryPoints: ['src/thread.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: TARGET,
  write: false,
});
await mkdir('dist', { recursive: true });
await writeFile(
  'dist/source.js',
  `export const workerSource = () => ${JSON.stringify(outputFiles[0].text)};\n`,
);

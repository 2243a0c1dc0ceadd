import { build } from 'esbuild';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifySync } from 'oxc-minify';
import { minifyTemplates } from './minify-templates';

const NOTICE =
  '/*! bean-game (MIT), with Lit (BSD-3-Clause, Google LLC), Comlink (Apache-2.0, Google LLC) and pure-rand (MIT, Nicolas Dubien) */\n';

/**
 * The text of dist/bean-game.js. Properties that the exports of `entries` can reach keep their names. A quick script
 * behaves the same, and is larger.
 */
export async function buildScript(entries: readonly string[], quick: boolean): Promise<string> {
  const { code, inputs } = await bundle();
  if (quick) return NOTICE + finish(code);
  const [{ minify }, { squeeze }] = await Promise.all([import('terser'), import('./squeeze/squeeze')]);
  const compressed = await minify(code, { ecma: 2020, compress: { passes: 2 }, mangle: false });
  return NOTICE + squeeze(finish(compressed.code ?? ''), { inputs, entries });
}

async function bundle(): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL('../src/classic.ts', import.meta.url))],
    bundle: true,
    target: 'es2022',
    format: 'esm',
    minifySyntax: true,
    legalComments: 'none',
    conditions: ['classic-script', 'module'],
    // Only the modules start Node threads.
    define: { 'globalThis.process': 'undefined' },
    plugins: [minifyTemplates],
    logLevel: 'warning',
    metafile: true,
    write: false,
  });
  return {
    code: `(function beanGameScript(){"use strict";${outputFiles[0].text}})();`,
    inputs: Object.keys(metafile.inputs).map((file) => path.resolve(file)),
  };
}

function finish(source: string): string {
  const { code, errors } = minifySync('bean-game.js', source);
  if (errors.length > 0) throw new Error(errors[0].message);
  // Minifiers would turn a `return` into a block around the rest of the script, so the source has a `throw`.
  const parts = code.split('throw endOfScript');
  if (parts.length !== 2) throw new Error('The script must throw endOfScript in exactly one place.');
  // Minifiers leave other characters raw, and a page with no charset would garble them.
  return parts
    .join('return')
    .replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

import { build, type Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifySync } from 'oxc-minify';
import { minify } from 'terser';
import { minifyStyles } from './minify-styles';
import { nameAtoms } from './simplify/atoms';
import { applyPass } from './simplify/script-tree';
import { simplify } from './simplify/simplify';
import { arrange } from './squeeze/arrange';
import { rename } from './squeeze/rename';
import { trimComlink } from './trim-comlink';

const NOTICE =
  '/*! bean-game (MIT), with parts of Lit (BSD-3-Clause, Google LLC), Comlink (Apache-2.0, Google LLC) and pure-rand (MIT, Nicolas Dubien) */\n';
const LEAN_LIT = fileURLToPath(new URL('../src/lean-lit.ts', import.meta.url));
const ENTRY = fileURLToPath(new URL('../src/classic.ts', import.meta.url));
/** Some of terser's rewrites shorten the text but repeat less. Arrows are safe, since only classes are constructed. */
const COMPRESS = { passes: 2, keep_fargs: false, unsafe_arrows: true, if_return: false, sequences: false };

/**
 * The text of dist/bean-game.js. Properties that the exports of `entries` can reach keep their names. A quick script
 * behaves the same, and is larger. docs/script-size.md describes the passes.
 */
export async function buildScript(entries: readonly string[], quick: boolean): Promise<string> {
  if (quick) return NOTICE + finish(await bundle(new Map()));
  // Loading the TypeScript compiler alone takes longer than a quick build.
  const { programOf, tagProperties } = await import('./properties/tag-properties');
  const simple = simplify(await bundle(tagProperties(programOf([ENTRY, ...entries]), entries)));
  const { code = '' } = await minify(simple, { ecma: 2020, compress: COMPRESS, mangle: false });
  return NOTICE + rename(arrange(applyPass(finish(code), nameAtoms)));
}

const leanLibraries: Plugin = {
  name: 'lean-libraries',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^lit$/ }, () => ({ path: LEAN_LIT }));
    onLoad({ filter: /comlink\.mjs$/ }, async (file) => ({
      contents: trimComlink(await readFile(file.path, 'utf8')),
    }));
  },
};

/** `edited` has the text to use in place of some source files. */
async function bundle(edited: ReadonlyMap<string, string>): Promise<string> {
  const sources: Plugin = {
    name: 'sources',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, async (file) => ({
        contents: await minifyStyles(
          edited.get(file.path.replaceAll(path.sep, '/')) ?? (await readFile(file.path, 'utf8')),
        ),
        loader: 'ts',
      })),
  };
  const { outputFiles } = await build({
    entryPoints: [ENTRY],
    bundle: true,
    target: 'es2022',
    format: 'esm',
    minifySyntax: true,
    legalComments: 'none',
    conditions: ['classic-script', 'module'],
    // Only the modules start Node threads.
    define: { 'globalThis.process': 'undefined' },
    plugins: [sources, leanLibraries],
    logLevel: 'warning',
    write: false,
  });
  return `(function beanGameScript(){"use strict";${outputFiles[0].text}})();`;
}

function finish(source: string): string {
  const { code, errors } = minifySync('bean-game.js', source, { compress: { sequences: false } });
  if (errors.length > 0) throw new Error(errors[0].message);
  // Minifiers would turn a `return` into a block around the rest of the script, so the source has a `throw`.
  const parts = code.split('throw endOfScript');
  if (parts.length !== 2) throw new Error('The script must throw endOfScript in exactly one place.');
  // Minifiers leave other characters raw, and a page with no charset would garble them.
  return parts
    .join('return')
    .replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

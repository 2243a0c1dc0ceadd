import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { minifySync } from 'oxc-minify';
import { minify } from 'terser';
import { minifyTemplates } from './minify-templates';

const NOTICE =
  '/*! bean-game (MIT), with Lit (BSD-3-Clause, Google LLC), Comlink (Apache-2.0, Google LLC) and pure-rand (MIT, Nicolas Dubien) */\n';

/** The text of dist/bean-game.js. A quick one behaves the same, and is larger. */
export async function buildScript(quick: boolean): Promise<string> {
  let code = await bundle();
  if (!quick) code = (await minify(code, { ecma: 2020, compress: { passes: 2 } })).code ?? '';
  return NOTICE + toAscii(minifySync('bean-game.js', code).code);
}

export async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/classic.ts', import.meta.url))],
    bundle: true,
    target: 'es2022',
    format: 'esm',
    minifySyntax: true,
    legalComments: 'none',
    conditions: ['classic-script', 'module'],
    plugins: [minifyTemplates],
    logLevel: 'warning',
    write: false,
  });
  const body = outputFiles[0].text.replace(
    /^typeof document > "u" && endScript\(\);$/m,
    'if (typeof document > "u") return;',
  );
  if (body.includes('endScript')) throw new Error('The call of endScript was not found in its usual form.');
  return `(function beanGameScript(){"use strict";${body}})();`;
}

/** Minifiers leave other characters raw, and a page with no charset would garble them. */
function toAscii(code: string): string {
  return code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

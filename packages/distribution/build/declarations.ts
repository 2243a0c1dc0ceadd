import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { DIST, MODULES } from './bundles';

/** Type declarations that name no workspace package. */
export async function bundleDeclarations(): Promise<void> {
  const tsconfig = fileURLToPath(new URL('../tsconfig.json', import.meta.url));
  const bundle = await rollup({
    input: MODULES,
    external: [/^lit($|\/)/],
    plugins: [dts({ tsconfig, respectExternal: true })],
    onwarn: () => undefined,
  });
  await bundle.write({ dir: DIST, chunkFileNames: 'chunks/[hash].d.ts' });
}

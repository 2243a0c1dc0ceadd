import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compile } from 'svelte/compiler';
import { describe } from 'vitest';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { testExamples } from './support/examples';
import { useHost } from './support/host';
import { useScratchFolder } from './support/scratch';

const { resolve } = createRequire(import.meta.url);
const folder = useScratchFolder();
let components = 0;

/** A component's script tags are its own code, so an author puts ours in the page's template. */
async function renderComponent(source: string): Promise<string> {
  const { js } = compile(source.replace(/<script[^]*?<\/script>/g, ''), { generate: 'server' });
  const addressOf = (name: string) => pathToFileURL(resolve(name)).href;
  const code = js.code.replace('svelte/internal/server', addressOf);
  components++;
  const file = path.join(folder, `${components}.mjs`);
  writeFileSync(file, `${code}\nexport { render } from '${addressOf('svelte/server')}';`);
  const { default: component, render } = await import(pathToFileURL(file).href);
  return render(component).body;
}

describe('Svelte', () => testExamples(useHost(), renderComponent));

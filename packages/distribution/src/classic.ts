/**
 * dist/bean-game.js. The build wraps it in one function, whose own text starts the worker, so the same code runs
 * in the page and in the worker.
 */
import '@bean-game/worker/polyfills';
import { createSolver } from '@bean-game/worker';
import { Service } from '@bean-game/worker/service';
import { expose } from 'comlink';

const hasDocument = typeof document !== 'undefined';

if (!hasDocument && 'importScripts' in globalThis) {
  expose(new Service());
} else {
  // Included twice, the first copy serves the page. An element with this id would also be a global of this name.
  const page = globalThis as { BeanGame?: { createSolver?: unknown } };
  if (!page.BeanGame?.createSolver) page.BeanGame = { createSolver };
}

// Lit cannot load in a worker, and its Trusted Types policy may be made only once in a page.
if (hasDocument && !customElements.get('bean-game')) {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- esbuild runs a required module only when it is reached
  require('@bean-game/web-components');
}

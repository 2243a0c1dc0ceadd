/**
 * dist/bean-game.js. The build wraps it in one function, whose own text starts the worker; so the same code runs
 * in the page and in the worker, and loads only the half that it needs.
 */
import { createSolver } from '@bean-game/worker';

if (typeof document === 'undefined' && 'importScripts' in globalThis) {
  void import('@bean-game/worker/thread');
} else {
  // Included twice, the first copy serves the page. An element with this id would also be a global of this name.
  const page = globalThis as { BeanGame?: { createSolver?: unknown } };
  if (!page.BeanGame?.createSolver) page.BeanGame = { createSolver };
  if (typeof document !== 'undefined') void import('@bean-game/web-components');
}

// The part of the classic script that needs no document.
import { createSolver } from '@bean-game/worker';
import { Service } from '@bean-game/worker/service';
import { expose } from 'comlink';

/** The build turns the throwing of this into a `return` from the function that wraps the script. */
declare const endOfScript: Error;

if (typeof document === 'undefined' && 'importScripts' in globalThis) {
  expose(new Service());
} else {
  // Included twice, the first copy serves the page. An element with this id would also be a global of this name.
  const page = globalThis as { BeanGame?: { createSolver?: unknown } };
  if (!page.BeanGame?.createSolver) page.BeanGame = { createSolver };
}
// A second copy stops too, since Lit's Trusted Types policy may be made only once.
if (typeof document === 'undefined' || customElements.get('bean-game')) throw endOfScript;

import type {} from '@bean-game/web-components';
import type { createSolver } from '@bean-game/worker';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const SCRIPT = readFileSync(path.join(ROOT, 'dist/bean-game.js'));

declare global {
  const BeanGame: { createSolver: typeof createSolver };
}

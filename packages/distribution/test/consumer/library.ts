import { BeanGameError, games, moves, solve, table, type Outcome } from 'bean-game';
import { createSolver } from 'bean-game/worker';

const outcome: Outcome = solve('bean', [19, 20n]).outcome;

// It is never closed: an idle solver must let Node exit.
const solver = createSolver();
const grid = await solver.table('wythoff', { size: 32, show: 'grundy' });
const mistake: unknown = await solver.solve('no such game', '1').catch((error) => error);

export const answers = {
  outcome,
  moves: [...moves('bean', '2 1')],
  hasGames: games().length > 0,
  losing: [...table('nim', { size: 2, heaps: 2 }).losing()],
  grundy: grid.at([10, 20]),
  code: mistake instanceof BeanGameError && mistake.code,
};

// @ts-expect-error A table needs a size.
export const unsized = (): unknown => table('bean', {});

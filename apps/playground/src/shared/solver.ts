import type { Solver } from '@bean-game/worker';

/** The solver comes from bean-game.js, which every page loads before its own script. */
declare const BeanGame: { createSolver(): Solver };

export const createSolver = (): Solver => BeanGame.createSolver();

/** The worker's errors are of bean-game.js's own class, which `instanceof` here would not know. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const formatCount = (count: number | string): string => BigInt(count).toLocaleString('en');

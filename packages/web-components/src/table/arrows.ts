import type { Place } from '@bean-game/engine/tables';

/** The rows and columns by which each arrow key moves. */
export const ARROWS: Partial<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

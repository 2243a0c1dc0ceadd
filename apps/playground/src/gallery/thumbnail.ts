import type { TableValue } from '@bean-game/engine';
import { range } from '@bean-game/engine/base/integers';
import { readGame } from '@bean-game/engine/catalogue/read-game';
import { splits } from '@bean-game/engine/rules/game';
import type { Solver } from '@bean-game/worker';
import { html, type TemplateResult } from 'lit';
import type { Example } from './examples';

const GRID_SIDE = 16;
const STRIP_WIDTH = 10;
const LATER_HEAPS = 5;

/** A game's table in small: a grid for two heaps, a wrapped strip for one, a slice for more. */
export async function thumbnail({ game }: Example, solver: Solver): Promise<TemplateResult> {
  const [family] = readGame(game).families;
  // One heap of Nim or Kayles has nothing to show: only the empty one loses.
  const isStrip = family.span === 1 && family.start.length === 1 && !splits(family);
  const heaps = isStrip ? 1 : family.span === 1 ? 2 : family.start.length;
  const side = isStrip ? STRIP_WIDTH : GRID_SIDE;
  const table = await solver.table(game, { size: isStrip ? side * side : side, heaps });
  const cells = range(side * side).map((index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    const position = isStrip ? [index] : [y, x, ...range(heaps - 2).map(() => LATER_HEAPS)];
    return { x, y, value: table.at(position) };
  });
  const path = (value: TableValue, shape: string): string =>
    cells.flatMap((cell) => (cell.value === value ? `M${cell.x} ${cell.y}${shape}` : [])).join('');
  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
    <path class="winning" d=${path('W', 'm.1 .1h.8v.8h-.8z')} />
    <path class="losing" d=${path('L', 'm.05 .5a.45 .45 0 0 0 .9 0a.45 .45 0 0 0-.9 0')} />
    <path class="drawn" d=${path('D', 'm.15 .4h.7v.2h-.7z')} />
  </svg>`;
}

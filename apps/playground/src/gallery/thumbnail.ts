import type { TableValue } from '@bean-game/engine';
import { readGame, type Game } from '@bean-game/engine/game';
import { ask, evaluate } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import type { Solver } from '@bean-game/worker';
import { html, type TemplateResult } from 'lit';
import type { Example } from './examples';
import { bittenBar, brokenBar, coinRow, track } from './sketch';

const GRID_SIDE = 16;
const STRIP_WIDTH = 10;
const LATER_HEAPS = 5;
const LETTERS = { losing: 'L', winning: 'W', draw: 'D' } as const;

/** A position with two heaps left open: x runs down the picture, and y across. */
type Slice = readonly (number | 'x' | 'y')[];

/** For games whose first two heaps show next to nothing of the pattern. */
const SLICES: Partial<Record<string, Slice>> = {
  staircase: ['x', 0, 'y', 0, 5],
  'moore(2)': ['x', 'y', 11, 11],
  'greedy-nim': ['x', 'y', 7],
};

/** The sliced games have theorems, which answer at once where their whole tables would take seconds. */
const letterOf = (game: Game, heaps: readonly number[]): TableValue =>
  LETTERS[ask((_, context) => evaluate(game, [heaps.map(BigInt)], context), {}).outcome];

/** How many heaps a picture is of. */
function heapsToShow({ summands: [summand], traits }: Game): number {
  if (traits.has('sum') || traits.has('any')) return 2;
  const usual = summand.start().length;
  if (!summand.traits.has('heapwise')) return usual;
  // One heap of Nim or Kayles has nothing to show: only the empty one loses.
  return usual === 1 && !summand.traits.has('splits') ? 1 : 2;
}

function positionAt(slice: Slice, row: number, column: number): number[] {
  const open = { x: row, y: column };
  return slice.map((heap) => (typeof heap === 'number' ? heap : open[heap]));
}

function sketchOf({ summands: [summand], traits }: Game, position: string): TemplateResult | undefined {
  const numbers = position.split(' ').map(Number);
  if (traits.has('coins')) return coinRow(numbers);
  if (summand.view === 'bar') return traits.has('tuples') ? brokenBar(numbers) : bittenBar(numbers);
  // A race has one token, and its table is the track itself.
  return summand.view === 'track' && numbers.length > 1 ? track(numbers) : undefined;
}

/** A sketch of the start, or else the game's table in small: a grid for two heaps, a wrapped strip for one, a labelled slice for more. */
export async function thumbnail({ game, position: start }: Example, solver: Solver): Promise<TemplateResult> {
  const rules = readGame(game);
  const sketch = sketchOf(rules, start);
  if (sketch) return sketch;
  const heaps = heapsToShow(rules);
  const isStrip = heaps === 1;
  const side = isStrip ? STRIP_WIDTH : GRID_SIDE;
  const laterHeaps = range(Math.max(heaps - 2, 0)).map(() => LATER_HEAPS);
  const slice: Slice = SLICES[game] ?? ['x', 'y', ...laterHeaps];
  const isSliced = slice.length > 2;
  const size = isStrip ? side * side : side;
  const table = isSliced ? undefined : await solver.table(game, { size, heaps });
  const cells = range(side * side).map((index) => {
    const row = Math.floor(index / side);
    const column = index % side;
    const position = isStrip ? [index] : positionAt(slice, row, column);
    return { row, column, value: table ? table.at(position) : letterOf(rules, position) };
  });
  const path = (value: TableValue, shape: string): string =>
    cells
      .filter((cell) => cell.value === value)
      .map(({ row, column }) => `M${column} ${row}${shape}`)
      .join('');
  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
      <path class="winning" d=${path('W', 'm.1 .1h.8v.8h-.8z')} />
      <path class="losing" d=${path('L', 'm.05 .5a.45 .45 0 0 0 .9 0a.45 .45 0 0 0-.9 0')} />
      <path class="drawn" d=${path('D', 'm.15 .4h.7v.2h-.7z')} /></svg
    >${isSliced ? html`<small class="quiet">(${slice.join(', ')})</small>` : ''}`;
}

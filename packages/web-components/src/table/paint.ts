import { placeOf, type Plane } from '@bean-game/engine/play/plane';
import { CLAIMED, HIDDEN, type Tile } from '@bean-game/engine/play/tile';
import { NO_POSITION, outcomeOf } from '@bean-game/engine/solve/grid';
import { words } from '../words';
import { heatColour, heatInk, heatOf, labelOf, type Look } from './look';
import type { Viewport } from './viewport';

/** Room for the axes, above and to the left, in CSS pixels. The plot is a square beside them. */
export const MARGINS = [22, 52];

/** What is drawn over the values. Cells outside the table are -1. */
export interface Overlay {
  readonly chosen: number;
  readonly moves: readonly number[];
  readonly path: readonly number[];
}

export interface Scene extends Overlay {
  readonly plane: Plane;
  readonly look: Look;
  readonly view: Viewport;
  /** The whole table, and then a finer picture of part of it. */
  readonly tiles: readonly Tile[];
}

const bitmaps = new WeakMap<Tile, { readonly key: string; readonly bitmap: HTMLCanvasElement }>();

function penOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
}

/** One pixel for each of a tile's. `colours` are those of losing, winning and claimed cells. */
function bitmapOf(tile: Tile, look: Look, colours: readonly string[]): HTMLCanvasElement {
  const known = bitmaps.get(tile);
  if (known?.key === `${colours}`) return known.bitmap;
  const [[, , height], [, , width]] = tile.area;
  const bitmap = document.createElement('canvas');
  // The theme's colours may be in any notation, so the browser is asked to paint each once.
  const sampler = bitmap.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const palette = new Map<string | number, number>();
  const sample = (colour: string | number): number => {
    sampler.clearRect(0, 0, 1, 1);
    sampler.fillStyle = typeof colour === 'number' ? heatColour(colour) : colour;
    sampler.fillRect(0, 0, 1, 1);
    const [pixel] = new Uint32Array(sampler.getImageData(0, 0, 1, 1).data.buffer);
    palette.set(colour, pixel);
    return pixel;
  };
  const byOutcome = { losing: colours[0], winning: colours[1], draw: '#8888' };
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  tile.values.forEach((value, pixel) => {
    if (value === NO_POSITION || tile.marks[pixel] === HIDDEN) return;
    const colour =
      colours[2] && tile.marks[pixel] & CLAIMED
        ? colours[2]
        : (heatOf(look, value) ?? byOutcome[outcomeOf(value, look)]);
    if (colours[2] || !(tile.marks[pixel] & HIDDEN)) pixels[pixel] = palette.get(colour) ?? sample(colour);
  });
  penOf(bitmap, width, height).putImageData(image, 0, 0);
  bitmaps.set(tile, { key: `${colours}`, bitmap });
  return bitmap;
}

/** Draws a scene in the colours that the canvas's styles give it or, for a file, in black on white. */
export function paint(canvas: HTMLCanvasElement, scene: Scene, isOnPaper = false): void {
  const { plane, look, view, tiles } = scene;
  const [top, left] = MARGINS;
  const side = canvas.clientWidth - left;
  if (side <= 0) return;
  const style = getComputedStyle(canvas);
  const ink = isOnPaper ? '#000' : style.color;
  const ratio = isOnPaper ? 2 : devicePixelRatio;
  const pen = penOf(canvas, (side + left) * ratio, (side + top) * ratio);
  const [high, wide] = view.spans.map((span) => side / span);
  const cellSize = Math.min(high, wide);
  const pointOf = ([row, column]: readonly number[]): [number, number] => [
    left + (column - view.corner[1]) * wide,
    top + (row - view.corner[0]) * high,
  ];
  const middleOf = (cell: number): [number, number] =>
    pointOf(placeOf(plane, cell).map((each) => each + 0.5));
  const outline = (cell: number, inset: number, radius = 0): void => {
    const [x, y] = middleOf(cell);
    const [width, height] = [wide, high].map((length) => Math.max(length - 2 * inset, 12 - 2 * inset));
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
    pen.stroke();
  };
  pen.scale(ratio, ratio);
  Object.assign(pen, {
    font: `11px ${style.fontFamily}`,
    textBaseline: 'middle',
    fillStyle: ink,
    strokeStyle: ink,
  });

  view.spans.forEach((span, axis) => {
    const least = Math.max(1, (span * (axis ? 20 + 7 * `${plane.columns}`.length : 40)) / side);
    const unit = 10 ** Math.floor(Math.log10(least));
    const gap = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
    const start = view.corner[axis];
    pen.textAlign = axis ? 'center' : 'right';
    for (
      let tick = Math.max(0, Math.ceil((start - 0.5) / gap)) * gap;
      tick + 0.5 < start + span;
      tick += gap
    ) {
      const [x, y] = pointOf([tick + 0.5, tick + 0.5]);
      const label = words.table.count(plane.isStrip && !axis ? tick * plane.columns : tick);
      if (axis) {
        pen.fillRect(x - 0.5, top - 4, 1, 4);
        if (x + 3 * label.length < left + side) pen.fillText((plane.isStrip ? '+' : '') + label, x, top - 12);
      } else {
        pen.fillRect(left - 4, y - 0.5, 4, 1);
        if (y < top + side - 5) pen.fillText(label, left - 7, y, left - 7);
      }
    }
  });

  pen.save();
  pen.rect(left, top, side, side);
  pen.clip();
  Object.assign(pen, { imageSmoothingEnabled: false, textAlign: 'center', lineWidth: 2 });
  const isLabelled = cellSize >= 13 + 4 * `${look.largest}`.length;
  for (const tile of tiles) {
    const [[row, down, height], [column, across, width]] = tile.area;
    const hasCells = isLabelled && down * across === 1;
    const box = [...pointOf([row, column]), width * across * wide, height * down * high] as const;
    pen.clearRect(...box);
    const colours = [style.borderTopColor, style.borderLeftColor, hasCells ? '' : ink];
    pen.drawImage(bitmapOf(tile, look, colours), ...box);
    if (!hasCells) continue;
    pen.font = `${Math.min(cellSize / 2.2, 16)}px ${style.fontFamily}`;
    tile.cells.forEach((cell, pixel) => {
      const [x, y] = middleOf(cell);
      const value = tile.values[pixel];
      if (
        value === NO_POSITION ||
        x < left - wide ||
        y < top - high ||
        x > left + side + wide ||
        y > top + side + high
      )
        return;
      const heat = heatOf(look, value);
      pen.clearRect(x - wide / 2, y - high / 2, wide, 1);
      pen.clearRect(x - wide / 2, y - high / 2, 1, high);
      pen.fillStyle = heat !== undefined ? heatInk(heat) : outcomeOf(value, look) === 'losing' ? '#fff' : ink;
      if (!(tile.marks[pixel] & HIDDEN)) pen.fillText(labelOf(look, value), x, y + 1, wide - 3);
      if (tile.marks[pixel] & CLAIMED) outline(cell, 2);
    });
  }

  pen.beginPath();
  for (const cell of scene.path) if (cell >= 0) pen.lineTo(...middleOf(cell));
  pen.stroke();
  for (const cell of scene.path) if (cell >= 0) outline(cell, 3, side);
  pen.lineWidth = 3;
  if (scene.chosen >= 0) outline(scene.chosen, 1, 3);
  pen.lineWidth = 1.5;
  pen.setLineDash([3, 2]);
  for (const cell of scene.moves) if (cell >= 0 && isLabelled) outline(cell, 2, 3);
  pen.restore();
  if (isOnPaper)
    Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' }).fillRect(
      0,
      0,
      1e4,
      1e4,
    );
}

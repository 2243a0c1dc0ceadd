import { NO_POSITION, outcomeOf } from '@bean-game/engine/questions';
import { CLAIMED, HIDDEN, type Tile } from '@bean-game/engine/tables';
import { heatColour, heatOf, type Look } from './look';

const bitmaps = new WeakMap<Tile, { readonly key: string; readonly bitmap: HTMLCanvasElement }>();

/** Resizing a canvas clears it too. */
export function penOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
}

/** One pixel for each of a tile's. `colours` are those of losing, winning and, unless it is empty, claimed cells. */
export function bitmapOf(tile: Tile, look: Look, colours: readonly string[]): HTMLCanvasElement {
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
    const marks = tile.marks[pixel];
    const isShown = value !== NO_POSITION && !(marks & HIDDEN);
    const colour =
      (marks & CLAIMED && colours[2]) ||
      (isShown && (heatOf(look, value) ?? byOutcome[outcomeOf(value, look)]));
    if (colour !== false) pixels[pixel] = palette.get(colour) ?? sample(colour);
  });
  penOf(bitmap, width, height).putImageData(image, 0, 0);
  bitmaps.set(tile, { key: `${colours}`, bitmap });
  return bitmap;
}

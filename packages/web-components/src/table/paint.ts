import { NO_POSITION, outcomeOf } from '@bean-game/engine/questions';
import { CLAIMED, HIDDEN, placeOf, REACHED, type Tile } from '@bean-game/engine/tables';
import { words } from '../words';
import { bitmapOf, penOf } from './bitmap';
import type { Figure } from './figure';
import { heatInk, heatOf, labelOf } from './look';
import type { Viewport } from './viewport';

/** Room for the axes, above and to the left, in CSS pixels. The plot is a square beside them. */
export const MARGINS = [22, 52];
/** Cells of this many CSS pixels are drawn one by one, with their marks. */
export const MARKED_CELL = 10;

/** Draws tiles, coarsest first, in the colours that the canvas's styles give it or, for a file, in black on white. */
export function paint(
  canvas: HTMLCanvasElement,
  figure: Figure,
  view: Viewport,
  tiles: readonly Tile[],
  isOnPaper = false,
): void {
  const { request: plane, look } = figure;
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
  const trace = (cell: number, inset: number, radius: number): void => {
    const [x, y] = middleOf(cell);
    const [width, height] = [wide, high].map((length) => Math.max(length, MARKED_CELL) - 2 * inset);
    pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  };
  pen.scale(ratio, ratio);
  Object.assign(pen, {
    font: `11px ${style.fontFamily}`,
    textBaseline: 'middle',
    fillStyle: ink,
  });

  view.spans.forEach((span, axis) => {
    const least = Math.max(1, (span * (axis ? 20 + 7 * `${plane.columns}`.length : 40)) / side);
    const unit = 10 ** Math.floor(Math.log10(least));
    const gap = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
    const start = view.corner[axis];
    pen.textAlign = axis ? 'center' : 'right';
    for (let tick = Math.abs(Math.ceil((start - 0.5) / gap)) * gap; tick + 0.5 < start + span; tick += gap) {
      const [x, y] = pointOf([tick + 0.5, tick + 0.5]);
      const label = words.table.tick(plane.isStrip && !axis ? tick * plane.columns : tick);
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
  Object.assign(pen, { imageSmoothingEnabled: false, textAlign: 'center', lineWidth: 1.5 });
  const isLabelled = cellSize >= 13 + 4 * `${look.largest}`.length;
  for (const tile of tiles) {
    const [[row, down, height], [column, across, width]] = tile.area;
    const hasCells = cellSize >= MARKED_CELL && down * across === 1;
    const box = [...pointOf([row, column]), width * across * wide, height * down * high] as const;
    pen.clearRect(...box);
    const colours = [style.borderTopColor, style.borderLeftColor, hasCells ? '' : ink];
    pen.drawImage(bitmapOf(tile, look, colours), ...box);
    if (!hasCells) continue;
    pen.font = `${Math.min(cellSize / 2.2, 16)}px ${style.fontFamily}`;
    tile.cells.forEach((cell, pixel) => {
      const [x, y] = middleOf(cell);
      const [value, marks] = [tile.values[pixel], tile.marks[pixel]];
      const reach = side / 2 + Math.max(wide, high);
      if (
        value === NO_POSITION ||
        Math.abs(x - left - side / 2) > reach ||
        Math.abs(y - top - side / 2) > reach
      )
        return;
      const heat = heatOf(look, value);
      const isMove = marks & REACHED && tile.from === figure.position;
      const own = heat !== undefined ? heatInk(heat) : outcomeOf(value, look) === 'losing' ? '#fff' : ink;
      pen.clearRect(x - wide / 2, y - high / 2, wide, 1);
      pen.clearRect(x - wide / 2, y - high / 2, 1, high);
      pen.fillStyle = pen.strokeStyle = marks & HIDDEN ? ink : own;
      if (isLabelled && !(marks & HIDDEN)) pen.fillText(labelOf(look, value), x, y + 1, wide - 3);
      if (!isMove && !(marks & CLAIMED)) return;
      pen.setLineDash(isMove ? [3, 2] : []);
      pen.beginPath();
      trace(cell, 2.5, 2);
      pen.stroke();
    });
  }

  /** With a white edge, so that it shows on every colour. */
  const stroke = (colour: string): void => {
    pen.setLineDash([]);
    Object.assign(pen, { strokeStyle: '#fff', lineWidth: 5 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2.5 }).stroke();
    pen.beginPath();
  };
  const path = figure.path.filter((cell) => cell >= 0);
  pen.beginPath();
  for (const cell of path) pen.lineTo(...middleOf(cell));
  for (const cell of path) trace(cell, 2, side);
  stroke(style.borderRightColor);
  if (figure.chosen >= 0) trace(figure.chosen, 0, 3);
  stroke('#000');
  pen.restore();
  Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' });
  if (isOnPaper) pen.fillRect(0, 0, side + left, side + top);
}

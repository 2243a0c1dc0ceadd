/*
 * Draws a large table in layers: the axes; each tile as a stretched bitmap; where cells are large enough, their
 * borders, labels and marks; and last the path of a followed game and the chosen cell. Lengths are in CSS pixels.
 */
import { formatPosition } from '@bean-game/engine/game';
import { NO_POSITION, outcomeOf } from '@bean-game/engine/questions';
import { CLAIMED, HIDDEN, placeOf, REACHED, type Tile } from '@bean-game/engine/tables';
import { paintColumnAxis, paintRowAxis } from './axes';
import { bitmapOf, blankContext } from './bitmap';
import type { TableModel } from './model';
import { MARGIN, pictureSide, Projection } from './projection';
import { heatInk, heatOf, labelOf } from './values';
import type { Viewport } from './viewport';

/** On paper, which is to say in a file, the picture is black on white and twice as sharp. */
export type Medium = 'screen' | 'paper';

/** Cells of this size are drawn one by one, with their marks. */
export const MARKED_CELL = 10;

interface Theme {
  readonly ink: string;
  readonly losing: string;
  readonly winning: string;
  readonly accent: string;
  readonly font: string;
}

interface Scene {
  readonly context: CanvasRenderingContext2D;
  readonly projection: Projection;
  readonly model: TableModel;
  readonly theme: Theme;
}

/** The style sheet hands over its colours as those of the canvas's borders, which the browser resolves. */
function themeOf(canvas: HTMLCanvasElement, medium: Medium): Theme {
  const style = getComputedStyle(canvas);
  return {
    ink: medium === 'paper' ? '#000' : style.color,
    losing: style.borderTopColor,
    winning: style.borderLeftColor,
    accent: style.borderRightColor,
    font: style.fontFamily,
  };
}

/** Give the coarsest tile first. */
export function paint(
  canvas: HTMLCanvasElement,
  model: TableModel,
  view: Viewport,
  tiles: readonly Tile[],
  medium: Medium,
): void {
  const side = pictureSide(canvas);
  if (side <= 0) return;
  const width = MARGIN.left + side;
  const height = MARGIN.top + side;
  const theme = themeOf(canvas, medium);
  const ratio = medium === 'paper' ? 2 : devicePixelRatio;
  const context = blankContext(canvas, width * ratio, height * ratio);
  const projection = new Projection(view, side);
  const scene = { context, projection, model, theme };

  context.scale(ratio, ratio);
  context.font = `11px ${theme.font}`;
  context.textBaseline = 'middle';
  context.fillStyle = theme.ink;
  paintRowAxis(context, projection, model.plane);
  paintColumnAxis(context, projection, model.plane);

  context.save();
  context.rect(MARGIN.left, MARGIN.top, side, side);
  context.clip();
  for (const tile of tiles) paintTile(scene, tile);
  paintPath(scene);
  paintChosen(scene);
  context.restore();

  if (medium === 'paper') {
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
  }
}

function paintTile(scene: Scene, tile: Tile): void {
  const { context, projection, model, theme } = scene;
  const { rows, columns } = tile.area;
  const showsCells = projection.cellSize >= MARKED_CELL && rows.step === 1 && columns.step === 1;
  const bitmap = bitmapOf(tile, model.valueStyle, {
    losing: theme.losing,
    winning: theme.winning,
    draw: '#8888',
    // A claimed cell that is too small to outline is filled.
    claimed: showsCells ? undefined : theme.ink,
  });
  const [x, y] = projection.cornerOf([rows.first, columns.first]);
  const width = columns.count * columns.step * projection.cellWidth;
  const height = rows.count * rows.step * projection.cellHeight;
  context.clearRect(x, y, width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, x, y, width, height);
  if (showsCells) paintCells(scene, tile);
}

function paintCells(scene: Scene, tile: Tile): void {
  const { context, projection, model, theme } = scene;
  const { plane, valueStyle, position } = model;
  const { cellWidth, cellHeight, cellSize } = projection;
  const labelsFit = cellSize >= 13 + 4 * `${valueStyle.largest}`.length;
  // An older tile may mark the moves of a position that is no longer chosen.
  const marksMoves = tile.from && position && formatPosition(tile.from) === formatPosition(position);
  context.font = `${Math.min(cellSize / 2.2, 16)}px ${theme.font}`;
  context.textAlign = 'center';
  context.lineWidth = 1.5;

  for (const [pixel, cell] of tile.cells.entries()) {
    const value = tile.values[pixel];
    const marks = tile.marks[pixel];
    const [x, y] = projection.middleOf(placeOf(plane, cell));
    if (value === NO_POSITION || !projection.isNear(x, y)) continue;

    // Borders are gaps, through which the page shows.
    context.clearRect(x - cellWidth / 2, y - cellHeight / 2, cellWidth, 1);
    context.clearRect(x - cellWidth / 2, y - cellHeight / 2, 1, cellHeight);

    const isHidden = marks & HIDDEN;
    const ink = isHidden ? theme.ink : inkOn(scene, value);
    context.fillStyle = ink;
    if (labelsFit && !isHidden) context.fillText(labelOf(valueStyle, value), x, y + 1, cellWidth - 3);

    const isMove = marksMoves && marks & REACHED;
    if (!isMove && !(marks & CLAIMED)) continue;
    context.strokeStyle = ink;
    context.setLineDash(isMove ? [3, 2] : []);
    context.beginPath();
    traceCell(scene, cell, { inset: 2.5, radius: 2 });
    context.stroke();
  }
}

/** A colour that is legible on a value's own. */
function inkOn({ model, theme }: Scene, value: number): string {
  const heat = heatOf(model.valueStyle, value);
  if (heat !== undefined) return heatInk(heat);
  return outcomeOf(value, model.valueStyle) === 'losing' ? '#fff' : theme.ink;
}

/** A line through the positions of a followed game, with a ring at each. */
function paintPath(scene: Scene): void {
  const { context, projection, model, theme } = scene;
  const cells = model.path.filter((cell) => cell !== undefined);
  context.beginPath();
  for (const cell of cells) context.lineTo(...projection.middleOf(placeOf(model.plane, cell)));
  for (const cell of cells) traceCell(scene, cell, { inset: 2, radius: projection.side });
  strokeWithEdge(context, theme.accent);
}

function paintChosen(scene: Scene): void {
  const { context, model } = scene;
  if (model.chosen === undefined) return;
  context.beginPath();
  traceCell(scene, model.chosen, { inset: 0, radius: 3 });
  strokeWithEdge(context, '#000');
}

/** Adds a cell's outline to the current path. A tiny cell's is enlarged, so that it can be seen. */
function traceCell(scene: Scene, cell: number, { inset, radius }: { inset: number; radius: number }): void {
  const { context, projection, model } = scene;
  const [x, y] = projection.middleOf(placeOf(model.plane, cell));
  const width = Math.max(projection.cellWidth, MARKED_CELL) - 2 * inset;
  const height = Math.max(projection.cellHeight, MARKED_CELL) - 2 * inset;
  const box = [x - width / 2, y - height / 2, width, height] as const;
  // Safari 15 has only square corners.
  if (typeof context.roundRect === 'function') context.roundRect(...box, radius);
  else context.rect(...box);
}

/** Strokes the current path with a white edge, so that it shows on every colour. */
function strokeWithEdge(context: CanvasRenderingContext2D, colour: string): void {
  context.setLineDash([]);
  context.strokeStyle = '#fff';
  context.lineWidth = 5;
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = 2.5;
  context.stroke();
}

/*
 * Where things are on a large table's canvas, in CSS pixels. The picture is a square, with the axes in two margins:
 *
 *   +------+-----------+
 *   |      |    top    |
 *   +------+-----------+
 *   | left |  picture  |
 *   +------+-----------+
 */
import type { Place } from '@bean-game/engine/tables';
import type { Point, Viewport } from './viewport';

export const MARGIN = { top: 22, left: 52 };

export const pictureSide = (canvas: HTMLCanvasElement): number => canvas.clientWidth - MARGIN.left;

/** The point of the picture at an offset, on the screen, from the canvas's corner. Slides scale the page, so it is measured. */
export function pointAt(canvas: HTMLCanvasElement, [x, y]: readonly [number, number]): Point {
  const scale = canvas.clientWidth / canvas.getBoundingClientRect().width;
  const side = Math.max(pictureSide(canvas), 1);
  return [(y * scale - MARGIN.top) / side, (x * scale - MARGIN.left) / side];
}

/** Puts the cells in view onto a picture of a given side. */
export class Projection {
  readonly cellWidth: number;
  readonly cellHeight: number;

  constructor(
    readonly view: Viewport,
    readonly side: number,
  ) {
    const [rows, columns] = view.spans;
    this.cellHeight = side / rows;
    this.cellWidth = side / columns;
  }

  get cellSize(): number {
    return Math.min(this.cellWidth, this.cellHeight);
  }

  cornerOf([row, column]: Place): [x: number, y: number] {
    const [top, left] = this.view.corner;
    return [MARGIN.left + (column - left) * this.cellWidth, MARGIN.top + (row - top) * this.cellHeight];
  }

  middleOf([row, column]: Place): [x: number, y: number] {
    return this.cornerOf([row + 0.5, column + 0.5]);
  }

  /** Whether a cell with its middle here may reach into the picture. */
  isNear(x: number, y: number): boolean {
    const half = this.side / 2;
    const reach = half + Math.max(this.cellWidth, this.cellHeight);
    return Math.abs(x - MARGIN.left - half) <= reach && Math.abs(y - MARGIN.top - half) <= reach;
  }
}

import { cellPosition } from '../questions/table-view';

/**
 * A table laid flat, its cells numbered in reading order. One heap is a strip that wraps at `columns`. Otherwise the
 * first heap is the row, the second is the column, and the others are held at the sizes in `slice`.
 */
export interface Plane {
  readonly size: number;
  /** How many heaps each part of a sum has. */
  readonly parts: readonly number[];
  readonly isStrip: boolean;
  readonly columns: number;
  readonly slice: readonly number[];
}

/** A stretch of rows or of columns: `count` pixels from the cell `first` on, each covering `step` cells. */
export type Stretch = readonly [first: number, step: number, count: number];
export type Area = readonly [rows: Stretch, columns: Stretch];

export const cellCount = ({ size, isStrip }: Plane): number => (isStrip ? size : size * size);
export const extentOf = (plane: Plane): number[] => [
  Math.ceil(cellCount(plane) / plane.columns),
  plane.columns,
];
export const placeOf = ({ columns }: Plane, cell: number): number[] => [
  Math.floor(cell / columns),
  cell % columns,
];

export const heapsIn = (plane: Plane, cell: number): number[] =>
  plane.isStrip ? [cell] : [...placeOf(plane, cell), ...plane.slice];

/** A cell's position, as canonical text. */
export const positionIn = (plane: Plane, cell: number): string =>
  cellPosition(plane.parts, heapsIn(plane, cell));

export const heapsOf = (position: string): number[] => position.split(/\D+/).map(Number);

/** The cell that holds a position, or -1. */
export function cellOf(plane: Plane, position = ''): number {
  const [first, second] = heapsOf(position);
  const cell = plane.isStrip ? first : first * plane.size + second;
  return cell < cellCount(plane) && positionIn(plane, cell) === position ? cell : -1;
}

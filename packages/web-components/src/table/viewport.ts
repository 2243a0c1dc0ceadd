import type { Area, Stretch } from '@bean-game/engine/tables';

/** The fewest cells across at the closest zoom. */
const CLOSEST = 6;
/** A cell with less than this in view is there only by rounding. */
const SLIVER = 0.001;

/** The part of a table that is in view. Every pair is a row and then a column, and may be fractional. */
export class Viewport {
  corner = [0, 0];
  /** Cells in view along the longer side of the table. */
  span: number;

  constructor(readonly extent: readonly number[]) {
    this.span = Math.max(...extent);
  }

  /** A side that fits whole is stretched, so that a long narrow strip still fills the picture. */
  get spans(): number[] {
    return this.extent.map((cells) => Math.min(cells, this.span));
  }

  /** What is under a point, given in fractions of the picture. */
  at(point: readonly number[]): number[] {
    return this.spans.map((span, axis) => this.corner[axis] + span * point[axis]);
  }

  /** Puts a place of the table under a point of the picture, as nearly as the edges allow. */
  show(place: readonly number[], point: readonly number[], span = this.span): void {
    this.span = Math.min(Math.max(span, CLOSEST), Math.max(...this.extent));
    this.corner = this.spans.map((cells, axis) =>
      Math.max(0, Math.min(place[axis] - cells * point[axis], this.extent[axis] - cells)),
    );
  }

  /** The cells in view, in about this many pixels a side. Pixels keep their cells as the view pans, so nothing shimmers. */
  area(pixels: number): Area {
    const stretch = (axis: number): Stretch => {
      const [start, span] = [this.corner[axis], this.spans[axis]];
      const step = Math.ceil(span / pixels);
      const first = Math.floor((start + SLIVER) / step);
      return [first * step, step, Math.ceil((start + span - SLIVER) / step) - first];
    };
    return [stretch(0), stretch(1)];
  }
}

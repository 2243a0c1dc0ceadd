export type Vector = readonly number[];

export const dot = (a: Vector, b: ArrayLike<number>): number =>
  a.reduce((sum, each, i) => sum + each * b[i], 0);

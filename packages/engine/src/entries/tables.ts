/** Tables laid flat: planes, tiles and export. */
export { csv } from '../tables/csv';
export { movesWithValues, type MovesWithValues, type PositionValue } from '../tables/move-values';
export {
  cellCount,
  cellOf,
  extentOf,
  heapsIn,
  pixelOf,
  placeOf,
  positionIn,
  type Area,
  type Place,
  type Plane,
  type Stretch,
} from '../tables/plane';
export type { PlaneRequest } from '../tables/plane-reader';
export { CLAIMED, HIDDEN, REACHED, tile, type Tile } from '../tables/tile';

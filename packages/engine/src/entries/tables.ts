/** Tables laid flat: planes, tiles and export. */
export { movesWithValues, type MovesWithValues } from '../tables/move-values';
export {
  cellCount,
  cellOf,
  extentOf,
  heapsIn,
  heapsOf,
  placeOf,
  positionIn,
  type Area,
  type Plane,
  type Stretch,
} from '../tables/plane';
export { CLAIMED, csv, HIDDEN, REACHED, tile, type SheetRequest, type Tile } from '../tables/tile';

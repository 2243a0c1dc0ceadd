/*
 * What a scene does to one heap. Pieces go from just after those that are kept, so a Kayles move from 7 to (2, 4) is
 *
 *   o o x o o o o        rows: [2, 4]
 *
 * and taking 4 from a heap of 7 to put 2 on another, as in the bean game, is
 *
 *   o o o > > x x        rows: [3], crossing: 2
 */
import { leftBy, type Move } from '@bean-game/engine/game';
import { max, total } from '@bean-game/engine/support';
import { chosenSize, type Place, type Scene } from '../board-view';

export interface HeapChange {
  readonly size: bigint;
  /** What would stay in the heap's place: its new size, or the rows of a split, empty ones too. */
  readonly rows: readonly bigint[];
  /** How many of the pieces that go would land on other heaps. */
  readonly crossing: bigint;
  /** How many pieces each hinted move keeps. */
  readonly hinted: readonly bigint[];
  /** The change in short, such as `−3` or `→ 2, 4`. */
  readonly caption: string;
}

export function heapChange(place: Place, scene: Scene): HeapChange {
  const size = scene.position[place.part][place.heap];
  const preview = ifInvolves(scene.preview, place);
  const rows = preview ? rowsLeft(preview, place) : [chosenSize(scene, place) ?? size];
  const hinted = scene.hintedMoves
    .filter((move) => ifInvolves(move, place))
    .map((move) => rowsLeft(move, place)[0]);
  const crossing = preview ? piecesAdded(preview) : 0n;
  return { size, rows, crossing, hinted, caption: captionOf(place, scene, total(rows) - size) };
}

function ifInvolves(move: Move | undefined, { part, heap }: Place): Move | undefined {
  if (move?.component.part !== part) return undefined;
  const { at, heaps } = move.component;
  return heap >= at && heap < at + heaps.length ? move : undefined;
}

/** An empty row of a split still says on which side the pieces are taken, so this reads `results`. */
function rowsLeft(move: Move, { heap }: Place): readonly bigint[] {
  return move.splits ? move.results : [leftBy(move)[heap - move.component.at]];
}

function piecesAdded(move: Move): bigint {
  if (move.splits) return 0n;
  const gains = leftBy(move).map((size, index) => max(size - move.component.heaps[index], 0n));
  return total(gains);
}

function captionOf(place: Place, scene: Scene, gain: bigint): string {
  if (scene.parts[place.part].kind === 'splitting') {
    const preview = ifInvolves(scene.preview, place);
    return preview ? `→ ${leftBy(preview).join(', ') || 0}` : signed(gain);
  }
  // The last move stays marked until the next is begun.
  const lastMove = ifInvolves(scene.lastMove, place);
  if (scene.preview || !lastMove) return signed(gain);
  const index = place.heap - lastMove.component.at;
  return signed(leftBy(lastMove)[index] - lastMove.component.heaps[index]);
}

function signed(gain: bigint): string {
  if (gain === 0n) return '';
  return gain > 0n ? `+${gain}` : `−${-gain}`;
}

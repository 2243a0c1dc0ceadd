import { reachOf, slidesOf, squareKind, type SquareKind } from '@bean-game/engine/play';
import { max, min, range } from '@bean-game/engine/support';
import type { Setting } from '../board-view';
import { findersOf } from '../tapping/while-small';
import { SHORT_PATH } from './layout';

const MOST_SQUARES = 151n;
const MOST_TOKENS = 12;
/** A longer number does not fit on a square. */
const LARGEST_NUMERAL = 9999n;
/** A stretch starts at a multiple of two laps of a short path, so that each square keeps its column. */
const STRETCH_STEP = 12n;

/** The squares that are drawn, from `first` on. With several tokens no square is an end by itself. */
export interface Plan {
  readonly first: bigint;
  readonly kinds: readonly SquareKind[];
}

interface Stretch {
  readonly first: bigint;
  readonly last: bigint;
}

export function planTrack(setting: Setting): Plan | undefined {
  const tokens = setting.position[0].length;
  if (tokens > MOST_TOKENS) return undefined;
  const stretch = wholeTrack(setting) ?? (tokens === 1 ? aroundToken(setting) : undefined);
  if (!stretch) return undefined;
  const { first, last } = stretch;
  const squares = range(Number(last - first) + 1).map((index) => first + BigInt(index));
  if (tokens > 1) return { first, kinds: squares.map(() => 'plain') };
  const kinds = squares.map((square) => squareKind(findersOf(setting)([[square]])));
  return { first, kinds: kinds.slice(0, kinds.findLastIndex((kind) => kind !== 'barred') + 1) };
}

function wholeTrack(setting: Setting): Stretch | undefined {
  const finderAt = findersOf(setting);
  const fromHere = reachOf(setting.moves, finderAt, MOST_SQUARES - 1n);
  if (!fromHere) return undefined;
  const fromStart = reachOf(finderAt(setting.start), finderAt, MOST_SQUARES - 1n);
  // One token keeps to a short stretch for the whole of a long game, so that the board keeps its size.
  if (!fromStart && fromHere.length === 1) return undefined;
  return { first: 0n, last: [...fromHere, ...(fromStart ?? [])].reduce(max) };
}

/** Of a long track, the stretch that holds the token and all its moves. */
function aroundToken({ position, moves }: Setting): Stretch | undefined {
  const [[token]] = position;
  if (token > LARGEST_NUMERAL) return undefined;
  const needed = [token, ...slidesOf(moves, undefined).map(({ to }) => to)];
  const lowest = needed.reduce(min);
  const first = lowest - (lowest % STRETCH_STEP);
  const last = needed.reduce(max, first + BigInt(SHORT_PATH) - 1n);
  return last - first < MOST_SQUARES ? { first, last } : undefined;
}

/* What a scene shows on one heap. */
import type { Component, Move } from '@bean-game/engine/game';
import {
  isCuttable,
  isSameComponent,
  keepsPlaces,
  marksOfMove,
  MOST_PIECES,
  openSizes,
  pickingOf,
  type HeapsChoice,
  type MoveFinder,
  type Slot,
} from '@bean-game/engine/play';
import { memoize } from '@bean-game/engine/support';
import { unlessRefused } from '../../main-thread';
import type { Scene } from '../board-view';

export type HeapsScene = Scene<HeapsChoice>;

export interface HeapMarks {
  readonly size: bigint;
  /** The size that the choice gives the heap or, if it splits, its first part. */
  readonly after?: bigint;
  /** The size that a click would give it. */
  readonly hovered?: bigint;
  /** Its size before the last move, if that changed it. */
  readonly before?: bigint;
  /** Pieces, counted from 0. */
  readonly leaving: readonly number[];
  readonly hinted: readonly number[];
  readonly cuts: readonly number[];
  /** The larger sizes that the reader may give it. */
  readonly open: readonly bigint[];
  readonly isCuttable: boolean;
  /** The move is made here, though it marks no piece. */
  readonly isPicked: boolean;
}

function ifIn<Marked extends { readonly component: Component }>(
  marked: Marked | undefined,
  component: Component,
): Marked | undefined {
  return marked && isSameComponent(marked.component, component) ? marked : undefined;
}

export function marksOf(at: Slot, scene: HeapsScene): HeapMarks {
  const { component, slot } = at;
  const { moves, isOpen } = scene;
  const marksFor = (move: Move | undefined): HeapsChoice | undefined =>
    move && unlessRefused(() => marksOfMove(moves, move));
  const choice = ifIn(scene.choice, component);
  const preview = ifIn(scene.preview, component);
  const previewed = marksFor(preview);
  const touched = choice?.pieces[slot] ?? [];
  const isTouched = touched.length > 0 || Boolean(choice?.cuts.length);
  const leaving = isTouched ? touched : (previewed?.pieces[slot] ?? []);
  const cuts = (isTouched ? choice : previewed)?.cuts ?? [];
  const hint = scene.choice ? undefined : marksFor(ifIn(scene.hinted[0], component));
  const inPlace = keepsPlaces(component);
  const isRow = (): boolean => pickingOf(moves, component) === 'breaking' && isCuttable(moves, component);
  return {
    size: component.heaps[slot],
    after: inPlace ? (preview?.results[slot] ?? choice?.sizes[slot]) : choice?.sizes[slot],
    hovered: inPlace ? ifIn(scene.hovered, component)?.results[slot] : undefined,
    before: sizeBefore(at, scene),
    leaving,
    hinted: hint?.pieces[slot] ?? [],
    cuts,
    open: isOpen ? openSizesOf(at, scene) : [],
    isCuttable: isOpen && !inPlace && unlessRefused(isRow) === true,
    isPicked: !inPlace && preview !== undefined && leaving.length === 0 && cuts.length === 0,
  };
}

/** A scene is drawn again for every move of the mouse, so these are kept for as long as the choice stands. */
const knownOpenSizes = memoize<HeapsChoice | MoveFinder, Map<string, readonly bigint[]>>(() => new Map());

function openSizesOf(at: Slot, { moves, choice }: HeapsScene): readonly bigint[] {
  const { component, slot } = at;
  if (component.heaps[slot] >= MOST_PIECES) return [];
  const known = knownOpenSizes(choice ?? moves);
  const key = [component.part, component.at, slot].join();
  const sizes = known.get(key) ?? unlessRefused(() => openSizes(moves, choice, at)) ?? [];
  known.set(key, sizes);
  return sizes;
}

/** The last move stays marked until the next is begun. Heaps that split, or are dropped, have no one earlier size. */
function sizeBefore({ component, slot }: Slot, { last, choice, preview }: HeapsScene): bigint | undefined {
  const earlier = ifIn(last?.move, component)?.component;
  if (!earlier || choice || preview || !keepsPlaces(component)) return undefined;
  return earlier.heaps.length === component.heaps.length ? earlier.heaps[slot] : undefined;
}

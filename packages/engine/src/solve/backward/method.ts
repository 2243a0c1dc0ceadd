import type { Heaps } from '../../game/position';
import type { Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { dot } from '../../support/vector';
import { inChunks, scaled, SLICE, type Context, type Work } from '../../support/work';
import { pointBox } from '../../terms/bounds';
import {
  heapsAt,
  indexable,
  LOSING,
  nextInRows,
  stridesOf,
  volume,
  WINNING,
  type Cells,
  type Goal,
} from '../grid';
import { lookupOfTable } from '../lookup';
import type { Estimate, Method } from '../method';
import { stepsForEveryMove } from '../moves-estimate';
import { recurrenceOf } from '../one-heap';
import { boxAround } from '../problems';
import { raysOf } from '../rays/shape';
import { BYTES_PER_CELL, countBackwards } from './counting';
import { frameAround, type Frame } from './frame';
import { legalBox } from './legal-range';
import { markBackwards } from './marking';
import { reversed } from './reverse';

/** A guess: about one position in this many loses, and so has its moves listed. */
const POSITIONS_PER_LOSING = 16;
/** Below this many steps forwards, a table is done before its rules could be reversed. */
const LEAST_STEPS = 2 * SLICE;
/** A position with fewer moves than this may reach little of its frame, all of which marking would solve. */
const LEAST_MOVES = 32n;

interface Reversal {
  readonly frame: Frame;
  readonly backwards: Ruleset;
}

/** Outcomes of games that must end, by marking backwards from the losing positions. */
export const markingMethod: Method = {
  name: 'marking',
  supports: ['misere', 'restricted', 'counters'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const reversal = goal.show === 'outcome' ? reversalOf(ruleset, sizes, goal) : undefined;
    if (!reversal?.frame.isOrdered) return undefined;
    const { frame, backwards } = reversal;
    const { steps, bytes } = estimateMarking(ruleset, frame, sizes);
    return {
      steps,
      bytes: bytes + (isSameBox(frame, sizes) ? 0 : volume(sizes)),
      isRough: true,
      *run() {
        const cells = yield* markBackwards(frame, backwards, goal.misere);
        return cells && { sizes, cells: yield* boxIn(frame, cells, sizes) };
      },
    };
  },

  component({ ruleset, heaps, goal }) {
    if (goal.show !== 'outcome' || heaps.length === 1 || !hasManyMoves(ruleset, heaps)) return undefined;
    const sizes = boxAround(heaps);
    const reversal = reversalOf(ruleset, sizes, goal);
    if (!reversal?.frame.isOrdered) return undefined;
    return {
      ...estimateMarking(ruleset, reversal.frame, sizes),
      *run(context) {
        const marked = yield* markedFrame(ruleset, reversal, goal, context);
        return marked && lookupOfTable((position) => marked.cells[dot(marked.frame.strides, position)]);
      },
    };
  },
};

/** Outcomes and remoteness where play can cycle, by counting each position's moves down. */
export const countingMethod: Method = {
  name: 'counting',
  supports: ['misere', 'restricted', 'counters'],

  table({ rulesets: [ruleset], sizes, goal }) {
    const reversal = goal.show === 'grundy' ? undefined : reversalOf(ruleset, sizes, goal);
    if (!reversal || reversal.frame.isOrdered) return undefined;
    const { frame, backwards } = reversal;
    const cells = volume(frame.sizes);
    return {
      // Every move is listed twice, so the dense method goes first, and passes if it meets a cycle.
      steps: 2 * stepsForEveryMove([ruleset], sizes) + cells,
      bytes: indexable(cells, BYTES_PER_CELL * cells + 5 * volume(sizes)),
      isRough: true,
      *run() {
        const counted = yield* countBackwards(frame, backwards, goal.misere);
        if (!counted) return undefined;
        const remoteness = yield* boxIn(frame, counted, sizes);
        return {
          sizes,
          cells: goal.show === 'remoteness' ? remoteness : yield* outcomesOf(remoteness, goal),
        };
      },
    };
  },
};

function reversalOf(ruleset: Ruleset, sizes: readonly number[], goal: Goal): Reversal | undefined {
  const hasFasterMethod = raysOf(ruleset) || recurrenceOf(ruleset, goal);
  if (hasFasterMethod || stepsForEveryMove([ruleset], sizes) < LEAST_STEPS) return undefined;
  const frame = frameAround(ruleset, sizes);
  const backwards = frame && reversed(frame.ruleset, frame.sizes);
  return backwards && { frame, backwards };
}

function estimateMarking(ruleset: Ruleset, frame: Frame, sizes: readonly number[]): Estimate {
  const cells = volume(frame.sizes);
  const steps = cells + stepsForEveryMove([ruleset], sizes) / POSITIONS_PER_LOSING;
  return { steps, bytes: indexable(cells, cells), isRough: true };
}

function hasManyMoves({ rules }: Ruleset, heaps: Heaps): boolean {
  const choices = rules.flatMap((rule) => legalBox(rule, pointBox(heaps))?.slice(heaps.length) ?? []);
  return choices.some(([low, high]) => high >= BigInt(low) + LEAST_MOVES);
}

interface Marked {
  readonly frame: Frame;
  readonly cells: Int8Array;
}

/** A match asks about ever smaller positions, which the frame of its first one holds. */
function* markedFrame(
  ruleset: Ruleset,
  { frame, backwards }: Reversal,
  { misere }: Goal,
  { cache }: Context,
): Work<Marked | undefined> {
  const key: CacheKey<Marked> = `marked ${misere} ${ruleset.key}`;
  const earlier = cache.get(key);
  const isHeld =
    earlier?.frame.ruleset === frame.ruleset &&
    frame.sizes.every((size, axis) => size <= earlier.frame.sizes[axis]);
  if (isHeld) return earlier;
  const cells = yield* markBackwards(frame, backwards, misere);
  return cells && cache.set(key, { frame, cells }, cells.byteLength);
}

function isSameBox(frame: Frame, sizes: readonly number[]): boolean {
  return (
    volume(frame.sizes) === volume(sizes) &&
    stridesOf(sizes).every((stride, heap) => stride === frame.strides[heap])
  );
}

/** The cells of a box of positions, out of those of its frame. */
function* boxIn(frame: Frame, framed: Cells, sizes: readonly number[]): Work<Cells> {
  if (isSameBox(frame, sizes)) return framed;
  const cells = new (framed instanceof Int8Array ? Int8Array : Int32Array)(volume(sizes));
  const copy = (from: number, to: number): void => {
    const heaps = heapsAt(sizes, from);
    for (let cell = from; cell < to; cell++) {
      cells[cell] = framed[dot(frame.strides, heaps)];
      nextInRows(heaps, sizes);
    }
  };
  yield* scaled(inChunks(cells.length, copy, SLICE / 8), () => undefined);
  return cells;
}

function* outcomesOf(remoteness: Cells, { misere }: Goal): Work<Int8Array> {
  const cells = new Int8Array(remoteness.length);
  const losingParity = misere ? 1 : 0;
  const convert = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) {
      const turns = remoteness[cell];
      // Draws and missing positions are marked below 0, alike in both kinds of table.
      if (turns < 0) cells[cell] = turns;
      else cells[cell] = turns % 2 === losingParity ? LOSING : WINNING;
    }
  };
  yield* scaled(inChunks(cells.length, convert), () => undefined);
  return cells;
}

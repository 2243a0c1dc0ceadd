/*
 * Choosing a move where a heap is a row that may break. The touched pieces go, and the runs of pieces between them and
 * the cuts are the parts that are left:
 *
 *   o o x x o o o     leaves 2 and 3, as in Kayles
 *   o o|o o o o o     leaves 2 and 5, as in Grundy's game
 *
 * Rules may list the parts in one order only, so any order of the runs will do.
 */
import { message } from '@bean-game/messages';
import { rulesOf, type Component } from '../../game/game';
import type { Move } from '../../game/moves';
import type { Heaps } from '../../game/position';
import { range, total } from '../../support/integers';
import { slotsOf } from '../legal-sizes';
import { exactly, type MoveFinder } from '../move-finder';
import {
  emptyChoice,
  NOTHING_CHOSEN,
  refusal,
  toggled,
  tooManyTaken,
  type HeapsChoice,
  type HeapsProposal,
} from './choice';

/** With more runs than this, only their own order is tried. */
const MOST_REORDERED = 4;

/** Chooses a piece, or releases it. Where no move takes anything, it cuts the row after that piece. */
export function touchInRow(finder: MoveFinder, choice: HeapsChoice, piece: number): HeapsProposal {
  const { component } = choice;
  const length = Number(component.heaps[0]);
  if (!canTake(finder, component, 1)) {
    if (!isCuttable(finder, component)) throw tooManyTaken(1);
    return cutRow(finder, choice, Math.min(piece + 1, length - 1));
  }
  const pieces = toggled(choice.pieces[0], piece);
  const breaksOnce = slotsOf(component) <= 2;
  if (pieces.includes(piece)) {
    const span = pieces[pieces.length - 1] - pieces[0] + 1;
    if (!canTake(finder, component, pieces.length)) throw tooManyTaken(pieces.length);
    if (breaksOnce && !isLoose(component) && !canTake(finder, component, span)) {
      throw refusal(message('pick.sideBySide'));
    }
  }
  return proposal(finder, { ...choice, sizes: [], pieces: [pieces], cuts: breaksOnce ? [] : choice.cuts });
}

/** Makes a cut after `before` pieces, or mends it. A row that breaks only once loses its earlier marks. */
export function cutRow(finder: MoveFinder, choice: HeapsChoice, before: number): HeapsProposal {
  const { component } = choice;
  const cuts = toggled(choice.cuts, before);
  const mostParts = slotsOf(component);
  const staysBeside = !cuts.includes(before) || (mostParts > 2 && cuts.length < mostParts);
  if (staysBeside) return proposal(finder, { ...choice, sizes: [], cuts });
  if (mostParts > 2) throw refusal(message('pick.mostParts', { most: mostParts }));
  const alone = { ...emptyChoice(component), cuts: [before] };
  const proposed = proposal(finder, alone);
  if (proposed.moves.length > 0) return proposed;
  throw refusal(message('move.cannotSplit', { heap: component.heaps[0], parts: runsOf(alone) }));
}

/** Whether some move may break the row where it takes no piece. */
export function isCuttable(finder: MoveFinder, component: Component): boolean {
  const [heap] = component.heaps;
  if (slotsOf(component) > 2) return heap > 1n;
  const takingNothing = finder.within(component, { total: exactly(heap) }, 2);
  return takingNothing.some(({ left }) => left.length > 1);
}

/** The marks that mean a move: its first part, then all that it takes, and then its other parts. */
export function marksOfBreak({ component, results }: Move): HeapsChoice {
  const taken = Number(component.heaps[0] - total(results));
  const [first, ...others] = results.map(Number);
  const cuts: number[] = [];
  let reached = first + taken;
  let needsCut = first > 0 && taken === 0;
  for (const part of others.filter((each) => each > 0)) {
    if (needsCut) cuts.push(reached);
    reached += part;
    needsCut = true;
  }
  return { component, sizes: [], pieces: [range(taken).map((index) => first + index)], cuts };
}

function canTake(finder: MoveFinder, component: Component, count: number): boolean {
  return finder.has(component, { total: { most: component.heaps[0] - BigInt(count) } });
}

/** Pins stand in their places. Other pieces may be taken from anywhere by a rule that does not split the heap. */
function isLoose(component: Component): boolean {
  return component.summand.piece !== 'pin' && rulesOf(component).rules.some(({ splits }) => !splits);
}

function proposal(finder: MoveFinder, choice: HeapsChoice): HeapsProposal {
  if (choice.pieces[0].length === 0 && choice.cuts.length === 0) return NOTHING_CHOSEN;
  const move = moveOf(finder, choice);
  return move ? { choice, moves: [move] } : { choice, moves: [], advice: message('pick.unfinished') };
}

function moveOf(finder: MoveFinder, choice: HeapsChoice): Move | undefined {
  const { component, cuts } = choice;
  const runs = runsOf(choice);
  for (const order of ordersOf(runs)) {
    const move = finder.leaving(component, order);
    if (move) return move;
  }
  const closesUp = runs.length === 0 || (isLoose(component) && cuts.length === 0);
  return closesUp ? finder.leaving(component, [total(runs)]) : undefined;
}

function runsOf({ component, pieces: [taken], cuts }: HeapsChoice): Heaps {
  const runs = [0n];
  for (const piece of range(Number(component.heaps[0]))) {
    if (taken.includes(piece) || cuts.includes(piece)) runs.push(0n);
    if (!taken.includes(piece)) runs[runs.length - 1] += 1n;
  }
  return runs.filter((run) => run > 0n);
}

/** Every order, starting with the given one. */
function ordersOf(runs: Heaps): Heaps[] {
  if (runs.length < 2 || runs.length > MOST_REORDERED) return [runs];
  return runs.flatMap((first, index) => {
    const others = runs.filter((_, each) => each !== index);
    return ordersOf(others).map((order) => [first, ...order]);
  });
}

/*
 * Proves that play can make the heaps grow for ever, so that no table or search could ever finish.
 *
 * As in the Karp-Miller tree, a short search looks for a position that covers an earlier one: no heap is smaller, and
 * some are larger. The moves between them are then replayed with the heaps that grew left unknown, but no smaller than
 * they were. If the moves stay legal, raise those heaps and restore the others, they can be repeated without end.
 *
 * In bean(1, 2), 3 3 leads to 2 5 and then to 4 4. From any x, y >= 3 the same two moves lead to x + 1, y + 1.
 */
import { STEPS_PER_RULE } from '../game/effects';
import type { Heaps } from '../game/position';
import { ruleMoves } from '../game/rule-moves';
import { partsOf, type Rule, type Ruleset } from '../game/ruleset';
import { collect, isPauseDue, type Work } from '../support/work';
import { mayBe, sumRange, type Box } from '../terms/intervals';
import {
  constant,
  isLinear,
  leaves,
  substitute,
  substituteIn,
  subtract,
  variable,
  type LinearTerm,
} from '../terms/terms';

/** The moves that lead from one of these to the other can be repeated for ever. */
export interface Growth {
  readonly from: Heaps;
  readonly to: Heaps;
}

/** A move, and the part of its result that play is followed into. */
interface Step {
  readonly from: Visit;
  readonly rule: Rule;
  readonly choices: readonly bigint[];
  readonly part: number;
}

interface Visit {
  readonly heaps: Heaps;
  /** Absent where play starts. */
  readonly reachedBy?: Step;
}

const MOVES_PER_RULE = 3;
const LONGEST_ROUND = 12;
const STEPS_PER_VISIT = 1024;

/** Searches breadth first, and for as long as it is let: give it a budget. `undefined` proves nothing. */
export function* findGrowth(ruleset: Ruleset, starts: readonly Heaps[]): Work<Growth | undefined> {
  const visits: Visit[] = starts.map((heaps) => ({ heaps }));
  const seen = new Set(starts.map((heaps) => heaps.join()));
  for (const visit of visits) {
    for (const next of yield* firstMoves(ruleset, visit)) {
      if (isPauseDue(STEPS_PER_VISIT)) yield;
      const growth = growthEndingAt(next);
      if (growth) return growth;
      if (!seen.has(next.heaps.join())) visits.push(next);
      seen.add(next.heaps.join());
    }
  }
  return undefined;
}

function* firstMoves(ruleset: Ruleset, from: Visit): Work<Visit[]> {
  const reached = [];
  // There may be no copies of a part, so rules with copies are not followed.
  for (const rule of ruleset.rules.filter(({ counts }) => counts === 0)) {
    const choiceTerms = rule.choices.map((_, i) => variable(from.heaps.length + i));
    const withChoices = { ...rule, results: [...rule.results, ...choiceTerms] };
    if (isPauseDue(STEPS_PER_RULE)) yield;
    for (const numbers of yield* collect(ruleMoves(ruleset, withChoices, from.heaps), MOVES_PER_RULE)) {
      const choices = numbers.slice(rule.results.length);
      for (const [part, { heaps }] of partsOf(rule, numbers.slice(0, rule.results.length)).entries()) {
        const isDropped = rule.splits && rule.width === 1 && heaps[0] === 0n;
        if (!isDropped) reached.push({ heaps, reachedBy: { from, rule, choices, part } });
      }
    }
  }
  return reached;
}

function growthEndingAt({ heaps: to, reachedBy }: Visit): Growth | undefined {
  const round: Step[] = [];
  for (let step = reachedBy; step && round.length < LONGEST_ROUND; step = step.from.reachedBy) {
    round.unshift(step);
    const growth = { from: step.from.heaps, to };
    if (covers(to, growth.from) && repeatsForEver(round, growth)) return growth;
  }
  return undefined;
}

function covers(larger: Heaps, smaller: Heaps): boolean {
  return larger.every((heap, i) => heap >= smaller[i]) && larger.some((heap, i) => heap > smaller[i]);
}

/** Only linear terms are trusted, since any other may have no value somewhere. */
function repeatsForEver(round: readonly Step[], { from, to }: Growth): boolean {
  const grows = from.map((heap, i) => to[i] > heap);
  const box: Box = from.map((heap, i) => [heap, grows[i] ? Infinity : heap]);
  const before = from.map((heap, i) => (grows[i] ? variable(i) : constant(heap)));
  let heaps: readonly LinearTerm[] = before;
  for (const { rule, choices, part } of round) {
    const values = [...heaps, ...choices.map(constant)];
    const legal = substituteIn(rule.legal, (index) => values[index]);
    const results = rule.results.map((result) => substitute(result, (index) => values[index]));
    const terms = [...results, ...leaves(legal).map(({ sum }) => sum)];
    if (!terms.every(isLinear) || mayBe(false, legal, box)) return false;
    heaps = partsOf(rule, results)[part].heaps;
  }
  return heaps.every((heap, i) => {
    const [least, most] = sumRange(subtract(heap, before[i]), box);
    return grows[i] ? least > 0n : least === 0n && most === 0n;
  });
}

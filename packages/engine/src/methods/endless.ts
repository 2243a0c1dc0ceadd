import { message } from '@bean-game/messages';
import { components, rulesOf, type Game } from '../game/game';
import type { Heaps, Position } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import { findGrowth, type Growth } from '../solve/growth';
import { reachesMostPositions } from '../solve/one-heap';
import { GRUNDY } from '../solve/sums/valuation';
import { theoremOf } from '../solve/theorem';
import { BeanGameError } from '../support/errors';
import { attempt, isPauseDue, SLICE, type Work } from '../support/work';
import { holds } from '../terms/evaluate';

/*
 * Refuses a game whose heaps can grow for ever. Every method but a theorem needs play to end or to stay among finitely
 * many positions, so it would only run on until the memory was spent.
 */

/** Work that is done within this many pauses never pays for the check. */
const PATIENT_PAUSES = 4;
const CHECK_STEPS = 16 * SLICE;
const STEPS_PER_COMPONENT = 64;

/** Does the work, unless it is slow and `seek` proves that it cannot end. */
export function* unlessEndless<T>(work: Work<T>, seek: () => Work<Growth | undefined>): Work<T> {
  try {
    for (let pauses = 0; ; pauses++) {
      const step = work.next();
      if (step.done) return step.value;
      yield step.value;
      if (pauses === PATIENT_PAUSES) yield* refuseGrowth(seek());
    }
  } finally {
    work.return(undefined as never);
  }
}

function* refuseGrowth(seeking: Work<Growth | undefined>): Work<void> {
  let growth;
  try {
    growth = yield* attempt(seeking, CHECK_STEPS);
  } catch (error) {
    // A fault in the rules is for the work itself to meet and report.
    if (!(error instanceof BeanGameError)) throw error;
  }
  if (!growth) return;
  const reason = message('solve.growsForEver', { from: [growth.from], to: [growth.to] });
  throw new BeanGameError('limit-memory', reason);
}

/** Rays and recurrences lower a total with every move, so looking for growth would only slow the fastest methods. */
function plainlyEnds(ruleset: Ruleset): boolean {
  return reachesMostPositions(ruleset, GRUNDY);
}

export function* growthFrom(game: Game, position: Position): Work<Growth | undefined> {
  const starts = new Map<Ruleset, Heaps[]>();
  for (const component of components(game, position)) {
    if (isPauseDue(STEPS_PER_COMPONENT)) yield;
    if (theoremOf(component.summand)) continue;
    const ruleset = rulesOf(component);
    if (plainlyEnds(ruleset)) continue;
    const alike = starts.get(ruleset) ?? [];
    alike.push(component.heaps);
    starts.set(ruleset, alike);
  }
  for (const [ruleset, heaps] of starts) {
    const growth = yield* attempt(findGrowth(ruleset, heaps), CHECK_STEPS / starts.size);
    if (growth) return growth;
  }
  return undefined;
}

/** Looks from the far corner of a table, where the most moves are legal. */
export function* growthInBox(
  rulesets: readonly Ruleset[],
  sizes: readonly number[],
): Work<Growth | undefined> {
  const corner = sizes.map((size) => BigInt(size) - 1n);
  const parts = rulesets.map((ruleset) => ({ ruleset, heaps: corner.splice(0, ruleset.heaps.length) }));
  if (!parts.every(({ ruleset, heaps }) => holds(ruleset.where, heaps))) return undefined;
  for (const { ruleset, heaps } of parts) {
    if (plainlyEnds(ruleset)) continue;
    const growth = yield* attempt(findGrowth(ruleset, [heaps]), CHECK_STEPS / parts.length);
    if (growth) return growth;
  }
  return undefined;
}

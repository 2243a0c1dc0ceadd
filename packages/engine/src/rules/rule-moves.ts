import { min, withinDigits } from '../base/integers';
import type { Stream } from '../base/work';
import type { Heaps } from '../notation/position';
import { boundingCondition, choiceBox, narrow, pointBox, unboundedChoice } from './bounds';
import { holds, valuesOf } from './evaluate';
import type { Box } from './intervals';
import type { Rule, Ruleset } from './ruleset';
import { join, type Condition } from './terms';

type FiniteBox = readonly (readonly [bigint, bigint])[];

/** A last choice with no more values than this is tried value by value. */
const FEW = 24n;
/** A pause is due after narrowing conditions whose keys are this long in all. */
const LENGTH_PER_PAUSE = 8000;

/**
 * The results of one rule, lazily, by branch and prune: narrow the choices, then halve a range. So a few moves
 * that meet some `wishes` are found among 10^18 without listing the rest. Results may repeat.
 */
export function* ruleMoves(
  ruleset: Ruleset,
  rule: Rule,
  heaps: Heaps,
  wishes: readonly Condition[] = [],
): Stream<Heaps> {
  const condition = wishes.length
    ? join('and', [boundingCondition(rule), ...wishes])
    : boundingCondition(rule);
  const whole = narrow(condition, choiceBox(rule, pointBox(heaps)));
  if (!whole) return;
  const unbounded = unboundedChoice(ruleset, rule, whole);
  if (unbounded) throw unbounded;
  // The first pieces are short and then double, since a move is most often near the start of its range.
  const pending: { box: Box; piece: bigint }[] = [{ box: whole, piece: 1n }];
  let effort = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    if ((effort += condition.key.length) > LENGTH_PER_PAUSE) {
      effort = 0;
      yield;
    }
    const box = (next.box === whole ? whole : narrow(condition, next.box)) as FiniteBox | undefined;
    if (!box) continue;
    const open = box.findIndex(([low, high]) => low < high);
    const [low, high] = box[open] ?? [0n, 0n];
    if (high - low < FEW && box.findLastIndex(([from, to]) => from < to) === open) {
      const values = box.map(([from]) => from);
      for (let value = low; value <= high; value++) {
        if (open >= 0) values[open] = value;
        const results = holds(condition, values) && valuesOf(rule.results, values);
        if (results) yield results.map(withinDigits);
      }
    } else {
      const length = min(next.piece, (high - low + 1n) / 2n);
      pending.push(
        { box: box.with(open, [low + length, high]), piece: length * 16n },
        { box: box.with(open, [low, low + length - 1n]), piece: length === 1n ? 1n : length },
      );
    }
  }
}

import { ProofAbandoned } from '../automata/abandoned';
import { isEmpty } from '../automata/automaton';
import { restrict } from '../automata/logic';
import { leastMember } from '../automata/members';
import { choiceBox } from '../game/choices';
import type { Ruleset } from '../game/ruleset';
import { raysOf } from '../solve/rays/shape';
import { max, range } from '../support/integers';
import { dot, type Vector } from '../support/vector';
import { isPauseDue, type Work } from '../support/work';
import { anyHeaps, narrow } from '../terms/bounds';
import { isFinite, type Bound } from '../terms/intervals';
import {
  above,
  add,
  atLeast,
  equal,
  join,
  scale,
  variable,
  type Condition,
  type LinearTerm,
} from '../terms/terms';
import type { Relation } from './relations';

const MOST_CANDIDATES = 4000;

export const weighted = (weights: Vector, tracks: Vector = range(weights.length)): LinearTerm =>
  add(weights.map((weight, heap) => scale(variable(tracks[heap]), BigInt(weight))));

/** For each heap, a size from which on no position has a move, or `Infinity`. */
export function ceilingsOf({ heaps, rules, where }: Ruleset): Bound[] {
  const boxes = rules.map((rule) =>
    narrow(join('and', [where, rule.legal]), choiceBox(rule, anyHeaps(heaps.length))),
  );
  return heaps.map((_, heap) => {
    const highest = boxes.reduce((most: Bound, box) => max(most, box?.[heap][1] ?? 0n), 0n);
    return isFinite(highest) ? highest + 1n : highest;
  });
}

/** The plain total, then weights from the lightest up. */
function* candidates(count: number): Generator<Vector> {
  function* sharing(sum: number, among: number): Generator<Vector> {
    if (among === 1) yield [sum];
    else
      for (let last = 0; last <= sum; last++)
        for (const rest of sharing(sum - last, among - 1)) yield [...rest, last];
  }
  yield range(count).map(() => 1);
  for (let sum = 1, given = 0; count > 1; sum++) {
    for (const weights of sharing(sum, count)) {
      if (given++ === MOST_CANDIDATES) return;
      yield weights;
    }
  }
}

/**
 * Proves that play ends, by weighted totals such that every move lowers one and raises none before it. A heap
 * with a ceiling may have a negative weight, which counts the room left under it. Each move that defeats one
 * candidate is kept, and rules out most others without an automaton.
 */
export function* terminationOrder(
  ruleset: Ruleset,
  moves: readonly Relation[],
  memory: number,
): Work<Vector[]> {
  const count = ruleset.heaps.length;
  /** The remaining moves that compare so, before and after. */
  function* those(
    weights: Vector,
    compare: (before: LinearTerm, after: LinearTerm) => Condition,
  ): Work<Relation[]> {
    const found: Relation[] = [];
    for (const { pairs, results } of moves) {
      const some = yield* restrict(pairs, compare(weighted(weights), weighted(weights, results)), memory);
      if (!isEmpty(some)) found.push({ pairs: some, results });
    }
    return found;
  }
  function* allWeights(): Generator<Vector> {
    const rays = raysOf(ruleset);
    if (rays) yield rays.weights;
    yield* candidates(count);
    const signs = ceilingsOf(ruleset).map((ceiling) => (isFinite(ceiling) ? -1 : 1));
    if (signs.includes(-1))
      for (const weights of candidates(count)) yield weights.map((w, i) => w * signs[i] || 0);
  }
  /** Weights that every remaining move lowers or, if not `strictly`, that some lower and none raises. */
  function* lowered(strictly: boolean): Work<Vector | undefined> {
    const changes: Vector[] = [];
    for (const weights of allWeights()) {
      if (isPauseDue(200)) yield;
      if (changes.some((change) => dot(weights, change) > (strictly ? -1 : 0))) continue;
      const [defeat] = yield* those(weights, (before, after) => (strictly ? atLeast : above)(after, before));
      const pair = defeat && (yield* leastMember(defeat.pairs, 2 * count, memory, []));
      if (pair) changes.push(defeat.results.map((track, heap) => Number(pair[track] - pair[heap])));
      else if (strictly || (yield* those(weights, above)).length > 0) return weights;
    }
    return undefined;
  }
  for (const order: Vector[] = []; ;) {
    const last = yield* lowered(true);
    if (last) return [...order, last];
    const next = yield* lowered(false);
    if (!next) throw new ProofAbandoned('ending');
    order.push(next);
    moves = yield* those(next, equal);
  }
}

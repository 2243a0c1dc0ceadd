import { ProofAbandoned } from '../automata/abandoned';
import { BOTH, EITHER, NOTHING, product, project, type Automaton } from '../automata/automaton';
import { automatonOf, restrict } from '../automata/logic';
import { completions } from '../automata/members';
import type { Heaps } from '../game/position';
import type { Rule, Ruleset } from '../game/ruleset';
import { abs, range } from '../support/integers';
import { mapStream, type Stream, type Work } from '../support/work';
import {
  atLeast,
  constant,
  equal,
  factorOf,
  isLinear,
  join,
  scale,
  substitute,
  substituteIn,
  subtract,
  variable,
  type LinearTerm,
} from '../terms/terms';

/** The moves of one rule. With h heaps, variables 0 to h - 1 are the position and the next h are the result. */
export interface Relation {
  readonly pairs: Automaton;
  /** The variable that holds each heap after the move. A heap that the rule leaves alone needs no second track. */
  readonly results: readonly number[];
}

const MOST_HEAPS = 10;

export function* relationsOf(ruleset: Ruleset, memory: number): Work<Relation[]> {
  if (ruleset.splits) throw new ProofAbandoned('splits');
  if (ruleset.heaps.length > MOST_HEAPS) throw new ProofAbandoned('size');
  const relations: Relation[] = [];
  for (const rule of ruleset.rules) {
    const relation = yield* relationOf(ruleset, rule, memory);
    relations.push(relation);
    memory -= 4 * relation.pairs.next.byteLength;
  }
  return relations;
}

function* relationOf({ heaps: { length }, where }: Ruleset, rule: Rule, memory: number): Work<Relation> {
  const shifted = (index: number): LinearTerm => variable(index < length ? index : index + length);
  const results = rule.results.map(({ key }, heap) => (key === variable(heap).key ? heap : heap + length));
  let equations = rule.results.map((sum, heap) =>
    subtract(substitute(sum, shifted), variable(results[heap])),
  );
  let legal = join('and', [
    where,
    ...rule.choices.map(({ start }, i) => atLeast(shifted(length + i), constant(start))),
    substituteIn(rule.legal, shifted),
  ]);
  // Every track doubles the alphabet, so of several choices, those that a result gives away are solved for.
  for (const choice of rule.choices.length > 1 ? range(rule.choices.length).map((i) => 2 * length + i) : []) {
    const giving = equations.find((sum) => isLinear(sum) && abs(factorOf(sum, choice)) === 1n);
    if (!giving) continue;
    const value = subtract(variable(choice), scale(giving, factorOf(giving, choice)));
    const solved = (index: number): LinearTerm => (index === choice ? value : variable(index));
    equations = equations.map((sum) => substitute(sum, solved));
    legal = substituteIn(legal, solved);
  }
  const condition = join('and', [legal, ...equations.map((sum) => equal(sum, constant(0n)))]);
  const pairs = yield* project(yield* automatonOf(condition, memory), (track) => track < 2 * length, memory);
  return { pairs, results };
}

/** The moves that end in a set of positions. */
export function* endingIn(moves: readonly Relation[], set: Automaton, memory: number): Work<Relation[]> {
  const kept: Relation[] = [];
  for (const { pairs, results } of moves) {
    const reached = { ...set, tracks: set.tracks.map((heap) => results[heap]) };
    const both = yield* product(pairs, BOTH, reached, memory);
    kept.push({ pairs: both, results });
    memory -= 2 * both.next.byteLength;
  }
  return kept;
}

/** The positions that have one of these moves. */
export function* sourcesOf(moves: readonly Relation[], memory: number): Work<Automaton> {
  let all = NOTHING;
  for (const { pairs, results } of moves) {
    all = yield* product(
      all,
      EITHER,
      yield* project(pairs, (track) => track < results.length, memory),
      memory,
    );
  }
  return all;
}

/** All the moves as one set, with a second track for every heap. */
export function* pairsOf(moves: readonly Relation[], memory: number): Work<Automaton> {
  let all = NOTHING;
  for (const { pairs, results } of moves) {
    const copies = results.map((track, heap) => equal(variable(track), variable(heap + results.length)));
    all = yield* product(all, EITHER, yield* restrict(pairs, join('and', copies), memory), memory);
  }
  return all;
}

/** Where these moves lead from one position. */
export function* resultsFrom(moves: readonly Relation[], heaps: Heaps): Stream<Heaps> {
  for (const { pairs, results } of moves) {
    yield* mapStream(completions(pairs, heaps), (values) => results.map((track) => values[track] ?? 0n));
  }
}

/*
 * The moves of a rule as an automaton, which reads a position and its result together. The rule's choices get tracks
 * too, which are then erased:
 *
 *   (x, y) -> (x - 2n, y + n)    is    there is an n >= 1 with x' = x - 2n and y' = y + n
 *
 * With h heaps, variables 0 to h - 1 are the position, the next h are the result, and the choices come last.
 */
import { inEitherBase, ProofAbandoned } from '../automata/abandoned';
import { NOTHING, VARIABLES, type Automaton } from '../automata/automaton';
import type { Base } from '../automata/digits';
import { restrict } from '../automata/logic';
import { accepts, completions } from '../automata/members';
import { BOTH, EITHER, product, project, renamed } from '../automata/operations';
import { forSomeValues } from '../automata/quantifiers';
import type { Heaps } from '../game/position';
import type { Rule, Ruleset } from '../game/ruleset';
import { abs } from '../support/integers';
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
  type Condition,
  type LinearTerm,
} from '../terms/terms';

/** The moves of one rule, or some of them. */
export interface Relation {
  readonly pairs: Automaton;
  /** The variable that holds each heap after the move. A heap that the rule leaves alone needs no second track. */
  readonly results: readonly number[];
}

/** A condition, and terms that must all be 0. */
interface Constraints {
  readonly legal: Condition;
  readonly equations: readonly LinearTerm[];
}

const MOST_HEAPS = 10;

/** Without a base, it is the first that can read the rules. */
export function* relationsOf(ruleset: Ruleset, memory: number, base?: Base): Work<Relation[]> {
  if (!base) return yield* inEitherBase((each) => relationsOf(ruleset, memory, each));
  if (ruleset.splits) throw new ProofAbandoned('splits');
  if (ruleset.heaps.length > MOST_HEAPS) throw new ProofAbandoned('size');
  const relations: Relation[] = [];
  let memoryLeft = memory;
  for (const rule of ruleset.rules) {
    const relation = yield* relationOf(ruleset, rule, memoryLeft, base);
    relations.push(relation);
    memoryLeft -= 4 * relation.pairs.next.byteLength;
  }
  return relations;
}

/** A rule that splits has more results than heaps, and so more tracks. */
export function* relationOf(
  { heaps, where }: Ruleset,
  rule: Rule,
  memory: number,
  base: Base,
): Work<Relation> {
  const count = heaps.length;
  const results = rule.results.map(({ key }, heap) =>
    heap < count && key === variable(heap).key ? heap : heap + count,
  );
  const firstChoice = count + results.length;
  if (firstChoice + rule.choices.length > VARIABLES) throw new ProofAbandoned('size');
  const choices = rule.choices.map((_, choice) => firstChoice + choice);
  // A rule numbers its choices straight after the heaps, where the results now go.
  const renumbered = (index: number): LinearTerm => variable(index < count ? index : index + results.length);
  const starts = rule.choices.map(({ start }, choice) => atLeast(variable(choices[choice]), constant(start)));
  let constraints: Constraints = {
    legal: join('and', [where, ...starts, substituteIn(rule.legal, renumbered)]),
    equations: rule.results.map((sum, heap) =>
      subtract(substitute(sum, renumbered), variable(results[heap])),
    ),
  };
  // Every track doubles the alphabet, so several choices are worth solving for.
  if (choices.length > 1) constraints = choices.reduce(solvedFor, constraints);

  const { legal, equations } = constraints;
  const condition = join('and', [legal, ...equations.map((sum) => equal(sum, constant(0n)))]);
  return { pairs: yield* forSomeValues(condition, firstChoice, memory, base), results };
}

/** Does without a choice if an equation gives it away, as x' = x - n gives n = x - x'. */
function solvedFor({ legal, equations }: Constraints, choice: number): Constraints {
  const giving = equations.find((sum) => isLinear(sum) && abs(factorOf(sum, choice)) === 1n);
  if (!giving) return { legal, equations };
  const value = subtract(variable(choice), scale(giving, factorOf(giving, choice)));
  const solved = (index: number): LinearTerm => (index === choice ? value : variable(index));
  return { legal: substituteIn(legal, solved), equations: equations.map((sum) => substitute(sum, solved)) };
}

/** The moves that end in a set of positions. */
export function* endingIn(moves: readonly Relation[], set: Automaton, memory: number): Work<Relation[]> {
  const kept: Relation[] = [];
  let memoryLeft = memory;
  for (const { pairs, results } of moves) {
    const reached = renamed(set, (heap) => results[heap]);
    const both = yield* product(pairs, BOTH, reached, memoryLeft);
    kept.push({ pairs: both, results });
    memoryLeft -= 2 * both.next.byteLength;
  }
  return kept;
}

/** The positions that have one of these moves. */
export function* sourcesOf(moves: readonly Relation[], memory: number): Work<Automaton> {
  let all = NOTHING;
  for (const { pairs, results } of moves) {
    const sources = yield* project(pairs, (track) => track < results.length, memory);
    all = yield* product(all, EITHER, sources, memory);
  }
  return all;
}

/** All the moves as one set, with a second track for every heap. */
export function* pairsOf(moves: readonly Relation[], memory: number): Work<Automaton> {
  let all = NOTHING;
  for (const { pairs, results } of moves) {
    const copies = results.map((track, heap) => equal(variable(track), variable(heap + results.length)));
    const widened = yield* restrict(pairs, join('and', copies), memory);
    all = yield* product(all, EITHER, widened, memory);
  }
  return all;
}

/** Where these moves lead from one position. */
export function* resultsFrom(moves: readonly Relation[], heaps: Heaps): Stream<Heaps> {
  for (const { pairs, results } of moves) {
    yield* mapStream(completions(pairs, heaps), (values) => results.map((track) => values[track] ?? 0n));
  }
}

/** Whether one of these moves leads from one position to another. */
export function hasMove(moves: readonly Relation[], from: Heaps, to: Heaps): boolean {
  return moves.some(({ pairs, results }) => {
    const keepsTheRest = results.every((track, heap) => track !== heap || to[heap] === from[heap]);
    return keepsTheRest && accepts(pairs, [...from, ...to]);
  });
}

/** About what a cache spends on keeping some automata. */
export function bytesOfAutomata(automata: readonly Automaton[]): number {
  return automata.reduce((bytes, { next }) => bytes + 3 * next.byteLength, 0);
}

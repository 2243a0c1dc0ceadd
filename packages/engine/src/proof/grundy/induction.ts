/*
 * Tests a formula f for the Grundy values at every position at once. By induction it is right when play ends, no move
 * keeps f, and every number below f is reached. A split reaches the nim-sum of its parts' f (Sprague and Grundy).
 *
 * Take 1 or 2, and claim x mod 3. The pairs (x, g) where a move from x reaches the value g are an automaton. Among
 * those with g <= x mod 3, it has exactly the ones with g < x mod 3, so the claim is right.
 *
 * With h heaps, variables 0 to h - 1 are the position, variable h is a value, and a move's results come after it.
 */
import { ProofAbandoned } from '../../automata/abandoned';
import { NOTHING, type Automaton } from '../../automata/automaton';
import { zeroNimSum } from '../../automata/digit-tests';
import type { Base } from '../../automata/digits';
import { automatonOf, restrict } from '../../automata/logic';
import { BOTH, DIFFERENT, EITHER, product, project, renamed } from '../../automata/operations';
import { partsOf, type Rule, type Ruleset } from '../../game/ruleset';
import type { Trait } from '../../game/traits';
import type { Vector } from '../../support/vector';
import type { Work } from '../../support/work';
import { above, atLeast, constant, equal, join, variable, type LinearTerm } from '../../terms/terms';
import { requireSupport, type FixedArityGame } from '../fixed-arity-game';
import { relationOf, type Relation } from '../relations';
import { terminationOrder } from '../termination';

const WHOLE: readonly Trait[] = ['sum', 'heapwise', 'variadic', 'restricted', 'counters'];
/** Not a `where` line, which could rule out the empty part that a split drops. */
const SPLITTING: readonly Trait[] = ['heapwise', 'splits', 'tuples', 'counters', 'coins'];
const MOST_HEAPS = 5;
/** The tracks of two values whose nim-sum is being taken. */
const [EARLIER, LATEST] = [-1, -2];

/** A rule's moves. Its `results` are those of the rule, so a split has one for each heap of each part. */
export interface RuleRelation extends Relation {
  readonly rule: Rule;
}

export interface GrundyGame {
  readonly ruleset: Ruleset;
  readonly base: Base;
  readonly moves: readonly RuleRelation[];
  /** The weights of each total in an order. Every part that a move leaves is lower in it than the position was. */
  readonly order: readonly Vector[];
}

/** Abandons a proof about a game that has no Grundy values, or whose moves have no automata. */
export function requireGrundySupport(game: FixedArityGame): void {
  const { ruleset, single } = game;
  requireSupport(game, ruleset.splits ? SPLITTING : WHOLE);
  // Rules that split cannot be laid side by side.
  if (ruleset.splits && single?.key !== ruleset.key) throw new ProofAbandoned('splits');
  if (ruleset.heaps.length > MOST_HEAPS) throw new ProofAbandoned('size');
}

export function* grundyGameOf(game: FixedArityGame, memory: number, base: Base): Work<GrundyGame> {
  requireGrundySupport(game);
  const { ruleset } = game;
  const pastValue = (track: number): number => (track < ruleset.heaps.length ? track : track + 1);
  const moves: RuleRelation[] = [];
  const toParts: Relation[] = [];
  for (const rule of ruleset.rules) {
    const whole = yield* relationOf(ruleset, rule, memory, base);
    moves.push({ rule, pairs: renamed(whole.pairs, pastValue), results: whole.results.map(pastValue) });
    for (const { heaps } of partsOf(rule, rule.results)) {
      toParts.push(
        rule.splits ? yield* relationOf(ruleset, { ...rule, results: heaps }, memory, base) : whole,
      );
    }
  }
  return { ruleset, base, moves, order: yield* terminationOrder(ruleset, toParts, memory) };
}

export interface GrundyTest {
  /** Where the formula disagrees with what it implies one move later. It is right exactly when there are none. */
  readonly failures: Automaton;
  /** The moves, each with the value that it reaches. */
  readonly reaching: readonly RuleRelation[];
  /** The positions, each with the values that its moves reach. */
  readonly reached: Automaton;
}

export function* testGrundy(game: GrundyGame, formula: LinearTerm, memory: number): Work<GrundyTest> {
  const { ruleset, base } = game;
  const count = ruleset.heaps.length;
  const value = variable(count);
  const values = yield* automatonOf(equal(value, formula), memory, base);
  const reaching: RuleRelation[] = [];
  let reached = NOTHING;
  for (const move of game.moves) {
    const pairs = yield* product(move.pairs, BOTH, yield* valuesAfter(move, values, count, memory), memory);
    reaching.push({ ...move, pairs });
    reached = yield* product(
      reached,
      EITHER,
      yield* project(pairs, (track) => track <= count, memory),
      memory,
    );
  }
  const below = yield* automatonOf(above(formula, value), memory, base);
  const differing = yield* product(reached, DIFFERENT, below, memory);
  const mistakes = yield* restrict(
    { ...differing, base },
    join('and', [ruleset.where, atLeast(formula, value)]),
    memory,
  );
  const mistaken = yield* project(mistakes, (track) => track < count, memory);
  const negative = yield* automatonOf(
    join('and', [ruleset.where, above(constant(0n), formula)]),
    memory,
    base,
  );
  return { failures: yield* product(mistaken, EITHER, negative, memory), reaching, reached };
}

/** A move's results, with the nim-sum of the values of their parts. */
function* valuesAfter(
  { rule, results }: RuleRelation,
  values: Automaton,
  count: number,
  memory: number,
): Work<Automaton> {
  const valuesOf = (part: Vector, valueTrack: number): Automaton =>
    renamed(values, (track) => (track < count ? part[track] : valueTrack));
  const [first, ...others] = partsOf(rule, results);
  let sum = valuesOf(first.heaps, count);
  for (const { heaps } of others) {
    const earlier = renamed(sum, (track) => (track === count ? EARLIER : track));
    const both = yield* product(earlier, BOTH, valuesOf(heaps, LATEST), memory);
    const adding = yield* zeroNimSum([EARLIER, LATEST, count]).automaton(memory);
    sum = yield* project(yield* product(both, BOTH, adding, memory), (track) => track >= 0, memory);
  }
  return sum;
}

/*
 * Checks a strategy, once the losing positions are proved. It is right when it has a move wherever a winning move
 * exists, and there makes only winning moves. What it does at a losing position does not matter.
 *
 * Taking 1 to 3, `x -> x - (x mod 4)` is right. `x -> x - 1` misses at 2, and `x -> 0` is not legal at 5.
 */
import { message } from '@bean-game/messages';
import { isObstacle, orObstacle, type Obstacle } from '../automata/abandoned';
import { isEmpty } from '../automata/automaton';
import { leastMember } from '../automata/members';
import { ONLY_FIRST, product } from '../automata/operations';
import { movesBetween } from '../game/legality';
import type { Heaps, Position } from '../game/position';
import { ruleMoves } from '../game/rule-moves';
import type { Ruleset } from '../game/ruleset';
import { readRules } from '../notation/read-rules';
import { BeanGameError, errorAt } from '../support/errors';
import { range } from '../support/integers';
import { attempt, collect, SLICE, until, type Context, type Work } from '../support/work';
import { positionOf, type ClaimCheck } from './claim';
import type { ProvedLosingSet } from './discovery';
import type { Evidence, Refutation, StrategyFault } from './evidence';
import { definitionsFor, freeChoicesOf } from './free-choices';
import type { GameAutomata } from './induction';
import { hasMove, pairsOf, relationsOf, resultsFrom, sourcesOf, type Relation } from './relations';
import { TableCheck } from './table-check';
import { exampleMove, inductionEvidence } from './witnesses';

const TABLE_CELLS = 4400;
const TABLE_STEPS = 1500 * SLICE;
const STEPS_PER_POSITION = 5000;
const MOST_FREE_CHOICES = 2;
const STEPS_PER_MEANING = 50 * SLICE;

/** Checks a strategy at every position by automata or, if they cannot read it, at small ones by tables. */
export function* checkStrategy(
  check: ClaimCheck,
  strategy: Ruleset,
  automata: GameAutomata,
  proved: ProvedLosingSet,
  context: Context,
): Work<Evidence> {
  const audit = yield* orObstacle(auditStrategy(strategy, proved.entering, context.memory), context.expired);
  if (isObstacle(audit)) return yield* checkStrategyByTables(check, strategy, audit, context);
  const { moves, mistakes, failure } = audit;
  if (!failure) {
    const evidence = yield* inductionEvidence(check, automata, proved, context.memory);
    const example = yield* exampleMove(check, moves, evidence.entering?.from.flat());
    return { ...evidence, strategy: { example } };
  }
  const freeChoice = yield* freeChoiceToMention(check, strategy, proved.entering, context);
  const position = positionOf(check, failure);
  const [mistake] = yield* collect(resultsFrom(mistakes, failure), 1);
  if (mistake) {
    const tag = hasMove(automata.moves, failure, mistake) ? 'strategy-misses' : 'strategy-illegal';
    return { tag, position, to: positionOf(check, mistake), ...freeChoice };
  }
  const [winning] = yield* collect(resultsFrom(proved.entering, failure), 1);
  return { tag: 'strategy-stuck', position, to: positionOf(check, winning), ...freeChoice };
}

/**
 * A letter of a refuted strategy that may have been meant as a name. If defining it makes the strategy right, and it
 * is no number that a player could pick, then that is what was meant, and the text is refused with its cure.
 */
function* freeChoiceToMention(
  { fixedArity, claim }: ClaimCheck,
  strategy: Ruleset,
  winningMoves: readonly Relation[],
  context: Context,
): Work<Pick<StrategyFault, 'freeChoice'>> {
  const { source } = strategy;
  const choices = freeChoicesOf(strategy, fixedArity.ruleset);
  function* isRight(text: string): Work<boolean> {
    try {
      const { ruleset } = readRules(text, 'strategy');
      const { failure } = yield* auditStrategy(ruleset, winningMoves, context.memory);
      return !failure;
    } catch (error) {
      // The guess is ours, so a mistake in it is not the user's to hear of.
      if (error instanceof BeanGameError) return false;
      throw error;
    }
  }
  for (const { name, span, isOnlyTested } of choices.slice(0, MOST_FREE_CHOICES)) {
    for (const definition of definitionsFor(name, claim, strategy.heaps)) {
      const suggestion = `${definition}${source.trim().includes('\n') ? '\n' : '; '}${source}`;
      if (!(yield* attempt(until(isRight(suggestion), context.expired), STEPS_PER_MEANING))) continue;
      if (!isOnlyTested) return { freeChoice: { name, definition } };
      const reason = message('proof.undefinedInStrategy', { name, definition });
      const place = errorAt(source, span, 'unknown-name', reason).toJSON();
      throw new BeanGameError('unknown-name', reason, { ...place, suggestion });
    }
  }
  const name = choices.find(({ isOnlyTested }) => isOnlyTested)?.name;
  return name === undefined ? {} : { freeChoice: { name, definition: `let ${name} = …` } };
}

interface Audit {
  readonly moves: readonly Relation[];
  /** Those of the strategy's moves that are not legal, or that do not win. */
  readonly mistakes: readonly Relation[];
  /** The least winning position where it has no move, or may make a mistake. */
  readonly failure?: Heaps;
}

export function* auditStrategy(
  strategy: Ruleset,
  winningMoves: readonly Relation[],
  memory: number,
): Work<Audit> {
  const count = strategy.heaps.length;
  const moves = yield* relationsOf(strategy, memory);
  const mistakes = yield* movesOutside(moves, winningMoves, memory);

  const whereItMoves = yield* sourcesOf(moves, memory);
  const whereItErrs = yield* sourcesOf(mistakes, memory);
  const whereItWins = yield* product(whereItMoves, ONLY_FIRST, whereItErrs, memory);
  const whereItShouldWin = yield* sourcesOf(winningMoves, memory);
  const failures = yield* product(whereItShouldWin, ONLY_FIRST, whereItWins, memory);
  return { moves, mistakes, failure: yield* leastMember(failures, count, memory) };
}

/** Those of some moves that are not among others. */
function* movesOutside(
  moves: readonly Relation[],
  others: readonly Relation[],
  memory: number,
): Work<Relation[]> {
  // Rules that leave the same heaps alone are compared first, since that needs the fewest tracks.
  const doubtful: Relation[] = [];
  for (const { pairs, results } of moves) {
    let left = pairs;
    for (const other of others) {
      if (other.results.join() === results.join())
        left = yield* product(left, ONLY_FIRST, other.pairs, memory);
    }
    if (!isEmpty(left)) doubtful.push({ pairs: left, results });
  }
  if (doubtful.length === 0) return [];
  const count = doubtful[0].results.length;
  const pairs = yield* product(
    yield* pairsOf(doubtful, memory),
    ONLY_FIRST,
    yield* pairsOf(others, memory),
    memory,
  );
  return [{ pairs, results: range(count).map((heap) => heap + count) }];
}

/** A strategy that an obstacle keeps from being proved can still be refuted, by playing it. */
export function* checkStrategyByTables(
  check: ClaimCheck,
  strategy: Ruleset,
  obstacle: Obstacle,
  context: Context,
): Work<Evidence> {
  /** Each position that is confirmed is less than the one before, so the last refutation is the one to keep. */
  let refutation: Refutation | undefined;
  const tables = new TableCheck(check.fixedArity, {
    steps: STEPS_PER_POSITION,
    isSuspect: (_, isLosing) => !isLosing,
    *confirm(heaps) {
      const found = yield* playStrategy(check, strategy, heaps, context);
      if (found) refutation = found;
      return found !== undefined;
    },
  });
  yield* attempt(tables.extendTo(TABLE_CELLS, context), TABLE_STEPS);
  return refutation ?? { tag: 'unknown', obstacle, checkedBelow: tables.checkedBelow };
}

/** Tries every move that the strategy has at one position. */
function* playStrategy(
  check: ClaimCheck,
  strategy: Ruleset,
  heaps: Heaps,
  context: Context,
): Work<Refutation | undefined> {
  const position = positionOf(check, heaps);
  const evaluation = yield* check.evaluate(position, context);
  const [winning] = yield* collect(evaluation.winningMoves(), 1);
  if (!winning) return undefined;
  let hasMoved = false;
  for (const rule of strategy.rules) {
    for (const results of ruleMoves(strategy, rule, heaps)) {
      yield;
      if (!results) continue;
      hasMoved = true;
      const to = rule.splits ? positionAfterSplit(results) : positionOf(check, results);
      const legalMoves = yield* collect(movesBetween(check.game, position, to), 1);
      if (legalMoves.length === 0) return { tag: 'strategy-illegal', position, to };
      const { outcome } = yield* check.evaluate(to, context);
      if (outcome !== 'losing') return { tag: 'strategy-misses', position, to };
    }
  }
  return hasMoved ? undefined : { tag: 'strategy-stuck', position, to: winning };
}

/** A split drops its empty heaps, but a position always has one heap. */
function positionAfterSplit(results: Heaps): Position {
  const left = results.filter((heap) => heap > 0n);
  return [left.length > 0 ? left : [0n]];
}

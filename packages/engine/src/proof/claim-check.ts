import { orObstacle, ProofAbandoned, type Obstacle } from '../automata/abandoned';
import { DIFFERENT, isEmpty, product, type Automaton } from '../automata/automaton';
import { automatonOf } from '../automata/logic';
import { accepts, leastMember } from '../automata/members';
import type { Heaps } from '../game/position';
import { LOSING } from '../solve/grid';
import { attempt, collect, mapStream, SLICE, until, type Context, type Work } from '../support/work';
import { join } from '../terms/terms';
import { provedLosingSet, type ProvedLosingSet } from './discovery';
import type { Evidence } from './evidence';
import { arenaOf, testClaim, type Arena } from './induction';
import { losingByPeriod } from './periodic';
import { checkOfClaim, checkTables, type Checked } from './refute';
import { resultsFrom } from './relations';
import { auditStrategy } from './strategy';
import { weighted } from './termination';
import {
  faultByMoves,
  faultBySolving,
  inductionEvidence,
  strategyFault,
  textOf,
  type ClaimCheck,
} from './witnesses';

/** Most wrong claims are wrong near the corner, so a small table comes before any automaton. */
const FIRST_CELLS = 1100;
const FIRST_STEPS = 100 * SLICE;
const MOST_CELLS = 2 ** 18;
/** About a second or two of tables, for a claim that no proof reaches. */
const MOST_STEPS = 1500 * SLICE;

/** Proves or refutes a claim and its strategy, within the context's time. */
export function* tryClaim(check: ClaimCheck, context: Context): Work<Evidence> {
  const { subject, claim } = check;
  const checked: Checked = { below: 0 };
  const tabulate = (cells: number, steps: number): Work<unknown> => {
    const amount = { cells, effort: 100 * subject.ruleset.heaps.length + 3 * claim.key.length };
    return attempt(
      until(checkTables(subject, checkOfClaim(claim), checked, amount, context), context.expired),
      steps,
    );
  };
  yield* tabulate(FIRST_CELLS, FIRST_STEPS);
  const found = checked.isLeast
    ? 'time'
    : yield* orObstacle(byAutomata(check, checked, context), context.expired);
  if (typeof found !== 'string') return found;
  yield* tabulate(MOST_CELLS, MOST_STEPS);
  const fault = checked.wrong && (yield* attempt(faultBySolving(check, checked.wrong, context)));
  return fault ?? { tag: 'unknown', obstacle: found, checked: checked.below };
}

function* byAutomata(check: ClaimCheck, checked: Checked, context: Context): Work<Evidence> {
  const { subject, claim, strategy } = check;
  const { ruleset, misere } = subject;
  const { memory } = context;
  const count = ruleset.heaps.length;
  const claimed = yield* automatonOf(join('and', [ruleset.where, claim]), memory);
  const wrongGiven = function* (losing: Automaton): Work<Heaps | undefined> {
    return yield* leastMember(yield* product(claimed, DIFFERENT, losing, memory), count, memory);
  };
  if (ruleset.splits) {
    const { losing, period } = yield* losingByPeriod(subject, context);
    const wrong = yield* wrongGiven(losing);
    if (wrong) return yield* faultBySolving(check, wrong, context);
    return strategy ? yield* strategyByTables(check, 'splits', context) : { tag: 'period', ...period };
  }
  const arena = yield* arenaOf(ruleset, misere, memory);
  const { failures, entering } = yield* testClaim(arena, claimed, memory);
  if (isEmpty(failures)) return yield* withStrategy(check, arena, { losing: claimed, entering }, context);

  // The test also fails beside a wrong position. But where it first fails in the ending order, all below is right.
  // If that order is not by totals, the least wrong position comes from the truth, when that can be found.
  const isByTotal = arena.order.length === 1 && arena.order[0].every((weight) => weight === 1);
  const truth = isByTotal ? 'size' : yield* provedLosingSet(subject, context.seekSeconds / 2, context);
  const isKnown = typeof truth !== 'string';
  if (!isKnown && !isByTotal && (checked.wrong || arena.order.flat().some((weight) => weight < 0)))
    throw new ProofAbandoned(truth);
  const wrong = yield* isKnown
    ? wrongGiven(truth.losing)
    : leastMember(
        failures,
        count,
        memory,
        arena.order.map((weights) => weighted(weights)),
      );
  if (!wrong) throw new ProofAbandoned('size');
  const moves = accepts(claimed, wrong) ? (isKnown ? truth.entering : entering) : arena.moves;
  return yield* faultByMoves(
    check,
    wrong,
    mapStream(resultsFrom(moves, wrong), (heaps) => textOf(check, heaps)),
  );
}

/** The claim is right, so it remains to check the strategy, if there is one. */
function* withStrategy(
  check: ClaimCheck,
  arena: Arena,
  theory: ProvedLosingSet,
  context: Context,
): Work<Evidence> {
  const { strategy } = check;
  const audit =
    strategy && (yield* orObstacle(auditStrategy(strategy, theory, context.memory), context.expired));
  if (typeof audit === 'string') return yield* strategyByTables(check, audit, context);
  if (!audit?.failure) return yield* inductionEvidence(check, arena, theory, audit?.moves, context.memory);
  const { failure } = audit;
  const position = textOf(check, failure);
  const [mistake] = yield* collect(resultsFrom(audit.mistakes, failure), 1);
  if (mistake) {
    const isLegal = arena.moves.some(
      ({ pairs, results }) =>
        results.every((track, heap) => track !== heap || mistake[heap] === failure[heap]) &&
        accepts(pairs, [...failure, ...mistake]),
    );
    return { tag: isLegal ? 'strategy-misses' : 'strategy-illegal', position, move: textOf(check, mistake) };
  }
  const [winning] = yield* collect(resultsFrom(theory.entering, failure), 1);
  return { tag: 'strategy-stuck', position, move: textOf(check, winning) };
}

/** A strategy outside the logic can still be refuted, by playing it. */
function* strategyByTables(check: ClaimCheck, obstacle: Obstacle, context: Context): Work<Evidence> {
  const checked: Checked = { below: 0 };
  let fault: Evidence | undefined;
  function* fails(heaps: Heaps, cell: number): Work<boolean> {
    const found = cell === LOSING ? undefined : yield* strategyFault(check, heaps, context);
    fault = found ?? fault;
    return found !== undefined;
  }
  const amount = { cells: 4 * FIRST_CELLS, effort: 5000 };
  yield* attempt(checkTables(check.subject, fails, checked, amount, context), MOST_STEPS);
  return fault ?? { tag: 'unknown', obstacle, checked: checked.below };
}

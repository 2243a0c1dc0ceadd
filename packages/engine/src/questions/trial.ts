import { attempt, collect, mapStream, until, type Context, type Work } from '../base/work';
import type { Heaps } from '../notation/position';
import { DIFFERENT, isEmpty, product, type Automaton } from '../proof/automaton';
import { theoryOf, type Theory } from '../proof/discovery';
import { orObstacle, Stuck } from '../proof/effort';
import { weighted } from '../proof/ending';
import type { Evidence, Obstacle } from '../proof/evidence';
import { arenaOf, testClaim, type Arena } from '../proof/induction';
import { automatonOf } from '../proof/logic';
import { accepts, leastMember } from '../proof/members';
import { losingByPeriod } from '../proof/periodic';
import { checkOfClaim, checkTables, type Checked } from '../proof/refute';
import { resultsFrom } from '../proof/relations';
import { auditStrategy } from '../proof/strategy';
import { join } from '../rules/terms';
import { LOSING } from '../solve/grid';
import {
  faultByMoves,
  faultBySolving,
  inductionEvidence,
  strategyFault,
  textOf,
  type Trial,
} from './exhibits';

/** Most wrong claims are wrong near the corner, so a small table comes before any automaton. */
const FIRST_CELLS = 1100;
const FIRST_SLICES = 100;
const MOST_CELLS = 2 ** 18;
/** About a second or two of tables, for a claim that no proof reaches. */
const MOST_SLICES = 1500;

/** Proves or refutes a claim and its strategy, within the context's time. */
export function* tryClaim(trial: Trial, context: Context): Work<Evidence> {
  const { subject, claim } = trial;
  const checked: Checked = { below: 0 };
  const tabulate = (cells: number, slices: number): Work<unknown> => {
    const amount = { cells, effort: 100 * subject.ruleset.heaps.length + 3 * claim.key.length };
    return attempt(
      until(checkTables(subject, checkOfClaim(claim), checked, amount, context), context.expired),
      slices,
    );
  };
  yield* tabulate(FIRST_CELLS, FIRST_SLICES);
  const found = checked.isLeast
    ? 'time'
    : yield* orObstacle(byAutomata(trial, checked, context), context.expired);
  if (typeof found !== 'string') return found;
  yield* tabulate(MOST_CELLS, MOST_SLICES);
  const fault = checked.wrong && (yield* attempt(faultBySolving(trial, checked.wrong, context)));
  return fault ?? { tag: 'unknown', obstacle: found, checked: checked.below };
}

function* byAutomata(trial: Trial, checked: Checked, context: Context): Work<Evidence> {
  const { subject, claim, strategy } = trial;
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
    if (wrong) return yield* faultBySolving(trial, wrong, context);
    return strategy ? yield* strategyByTables(trial, 'splits', context) : { tag: 'period', ...period };
  }
  const arena = yield* arenaOf(ruleset, misere, memory);
  const { failures, entering } = yield* testClaim(arena, claimed, memory);
  if (isEmpty(failures)) return yield* withStrategy(trial, arena, { losing: claimed, entering }, context);

  // The test also fails beside a wrong position. But where it first fails in the ending order, all below is right.
  // If that order is not by totals, the least wrong position comes from the truth, when that can be found.
  const isByTotal = arena.order.length === 1 && arena.order[0].every((weight) => weight === 1);
  const truth = isByTotal ? 'size' : yield* theoryOf(subject, context.seekSeconds / 2, context);
  const isKnown = typeof truth !== 'string';
  if (!isKnown && !isByTotal && (checked.wrong || arena.order.flat().some((weight) => weight < 0)))
    throw new Stuck(truth);
  const wrong = yield* isKnown
    ? wrongGiven(truth.losing)
    : leastMember(
        failures,
        count,
        memory,
        arena.order.map((weights) => weighted(weights)),
      );
  if (!wrong) throw new Stuck('size');
  const moves = accepts(claimed, wrong) ? (isKnown ? truth.entering : entering) : arena.moves;
  return yield* faultByMoves(
    trial,
    wrong,
    mapStream(resultsFrom(moves, wrong), (heaps) => textOf(trial, heaps)),
  );
}

/** The claim is right, so it remains to check the strategy, if there is one. */
function* withStrategy(trial: Trial, arena: Arena, theory: Theory, context: Context): Work<Evidence> {
  const { strategy } = trial;
  const audit =
    strategy && (yield* orObstacle(auditStrategy(strategy, theory, context.memory), context.expired));
  if (typeof audit === 'string') return yield* strategyByTables(trial, audit, context);
  if (!audit?.failure) return yield* inductionEvidence(trial, arena, theory, audit?.moves, context.memory);
  const { failure } = audit;
  const position = textOf(trial, failure);
  const [mistake] = yield* collect(resultsFrom(audit.mistakes, failure), 1);
  if (mistake) {
    const isLegal = arena.moves.some(
      ({ pairs, results }) =>
        results.every((track, heap) => track !== heap || mistake[heap] === failure[heap]) &&
        accepts(pairs, [...failure, ...mistake]),
    );
    return { tag: isLegal ? 'strategy-misses' : 'strategy-illegal', position, move: textOf(trial, mistake) };
  }
  const [winning] = yield* collect(resultsFrom(theory.entering, failure), 1);
  return { tag: 'strategy-stuck', position, move: textOf(trial, winning) };
}

/** A strategy outside the logic can still be refuted, by playing it. */
function* strategyByTables(trial: Trial, obstacle: Obstacle, context: Context): Work<Evidence> {
  const checked: Checked = { below: 0 };
  let fault: Evidence | undefined;
  function* fails(heaps: Heaps, cell: number): Work<boolean> {
    const found = cell === LOSING ? undefined : yield* strategyFault(trial, heaps, context);
    fault = found ?? fault;
    return found !== undefined;
  }
  const amount = { cells: 4 * FIRST_CELLS, effort: 5000 };
  yield* attempt(checkTables(trial.subject, fails, checked, amount, context), MOST_SLICES);
  return fault ?? { tag: 'unknown', obstacle, checked: checked.below };
}

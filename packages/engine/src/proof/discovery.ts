import { orObstacle, ProofAbandoned, type Obstacle } from '../automata/abandoned';
import { DIFFERENT, isEmpty, product, type Automaton } from '../automata/automaton';
import { automatonOf } from '../automata/logic';
import { readCondition } from '../notation/read-rules';
import { LOSING, NO_POSITION, volume } from '../solve/grid';
import type { CacheKey } from '../support/cache';
import { attempt, SLICE, until, withDeadline, type Context, type Work } from '../support/work';
import { join } from '../terms/terms';
import { boxesOf, sampleOf, type FixedArityGame, type Sample } from './fixed-arity-game';
import { guessFormula } from './formula';
import { cellsOf, guessAutomaton } from './guess';
import { arenaOf, testClaim, type Arena } from './induction';
import { losingByPeriod } from './periodic';
import type { Relation } from './relations';

/** The losing positions, proved. */
export interface ProvedLosingSet {
  readonly losing: Automaton;
  /** The moves into them; none are given for a game that splits. */
  readonly entering: readonly Relation[];
  /** A claim that was proved to describe them. */
  readonly formula?: string;
}

/** A search that failed, and how long it was given. */
interface Failure {
  readonly obstacle: Obstacle;
  readonly seconds: number;
}

const MOST_CELLS = 2 ** 22;
/** Formulas are sought in tables up to this size, and this wide. */
const FORMULA_CELLS = 30_000;
const FORMULA_SIDE = 1024;
/** A wrong guess can make its proof explode, so each is given only this many steps. */
const STEPS_PER_GUESS = 1500 * SLICE;
const STEPS_PER_FORMULA = 400 * SLICE;
/** A person would rather have no formula than a longer one. */
const READABLE = 300;

const keyOf = ({ ruleset, misere }: FixedArityGame): CacheKey<ProvedLosingSet> =>
  `theory ${misere} ${ruleset.key}`;
const suitsFormula = ({ side, sizes }: Omit<Sample, 'cells'>): boolean =>
  side <= FORMULA_SIDE && volume(sizes) <= FORMULA_CELLS;

export const knownLosingSet = (subject: FixedArityGame, { cache }: Context): ProvedLosingSet | undefined =>
  cache.get(keyOf(subject));

function remember(subject: FixedArityGame, theory: ProvedLosingSet, { cache }: Context): ProvedLosingSet {
  const automata = [theory.losing, ...theory.entering.map(({ pairs }) => pairs)];
  return cache.set(
    keyOf(subject),
    theory,
    automata.reduce((bytes, { next }) => bytes + 3 * next.byteLength, 0),
  );
}

/** The positions that exist and that a claim's text describes. */
function claimedBy(text: string, { ruleset }: FixedArityGame, memory: number): Work<Automaton> {
  return automatonOf(join('and', [ruleset.where, readCondition(text, ruleset.heaps).condition]), memory);
}

/** Finds and proves the losing positions within some seconds. A failure stands only against no more time and memory. */
export function* provedLosingSet(
  subject: FixedArityGame,
  seconds: number,
  context: Context,
): Work<ProvedLosingSet | Obstacle> {
  const known = knownLosingSet(subject, context);
  if (known) return known;
  const key: CacheKey<Failure> = `no ${keyOf(subject)} ${context.memory}`;
  const failure = context.cache.get(key);
  if (failure && failure.seconds >= seconds) return failure.obstacle;
  const found = yield* orObstacle(seek(subject, context), withDeadline(context, seconds).expired);
  if (typeof found !== 'string') return remember(subject, found, context);
  if (!context.expired())
    context.cache.set(key, { obstacle: found, seconds: found === 'time' ? seconds : Infinity });
  return found;
}

/** Tabulate, guess, prove; and on failing, tabulate twice as far. A formula needs the smaller table, so it goes first. */
function* seek(subject: FixedArityGame, context: Context): Work<ProvedLosingSet> {
  const { ruleset, misere } = subject;
  const { memory } = context;
  if (ruleset.splits) return { ...(yield* losingByPeriod(subject, context)), entering: [] };
  const arena = yield* arenaOf(ruleset, misere, memory);
  const tried = new Set<string | undefined>([undefined]);
  for (const box of boxesOf(subject, Math.min(MOST_CELLS, memory / 16))) {
    const sample = yield* sampleOf(subject, box, context);
    if (!sample) break;
    const formula = suitsFormula(box)
      ? yield* attempt(guessFormula(sample, ruleset.heaps), STEPS_PER_FORMULA)
      : undefined;
    if (formula && tried.size < tried.add(formula).size) {
      const theory = yield* attempt(
        proved(arena, claimedBy(formula, subject, memory), memory),
        STEPS_PER_GUESS,
      );
      if (theory) return { ...theory, formula: readable(formula) };
    }
    const theory = yield* attempt(proved(arena, guessAutomaton(sample, memory), memory), STEPS_PER_GUESS);
    if (theory) return theory;
  }
  throw new ProofAbandoned('size');
}

function* proved(
  arena: Arena,
  guessing: Work<Automaton | undefined>,
  memory: number,
): Work<ProvedLosingSet | undefined> {
  const losing = yield* guessing;
  if (!losing) return undefined;
  const { failures, entering } = yield* testClaim(arena, losing, memory);
  return isEmpty(failures) ? { losing, entering } : undefined;
}

const readable = (formula?: string): string | undefined =>
  formula && formula.length <= READABLE ? formula : undefined;

function* readableGuess(sample: Sample, { ruleset }: FixedArityGame): Work<string | undefined> {
  return readable(yield* attempt(guessFormula(sample, ruleset.heaps), STEPS_PER_FORMULA));
}

/** Seeks a formula for a proved automaton, which gives tables for nothing and proves a formula by being equal to its own. */
export function* formulaFor(
  subject: FixedArityGame,
  theory: ProvedLosingSet,
  context: Context,
): Work<string | undefined> {
  const { memory } = context;
  const positions = yield* automatonOf(subject.ruleset.where, memory);
  for (const box of boxesOf(subject, FORMULA_CELLS).filter(suitsFormula)) {
    const [outcomes, existing] = [
      yield* cellsOf(theory.losing, box.sizes),
      yield* cellsOf(positions, box.sizes),
    ];
    const cells = outcomes?.map((cell, index) => (existing?.[index] === LOSING ? cell : NO_POSITION));
    const formula = cells && (yield* readableGuess({ ...box, cells }, subject));
    const claimed = formula && (yield* attempt(claimedBy(formula, subject, memory), STEPS_PER_GUESS));
    if (claimed && isEmpty(yield* product(claimed, DIFFERENT, theory.losing, memory))) {
      return remember(subject, { ...theory, formula }, context).formula;
    }
  }
  return undefined;
}

/** A formula that fits the largest table within reach, and that a smaller one suggested too. */
export function* conjecture(
  subject: FixedArityGame,
  context: Context,
): Work<{ formula?: string; side: number }> {
  let found: { formula?: string; side: number } = { side: 0 };
  let earlier: string | undefined;
  for (const box of boxesOf(subject, FORMULA_CELLS).filter(suitsFormula)) {
    const sample = yield* until(sampleOf(subject, box, context, STEPS_PER_GUESS / 5), context.expired);
    const formula = sample && (yield* until(readableGuess(sample, subject), context.expired));
    if (!sample || context.expired()) break;
    found = { formula: formula === earlier ? formula : undefined, side: box.side };
    earlier = formula;
  }
  return found;
}

import { components, rulesOf, type Game, type Summand } from '../game/game';
import { successors } from '../game/moves';
import { inParts, type Heaps, type Position } from '../game/position';
import { sideBySide, type Ruleset } from '../game/ruleset';
import type { Evaluation, Remoteness } from '../solve/evaluation';
import { LOSING, outcomeOf } from '../solve/grid';
import { lookupFrom } from '../solve/lookup';
import { search, type State } from '../solve/search/search';
import { range } from '../support/integers';
import { mapStream, type Context, type Work } from '../support/work';
import { movesToValue } from './sprague-grundy';

/** Past this many, equal heaps are better searched as a multiset than laid out in a box. */
const MOST_SIDE_BY_SIDE = 4;

/** A position whose heaps all move by one set of rules. */
export interface Flat {
  readonly ruleset: Ruleset;
  readonly heaps: Heaps;
  /** The position, in the game's own parts, that has these heaps. */
  positionOf(heaps: Heaps): Position;
}

/** The rules of one game for a number of heaps: its own, or those of its one heap side by side. */
export function rulesFor(summand: Summand, heaps: number, { cache }: Context): Ruleset {
  if (!summand.traits.has('heapwise') || heaps === 1) return summand.rules(heaps);
  const key = `side by side ${heaps} ${summand.text}`;
  const copies = range(heaps).map(() => summand.rules(1));
  return cache.get<Ruleset>(key) ?? cache.set(key, sideBySide(copies), 50_000 + 500 * key.length);
}

export function flatten(game: Game, position: Position, context: Context): Flat | undefined {
  const [summand, other] = game.summands;
  const heaps = position.flat();
  const isFlat = summand.traits.has('heapwise')
    ? heaps.length <= MOST_SIDE_BY_SIDE && !summand.traits.has('splits')
    : position.length === 1;
  if (other || !isFlat) return undefined;
  const lengths = position.map(({ length }) => length);
  const positionOf = (flat: Heaps): Position => inParts(flat, lengths);
  return { ruleset: rulesFor(summand, heaps.length, context), heaps, positionOf };
}

/** Judges a position as a whole, with no use of Grundy values. */
export function* judgeWhole(game: Game, position: Position, context: Context): Work<Evaluation> {
  const flat = flatten(game, position, context);
  if (!flat) return yield* judgeBySearch(game, position, context);
  const { ruleset, heaps, positionOf } = flat;
  const goal = { show: 'outcome', misere: game.misere } as const;
  const lookup = yield* lookupFrom(ruleset, heaps, goal, context);
  const { remoteness } = lookup;
  const whole = { summand: { ...game.summands[0], rules: () => ruleset }, part: 0, at: 0, heaps };
  return {
    outcome: outcomeOf(lookup.value(heaps), goal),
    method: lookup.method,
    reason: { tag: 'moves' },
    winningMoves: () => mapStream(movesToValue(whole, lookup, LOSING), ({ results }) => positionOf(results)),
    remoteness: remoteness && ((each) => remoteness(each.flat())),
  };
}

/** The remoteness of a position and of those one move away. It never follows from the parts of a sum. */
export function* remotenessFrom(game: Game, position: Position, context: Context): Work<Remoteness> {
  const flat = flatten(game, position, context);
  if (!flat) return (yield* judgeBySearch(game, position, context)).remoteness;
  const lookup = yield* lookupFrom(
    flat.ruleset,
    flat.heaps,
    { show: 'remoteness', misere: game.misere },
    context,
  );
  return (each) => lookup.value(each.flat());
}

function* judgeBySearch(
  game: Game,
  position: Position,
  context: Context,
): Work<Evaluation & { remoteness: Remoteness }> {
  const stateOf = (each: Position): State =>
    components(game, each).map((part) => [rulesOf(part), part.heaps]);
  const valueOf = yield* search(game.text, [stateOf(position)], game.misere, context);
  const isLosing = (each: Position): boolean => valueOf(stateOf(each), 'outcome') === LOSING;
  return {
    outcome: outcomeOf(valueOf(stateOf(position), 'outcome'), { show: 'outcome', misere: game.misere }),
    method: 'table',
    reason: { tag: 'moves' },
    winningMoves: () => mapStream(successors(game, position), (next) => (isLosing(next) ? next : undefined)),
    remoteness: (each) => valueOf(stateOf(each), 'remoteness'),
  };
}

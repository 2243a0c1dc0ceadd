import { summandOf, type Game } from '../game/game';
import type { Position } from '../game/position';
import type { Evaluation, Remoteness } from '../solve/evaluation';
import { theoremOf } from '../solve/theorem';
import type { CacheKey } from '../support/cache';
import { min, total } from '../support/integers';
import { MIB } from '../support/limits';
import { attempt, SLICE, until, withMemory, type Context, type Work } from '../support/work';
import { evaluateByGrundy, remotenessFrom } from './evaluate';

/* The Grundy value and the remoteness, which an answer gives only if they cost little more than its outcome. */

/** About 10^7 moves, each perhaps looked at twice. */
const CHEAP_STEPS = 120 * SLICE;
/** From here only a game that reaches very few positions is cheap, and a short look tells. */
const BEYOND_TABLES = 10n ** 8n;
const CHEAP_MEMORY = 64 * MIB;
/** A sum of more heaps than this has far too many positions to search. */
const CHEAP_HEAPS = 200;
/** So has a game that splits, with more beans than this: their number grows like the partitions. */
const CHEAP_TO_SPLIT = 32n;

/** `null` under misère play and where play can cycle. */
export function* grundyOf(
  game: Game,
  position: Position,
  evaluation: Evaluation,
  context: Context,
): Work<bigint | null> {
  if (game.misere) return null;
  if (evaluation.grundy !== undefined) return evaluation.grundy;
  // A game that can cycle has been met by now, so this losing position has the value 0.
  if (evaluation.outcome === 'losing') return 0n;
  return (yield* evaluateByGrundy(game, position, context))?.grundy ?? null;
}

export function* cheapGrundy(
  game: Game,
  position: Position,
  evaluation: Evaluation,
  context: Context,
): Work<bigint | null> {
  const work = (within: Context): Work<bigint | null> => grundyOf(game, position, evaluation, within);
  const isKnown = game.misere || evaluation.grundy !== undefined || evaluation.outcome === 'losing';
  if (isKnown || theoremOf(game.summands[0])?.grundy) return yield* work(context);
  return (yield* ifCheap(`grundy ${game.text}`, position, work, context)) ?? null;
}

export function* cheapRemoteness(
  game: Game,
  position: Position,
  evaluation: Evaluation,
  context: Context,
): Work<Remoteness | undefined> {
  const splitting = position.filter((_, part) => summandOf(game, part).traits.has('splits'));
  const isHopeless =
    position.reduce((all, { length }) => all + length, 0) > CHEAP_HEAPS ||
    total(splitting.flat()) > CHEAP_TO_SPLIT;
  if (evaluation.remoteness || isHopeless) return evaluation.remoteness;
  return yield* ifCheap(
    `remoteness ${game.text}`,
    position,
    (within) => remotenessFrom(game, position, within),
    context,
  );
}

/**
 * Does work that an answer can go without, if it is cheap. The size at which it proved too dear is remembered,
 * so that a long list of large positions pays for one try.
 */
function* ifCheap<T>(
  name: string,
  position: Position,
  work: (context: Context) => Work<T | undefined>,
  context: Context,
): Work<T | undefined> {
  const key: CacheKey<bigint> = `too dear ${name} ${position.map(({ length }) => length)}`;
  const size = total(position.map(total));
  if (size >= (context.cache.get(key) ?? Infinity)) return undefined;
  const working = work(withMemory(context, CHEAP_MEMORY));
  const result = yield* attempt(
    until(working, context.expired),
    size < BEYOND_TABLES ? CHEAP_STEPS : CHEAP_STEPS / 10,
  );
  if (result === undefined && !context.expired())
    context.cache.set(key, min((4n * size) / 5n + 1n, BEYOND_TABLES));
  return result;
}

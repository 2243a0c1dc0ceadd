import type { CacheKey } from '../base/cache';
import { min, total } from '../base/integers';
import { MIB } from '../base/limits';
import { attempt, until, type Context, type Work } from '../base/work';
import type { Position } from '../notation/position';
import { familyOf, splits, type Game } from '../rules/game';
import { theoremOf } from '../solve/interval-theorem';
import { judgeByGrundy } from './sprague-grundy';
import type { Remoteness, Verdict } from './verdict';
import { remotenessFrom } from './whole-game';

/** About 10^7 moves, each perhaps looked at twice. */
const CHEAP_SLICES = 120;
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
  verdict: Verdict,
  context: Context,
): Work<bigint | null> {
  if (game.misere) return null;
  if (verdict.grundy !== undefined) return verdict.grundy;
  // A game that can cycle has been met by now, so this losing position has the value 0.
  if (verdict.outcome === 'losing') return 0n;
  return (yield* judgeByGrundy(game, position, context))?.grundy ?? null;
}

export function* cheapGrundy(
  game: Game,
  position: Position,
  verdict: Verdict,
  context: Context,
): Work<bigint | null> {
  const isFree =
    verdict.grundy !== undefined || verdict.outcome === 'losing' || theoremOf(game.families[0])?.grundy;
  const work = (within: Context): Work<bigint | null> => grundyOf(game, position, verdict, within);
  return (
    (yield* isFree || game.misere
      ? work(context)
      : ifCheap(`grundy ${game.text}`, position, work, context)) ?? null
  );
}

export function* cheapRemoteness(
  game: Game,
  position: Position,
  verdict: Verdict,
  context: Context,
): Work<Remoteness | undefined> {
  const splitting = position.filter((_, part) => splits(familyOf(game, part)));
  const isHopeless =
    position.reduce((all, { length }) => all + length, 0) > CHEAP_HEAPS ||
    total(splitting.flat()) > CHEAP_TO_SPLIT;
  if (verdict.remoteness || isHopeless) return verdict.remoteness;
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
  work: (context: Context) => Work<T>,
  context: Context,
): Work<T | undefined> {
  const key: CacheKey<bigint> = `too dear ${name} ${position.map(({ length }) => length)}`;
  const size = total(position.map(total));
  if (size >= (context.cache.get(key) ?? Infinity)) return undefined;
  const working = work({ ...context, memory: Math.min(context.memory, CHEAP_MEMORY) });
  const result = yield* attempt(
    until(working, context.expired),
    size < BEYOND_TABLES ? CHEAP_SLICES : CHEAP_SLICES / 10,
  );
  if (result === undefined && !context.expired())
    context.cache.set(key, min((4n * size) / 5n + 1n, BEYOND_TABLES));
  return result;
}

import { ONLY_FIRST, product } from '../automata/automaton';
import { leastMember } from '../automata/members';
import type { Heaps } from '../game/position';
import type { Ruleset } from '../game/ruleset';
import { range } from '../support/integers';
import type { Work } from '../support/work';
import type { ProvedLosingSet } from './discovery';
import { pairsOf, relationsOf, sourcesOf, type Relation } from './relations';

/** Where a strategy first fails, if it does. */
export interface Audit {
  readonly failure?: Heaps;
  readonly moves: readonly Relation[];
  /** Those of its moves that are not legal, or that do not win. */
  readonly mistakes: readonly Relation[];
}

/** A strategy is right when it has a move wherever a winning move exists, and there makes only winning moves. */
export function* auditStrategy(
  strategy: Ruleset,
  { entering }: ProvedLosingSet,
  memory: number,
): Work<Audit> {
  const count = strategy.heaps.length;
  const moves = yield* relationsOf(strategy, memory);
  const pairs = yield* product(
    yield* pairsOf(moves, memory),
    ONLY_FIRST,
    yield* pairsOf(entering, memory),
    memory,
  );
  const mistakes = [{ pairs, results: range(count).map((heap) => heap + count) }];
  const sound = yield* product(
    yield* sourcesOf(moves, memory),
    ONLY_FIRST,
    yield* sourcesOf(mistakes, memory),
    memory,
  );
  const failures = yield* product(yield* sourcesOf(entering, memory), ONLY_FIRST, sound, memory);
  return { failure: yield* leastMember(failures, count, memory), moves, mistakes };
}

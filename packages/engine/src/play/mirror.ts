import { components, rulesOf, type Component, type Game } from '../game/game';
import { movesBetween, movesLeaving } from '../game/legality';
import { applyMove, componentMoves, leftBy, type Move } from '../game/moves';
import type { Heaps, Position } from '../game/position';
import { isSymmetric, type Rule } from '../game/ruleset';
import { total } from '../support/integers';
import { collect, type Stream, type Work } from '../support/work';
import { equal, type Condition } from '../terms/terms';

const nameOf = ({ summand, heaps }: Component): string => `${summand.text}: ${heaps}`;
const hasMirroredHeaps = (component: Component): boolean =>
  component.heaps.length === 2 && isSymmetric(rulesOf(component));

/** The components that have no twin, leaving out empty ones. */
export function unpaired(game: Game, position: Position): Component[] {
  const single = new Map<string, Component>();
  for (const component of components(game, position)) {
    if (total(component.heaps) === 0n) continue;
    const name = nameOf(component);
    if (single.has(name)) single.delete(name);
    else single.set(name, component);
  }
  return [...single.values()];
}

/** The twin of the move that led here from `previous`, or else a move that makes twins. */
export function* mirrorMove(game: Game, position: Position, previous?: Position): Work<Position | undefined> {
  const [last] = previous ? yield* collect(movesBetween(game, previous, position), 1) : [];
  const [twin] = last ? yield* collect(twinsOf(game, position, last), 1) : [];
  const [move] = twin ? [twin] : yield* collect(twinMakers(game, position), 1);
  return move && applyMove(position, move);
}

/** The same move in an equal component, or with the two heaps swapped in a symmetric game. */
function* twinsOf(game: Game, position: Position, last: Move): Stream<Move> {
  const parts = components(game, position);
  const twin = parts.findLast((component) => nameOf(component) === nameOf(last.component));
  if (twin) yield* movesLeaving(twin, leftBy(last));
  if (!hasMirroredHeaps(last.component)) return;
  // Each heap now changes by as much as the other just did.
  const [x, y] = last.component.heaps;
  const [newX, newY] = last.results;
  yield* movesLeaving({ ...last.component, heaps: last.results }, [newX + newY - y, newY + newX - x]);
}

/** The conditions under which a rule leaves two equal parts, or two equal heaps. */
function equalHalves({ splits, width, counts, results }: Rule): Condition[] | undefined {
  const half = splits ? width : 1;
  if (counts > 0 || results.length !== 2 * half) return undefined;
  return results.slice(0, half).map((result, i) => equal(result, results[half + i]));
}

/** The moves after which every component has a twin. */
export function* twinMakers(game: Game, position: Position): Stream<Move> {
  const single = unpaired(game, position);
  if (single.length === 1 && (single[0].summand.traits.has('splits') || hasMirroredHeaps(single[0]))) {
    yield* componentMoves(single[0], equalHalves);
  }
  // One move can pair off at most three: a heap that splits into copies of the two others.
  if (single.length > 3) return;
  for (const component of single) {
    const others = single.filter((other) => other !== component);
    if (others.some(({ summand }) => summand.text !== component.summand.text)) continue;
    const left: Heaps = others.flatMap(({ heaps }) => heaps);
    yield* movesLeaving(component, left.length > 0 ? left : component.heaps.map(() => 0n));
    if (component.summand.traits.has('splits')) yield* movesLeaving(component, left.toReversed());
  }
}

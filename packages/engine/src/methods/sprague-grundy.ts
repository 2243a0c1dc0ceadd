import { components, rulesOf, type Component, type Game, type Summand } from '../game/game';
import { movesLeaving } from '../game/legality';
import { applyMove, componentMoves, leftBy, makeMove, type Move } from '../game/moves';
import type { Heaps, Position } from '../game/position';
import type { Basis, Evaluation } from '../solve/evaluation';
import { DRAW } from '../solve/grid';
import { lookupFrom, type Lookup } from '../solve/lookup';
import { theoremOf } from '../solve/subtraction/interval-theorem';
import { nimSum } from '../support/integers';
import { mapStream, type Context, type Stream, type Work } from '../support/work';

const GRUNDY = { show: 'grundy', misere: false } as const;
const LEAST_DIRECT_FIRST: readonly Basis[] = ['table', 'period', 'theorem'];

/** A component's moves to what has a given value in a lookup. */
export function* movesToValue(component: Component, lookup: Lookup, value: number): Stream<Move> {
  if (!lookup.options) {
    let tried = 0;
    for (const move of componentMoves(component)) {
      if (!move || lookup.value(leftBy(move)) === value) yield move;
      else if (++tried % 2048 === 0) yield;
    }
    return;
  }
  for (const left of lookup.options(component.heaps, value)) {
    if (left) yield* movesLeaving(component, left);
    else yield;
  }
}

/**
 * The Sprague-Grundy theorem: a sum loses exactly when its components' values have nim-sum 0, and a winning move
 * takes one component, up or down, to the nim-sum of the others. Gives `undefined` where play can cycle.
 * A `known` valuation serves every component.
 */
export function* evaluateByGrundy(
  game: Game,
  position: Position,
  context: Context,
  known?: Valuation,
): Work<Evaluation | undefined> {
  const parts = components(game, position);
  const valuations: Valuation[] = [];
  const values: bigint[] = [];
  const shared = known ? undefined : yield* sharedValuations(parts, context);
  for (const [index, component] of parts.entries()) {
    if (index % 8192 === 8191) yield;
    const valuation = known ?? shared?.get(component.summand) ?? (yield* valuationOf(component, context));
    const value = valuation.value(component.heaps);
    if (value === BigInt(DRAW)) return undefined;
    valuations.push(valuation);
    values.push(value);
  }
  const grundy = nimSum(values);
  const methods = new Set(valuations.map(({ method }) => method));
  function* winningMoves(): Stream<Position> {
    for (const [index, component] of grundy === 0n ? [] : parts.entries()) {
      if (index % 64 === 63) yield;
      yield* mapStream(valuations[index].movesTo(component, values[index] ^ grundy), (move) =>
        applyMove(position, move),
      );
    }
  }
  return {
    outcome: grundy === 0n ? 'losing' : 'winning',
    method: LEAST_DIRECT_FIRST.find((method) => methods.has(method)) ?? 'theorem',
    reason: { tag: 'grundy', values },
    winningMoves,
    grundy,
  };
}

/** The Grundy values of a component and of what it can reach. */
export interface Valuation {
  readonly method: Basis;
  /** It serves every smaller heap too, reached or not. */
  readonly coversSmaller: boolean;
  value(heaps: Heaps): bigint;
  movesTo(component: Component, value: bigint): Iterable<Move | undefined>;
}

export function* valuationOf(of: Component, context: Context): Work<Valuation> {
  const formula = theoremOf(of.summand)?.grundy;
  if (formula) {
    return {
      method: 'theorem',
      coversSmaller: true,
      value: formula.value,
      movesTo: (component, value) =>
        mapStream(formula.movesTo(component.heaps, value), (results) =>
          makeMove(component, results, results.length > component.heaps.length),
        ),
    };
  }
  yield;
  const lookup = yield* lookupFrom(rulesOf(of), of.heaps, GRUNDY, context);
  return {
    method: lookup.method,
    coversSmaller: lookup.coversSmaller ?? false,
    value: (heaps) => BigInt(lookup.value(heaps)),
    movesTo: (component, value) => movesToValue(component, lookup, Number(value)),
  };
}

/** For each one-heap game, the valuation of its largest heap, where that serves the others. */
function* sharedValuations(parts: readonly Component[], context: Context): Work<Map<Summand, Valuation>> {
  const largest = new Map<Summand, Component>();
  for (const component of parts) {
    const { summand, heaps } = component;
    if (summand.traits.has('heapwise') && heaps[0] > (largest.get(summand)?.heaps[0] ?? -1n))
      largest.set(summand, component);
  }
  const shared = new Map<Summand, Valuation>();
  for (const [summand, component] of largest) {
    const valuation = yield* valuationOf(component, context);
    if (valuation.coversSmaller || parts.length === 1) shared.set(summand, valuation);
  }
  return shared;
}

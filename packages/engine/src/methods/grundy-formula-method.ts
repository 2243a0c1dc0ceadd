/*
 * Values the large components of a position by formulas that are discovered and proved on the spot. Lasker's Nim at
 * 10^18 7 has the values 10^18 - 1 and 8 by its formula, so it wins by taking the first heap to the value 8.
 */
import { isObstacle } from '../automata/abandoned';
import { effectOf } from '../game/effects';
import { components, rulesOf, type Component } from '../game/game';
import type { Ruleset } from '../game/ruleset';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import { knownGrundyFormula, provedGrundyFormula, type ProvedGrundyFormula } from '../proof/grundy/discovery';
import { resultsFrom } from '../proof/relations';
import { volume } from '../solve/grid';
import { fits, type Method, type Planner } from '../solve/method';
import { recurrenceOf } from '../solve/one-heap';
import { boxAround } from '../solve/problems';
import { evaluateSum } from '../solve/sums/sprague-grundy';
import { estimateValuation, GRUNDY, valuate, type Valuation } from '../solve/sums/valuation';
import { theoremOf } from '../solve/theorem';
import { attempt, isPauseDue, mapStream, type Context, type Work } from '../support/work';
import { valueOf } from '../terms/evaluate';
import { KNOWN_PROOF_STEPS, PROOF_STEPS, SECONDS_BEFORE_TABLE } from './automata-methods';
import { gameOfRules } from './game-of-rules';

/** A component with no more positions below it is tabulated sooner than a formula is proved. */
const SMALL_BOX = 10_000;
/** The rest of the time is kept for a proof of the losing positions alone. */
const SHARE_WITHOUT_TABLE = 0.5;
const STEPS_PER_COMPONENT = 32;

export const grundyFormulaMethod: Method = {
  name: 'Grundy formula',
  supports: ['sum', 'heapwise', 'variadic', 'splits', 'restricted', 'counters', 'tuples', 'coins'],

  position({ game, position, show }, context, planner) {
    if (show === 'remoteness') return undefined;
    const all = components(game, position);
    const large = largeComponents(all);
    if (large.size === 0) return undefined;
    const isKnown = [...large.keys()].every((rules) =>
      knownGrundyFormula(componentGame(rules, planner), context),
    );
    // Few games of several heaps have such a formula, and a lone one needs only its losing positions.
    const isLone = all.length === 1 && all[0].heaps.length > 1 && !game.traits.has('splits');
    if (isLone && show === 'outcome' && !isKnown) return undefined;
    return {
      steps: isKnown ? KNOWN_PROOF_STEPS : PROOF_STEPS,
      bytes: 0,
      isSpeculative: true,
      *run(within) {
        const formulas = yield* formulasFor([...large.values()], within, planner);
        if (formulas.size === 0) return undefined;
        const valuations: Valuation[] = [];
        for (const component of all) {
          if (isPauseDue(STEPS_PER_COMPONENT)) yield;
          const valuation =
            formulas.get(rulesOf(component)) ?? (yield* attempt(valuate(component, within, planner)));
          if (!valuation) return undefined;
          valuations.push(valuation);
        }
        const evaluation = yield* evaluateSum(position, all, (index) => valuations[index]);
        return evaluation && { ...evaluation, basis: 'proof' };
      },
    };
  },
};

/** For each set of rules, its largest component, if that is large and no theorem gives its value or a period. */
function largeComponents(all: readonly Component[]): Map<Ruleset, Component> {
  const sizeOf = ({ heaps }: Component): number => volume(boxAround(heaps));
  const large = new Map<Ruleset, Component>();
  for (const component of all) {
    if (sizeOf(component) <= SMALL_BOX || theoremOf(component.summand)?.grundy) continue;
    const rules = rulesOf(component);
    const soFar = large.get(rules);
    if (!soFar || sizeOf(component) > sizeOf(soFar)) large.set(rules, component);
  }
  return new Map([...large].filter(([rules]) => !recurrenceOf(rules, GRUNDY)?.lengthToProve));
}

function componentGame(ruleset: Ruleset, planner: Planner): FixedArityGame {
  return { ...gameOfRules(ruleset, false, planner), single: ruleset };
}

/** There are none unless every component that no table can hold has one. */
function* formulasFor(
  large: readonly Component[],
  context: Context,
  planner: Planner,
): Work<Map<Ruleset, Valuation>> {
  const formulas = new Map<Ruleset, Valuation>();
  for (const component of large) {
    const rules = rulesOf(component);
    const hasTable = fits(estimateValuation(component, context, planner), context);
    const share = SHARE_WITHOUT_TABLE * context.seekSeconds;
    const seconds = hasTable ? Math.min(share, SECONDS_BEFORE_TABLE) : share;
    const found = yield* provedGrundyFormula(componentGame(rules, planner), seconds, context);
    if (!isObstacle(found)) formulas.set(rules, valuationBy(found));
    else if (!hasTable) return new Map();
  }
  return formulas;
}

function valuationBy({ value, reaching }: ProvedGrundyFormula): Valuation {
  return {
    basis: 'proof',
    coversSmaller: true,
    value: (heaps) => valueOf(value, heaps) ?? null,
    *movesTo(component, wanted) {
      for (const moves of reaching) {
        const results = resultsFrom([moves], [...component.heaps, wanted]);
        yield* mapStream(results, (each) => ({ component, ...effectOf(moves.rule, each) }));
      }
    },
  };
}

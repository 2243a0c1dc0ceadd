/*
 * In a rule, a letter that has no meaning is a choice. So a student who has read "d = x - y" and writes
 *
 *   (x, y) -> (x - 2n, y + n) if n = (d + 1) / 3
 *
 * has allowed every n, and is refuted by a move that they never meant. This finds such a letter, and what it may stand for.
 */
import type { Choice, Rule, Ruleset } from '../game/ruleset';
import { apply, conjuncts, leaves, type Condition, type LinearTerm } from '../terms/terms';
import { formatTerm } from './arguments/format-terms';
import { differencesOf, functionsIn, isHeap, negated, totalsIn, uniqueTerms } from './arguments/quantities';

export interface FreeChoice extends Choice {
  /** No result mentions it, so it can hardly be a number that the player picks. */
  readonly isOnlyTested: boolean;
}

/** The choices of a strategy that the game's rules do not have, and that no equation of their own defines. */
export function freeChoicesOf(strategy: Ruleset, game: Ruleset): FreeChoice[] {
  const count = strategy.heaps.length;
  const known = new Set(game.rules.flatMap(({ choices }) => choices.map(({ name }) => name.toLowerCase())));
  const freeIn = (rule: Rule): FreeChoice[] =>
    rule.choices.flatMap((choice, index) => {
      const bit = 1 << (count + index);
      const isOnlyChoice = ({ variables }: Condition): boolean => variables >> count === bit >> count;
      const isDefined = conjuncts(rule.legal).some((part) => part.op === 'zero' && isOnlyChoice(part));
      if (isDefined || known.has(choice.name.toLowerCase())) return [];
      const isTested = leaves(rule.legal).some(({ variables }) => (variables & bit) !== 0);
      const isUsed = rule.results.some(({ variables }) => (variables & bit) !== 0);
      return [{ ...choice, isOnlyTested: isTested && !isUsed }];
    });
  const all = strategy.rules.flatMap(freeIn);
  const distinct = all.filter((choice, index) => all.findIndex(({ name }) => name === choice.name) === index);
  return [
    ...distinct.filter((choice) => choice.isOnlyTested),
    ...distinct.filter((choice) => !choice.isOnlyTested),
  ];
}

const MOST_MEANINGS = 8;

/** `let` lines that give a name to each quantity of a claim, the likeliest first. */
export function definitionsFor(name: string, claim: Condition, names: readonly string[]): string[] {
  const totals = totalsIn(claim).filter((total) => !isHeap(total));
  const signs = (total: LinearTerm): LinearTerm[] => [total, apply('abs', [total]), negated(total)];
  const meanings = uniqueTerms([
    ...totals.flatMap(signs),
    ...functionsIn(claim),
    ...differencesOf(names.length),
  ]);
  return meanings.slice(0, MOST_MEANINGS).map((meaning) => `let ${name} = ${formatTerm(meaning, { names })}`);
}

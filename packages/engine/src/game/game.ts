import type { Message } from '@bean-game/messages';
import { ascending } from '../support/integers';
import type { Range } from '../support/ranges';
import type { Heaps, Position } from './position';
import { heapNames, type Ruleset } from './ruleset';
import type { Theorem } from './theorem';
import { traitsOfRules, traitsWhere, type Traits } from './traits';

export type Piece = 'bean' | 'coin' | 'pin';

export type Chessman = 'queen' | 'rook' | 'king';

/** A way to draw a position. */
export type View = 'heaps' | 'grid' | 'track' | 'bar' | 'coins';

/** A total that rises to a goal, by the numbers in some ranges. */
export interface Race {
  readonly goal: bigint;
  readonly ranges: readonly Range[];
}

/** What defines a game: a catalogue entry with its parameters, or a user's rules. */
export interface Definition {
  /** The canonical text. */
  readonly text: string;
  /** How many heaps a move sees. */
  readonly arity: number | 'all';
  /** The rules for a move that sees this many heaps. */
  rules(heaps: number): Ruleset;
  readonly theorem?: Theorem;
  /** Why a position does not exist, in the game's own words. It stands in for the rules' `where` line. */
  whyImpossible?(heaps: Heaps): Message | undefined;
  /** The name and the rules in words, for a named game. */
  readonly title?: Message;
  readonly description?: Message;
  /** A race borrows the theorems of subtraction games. */
  readonly race?: Race;
  /** What is known at any size, in words. */
  readonly known?: Message;
  /** Where a board starts if the author does not say. */
  start(): Heaps;
  readonly piece: Piece;
  /** The view that suits a named game, if that is not `heaps`. */
  readonly view?: View;
  /** The default piece in the `grid` view. The same game drawn as heaps still uses `piece`. */
  readonly gridPiece?: Chessman;
}

/** One game of a sum. Most games are a sum of one. */
export interface Summand extends Definition {
  readonly traits: Traits;
}

export interface Game {
  /** The canonical text, which reads back as this game. */
  readonly text: string;
  readonly summands: readonly Summand[];
  readonly misere: boolean;
  /** Its own traits, and those of every summand. */
  readonly traits: Traits;
}

/** The heaps that one move sees, which are independent of all others: `heaps` of the part `part`, from its heap `at` on. */
export interface Component {
  readonly summand: Summand;
  readonly part: number;
  readonly at: number;
  readonly heaps: Heaps;
}

export function makeSummand(definition: Definition): Summand {
  const { arity } = definition;
  const ruleset = usualRules(definition);
  const own = traitsWhere({ heapwise: arity === 1, variadic: arity === 'all' });
  const traits = new Set([...own, ...traitsOfRules(ruleset)]);
  return { ...definition, traits, rules: traits.has('any') ? forAnyNumber(ruleset) : definition.rules };
}

/** Rules that say `any` are the same for every number of heaps, but for what a table or a claim calls the heaps. */
function forAnyNumber(ruleset: Ruleset): Definition['rules'] {
  const known = new Map<number, Ruleset>();
  return (count) => {
    const named = known.get(count) ?? { ...ruleset, heaps: heapNames(count) };
    known.set(count, named);
    return named;
  };
}

export function makeGame(text: string, summands: readonly Summand[], misere: boolean): Game {
  const own = traitsWhere({ misere, sum: summands.length > 1 });
  const inherited = summands.flatMap(({ traits }) => [...traits]);
  return { text, summands, misere, traits: new Set([...own, ...inherited]) };
}

export const rulesOf = ({ summand, heaps }: Component): Ruleset => summand.rules(heaps.length);

/** The rules as they apply at the usual start. */
export function usualRules({ arity, rules, start }: Definition): Ruleset {
  return rules(arity === 'all' ? start().length : arity);
}

/** With one game, every part of a position is a copy of it. */
export function summandOf({ summands }: Game, part: number): Summand {
  return summands[Math.min(part, summands.length - 1)];
}

/** How many heaps each position has, unless it may have any number. */
export function fixedHeaps({ arity }: Summand): number | undefined {
  return arity === 1 || arity === 'all' ? undefined : arity;
}

/** Whether the user chooses how many heaps a table or a claim is about. */
export function takesAnyNumberOfHeaps(game: Game): boolean {
  // Two heads cannot stand on one place, so rows of several coins form no table.
  return !game.traits.has('sum') && !game.traits.has('coins') && fixedHeaps(game.summands[0]) === undefined;
}

/** What a table or a claim calls this many heaps: the names in the rules if they fit, or else x, y, z and so on. */
export function namesOfHeaps(game: Game, count: number): readonly string[] {
  const [summand] = game.summands;
  return !game.traits.has('sum') && summand.arity === count ? summand.rules(count).heaps : heapNames(count);
}

/** The independent games in a position. A move is made in exactly one of them. */
export function components(game: Game, position: Position): Component[] {
  return position.flatMap((heaps, part) => {
    const summand = summandOf(game, part);
    if (!summand.traits.has('heapwise')) return { summand, part, at: 0, heaps };
    return heaps.map((heap, at) => ({ summand, part, at, heaps: [heap] }));
  });
}

/** Equal for positions that are the same but for the order of heaps whose order does not matter. */
export function unordered(game: Game, position: Position): Position {
  if (!game.traits.has('any')) return position;
  return position.map((heaps, part) =>
    summandOf(game, part).traits.has('any') ? heaps.toSorted(ascending) : heaps,
  );
}

export function startOf(game: Game): Position {
  return game.summands.map((summand) => summand.start());
}

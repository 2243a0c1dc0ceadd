import { BeanGameError, plural, shorten } from '../base/errors';
import { formatPosition, parsePosition, type Heaps, type Position } from '../notation/position';
import { holds } from './evaluate';
import type { Ruleset } from './ruleset';
import { TRUE } from './terms';
import type { Theorem } from './theorem';

export type Piece = 'bean' | 'coin' | 'pin';

/** One game of a sum: a catalogue entry with its parameters, or a user's rules. */
export interface Family {
  /** The canonical text. */
  readonly text: string;
  /** How many heaps a move sees: 1 for a game played heap by heap, `undefined` for all, however many. */
  readonly span: number | undefined;
  /** The rules for a move that sees this many heaps. */
  rules(heaps: number): Ruleset;
  readonly theorem?: Theorem;
  /** The name and the rules in words, for a named game. */
  readonly title?: string;
  readonly description?: string;
  /** What is known at any size, in words. */
  readonly known?: string;
  readonly start: Heaps;
  readonly piece: Piece;
}

export interface Game {
  /** The canonical text, which reads back as this game. */
  readonly text: string;
  readonly families: readonly Family[];
  readonly misere: boolean;
}

/** The heaps that one move sees: `heaps` of the part `part`, from its heap `at` on. */
export interface Component {
  readonly family: Family;
  readonly part: number;
  readonly at: number;
  readonly heaps: Heaps;
}

export const rulesOf = ({ family, heaps }: Component): Ruleset => family.rules(heaps.length);
export const splits = (family: Family): boolean => family.span === 1 && family.rules(1).splits;

/** With one game, every part of a position is a copy of it. */
export function familyOf({ families }: Game, part: number): Family {
  return families[Math.min(part, families.length - 1)];
}

/** How many heaps each position has, unless it may have any number. */
export function fixedHeaps({ span }: Family): number | undefined {
  return span === 1 ? undefined : span;
}

export function components(game: Game, position: Position): Component[] {
  return position.flatMap((heaps, part) => {
    const family = familyOf(game, part);
    if (family.span !== 1) return { family, part, at: 0, heaps };
    return heaps.map((heap, at) => ({ family, part, at, heaps: [heap] }));
  });
}

export function startOf(game: Game): Position {
  return game.families.map(({ start }) => start);
}

/** Reads a position and checks that it exists in the game. */
export function readPosition(game: Game, input: unknown): Position {
  const position = parsePosition(input, (part) => fixedHeaps(familyOf(game, part)));
  const refuse = (message: string): never => {
    throw new BeanGameError('bad-position', message);
  };
  const { length } = game.families;
  if (length > 1 && position.length !== length) {
    refuse(
      `This sum has ${length} parts, but the position has ${position.length}. ` +
        `Put " + " between them, with the spaces, as in "${formatPosition(startOf(game))}".`,
    );
  }
  position.forEach((heaps, part) => {
    const family = familyOf(game, part);
    const due = fixedHeaps(family) ?? heaps.length;
    if (heaps.length !== due) {
      const hint =
        position.length > length ? ' A "+" with spaces separates games; for arithmetic write 10^18+1.' : '';
      refuse(
        `This game has ${plural(due, 'heap')}, but "${shorten(heaps.join(' '))}" has ${heaps.length}.${hint}`,
      );
    }
    const ruleset = family.span === undefined ? undefined : family.rules(family.span);
    if (!ruleset || ruleset.where.key === TRUE.key) return;
    const missing = (family.span === 1 ? heaps.map((heap) => [heap]) : [heaps]).find(
      (each) => !holds(ruleset.where, each),
    );
    if (missing) {
      refuse(
        `The position ${shorten(missing.join(' '))} does not exist in this game, which says "where ${ruleset.whereText}".`,
      );
    }
  });
  return position;
}

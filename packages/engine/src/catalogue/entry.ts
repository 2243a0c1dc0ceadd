import type { Message } from '@bean-game/messages';
import type { Definition } from '../game/game';
import type { Ruleset } from '../game/ruleset';
import { readRules } from '../notation/read-rules';

/** What stands in the brackets after a game's name. Each reader refuses text of another form. */
export interface Parameters {
  /** The text, without spaces and in lower case; empty if there is none. */
  readonly text: string;
  numbers(): bigint[];
  /** Numbers and ranges; a number is a range of one. */
  ranges(): (readonly [bigint, bigint])[];
  refuse(reason: Message): never;
}

export interface Entry {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Ways to write the game, for the list of games. Without any, the game takes no parameters. */
  readonly forms?: readonly string[];
  create(parameters: Parameters): Definition;
}

/** Rules in the notation, read once for each number of heaps. */
export function written(text: string | ((heaps: number) => string)): Definition['rules'] {
  const known = new Map<number, Ruleset>();
  const textFor = typeof text === 'string' ? () => text : text;
  return (heaps) => {
    const ruleset = known.get(heaps) ?? readRules(textFor(heaps)).ruleset;
    known.set(heaps, ruleset);
    return ruleset;
  };
}

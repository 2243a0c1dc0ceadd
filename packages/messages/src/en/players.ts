/* What the players are called. */

export type PlayerName =
  | { kind: 'you' }
  | { kind: 'computer' }
  | { kind: 'numbered'; player: number }
  | { kind: 'given'; name: string };

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** An author's name for something, which must not pull the numbers beside it into its own direction. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** As a label: `Computer`. */
export function nameOf(who: PlayerName): string {
  if (who.kind === 'given') return isolated(who.name);
  if (who.kind === 'numbered') return `Player ${who.player}`;
  return who.kind === 'you' ? 'You' : 'Computer';
}

/** An author may give a player one of the default names, and English then treats it as the default. */
export const isYou = (who: PlayerName): boolean => nameOf(who) === nameOf({ kind: 'you' });
export const isComputer = (who: PlayerName): boolean => nameOf(who) === nameOf({ kind: 'computer' });

/** At the start of a sentence: `The computer`. */
export const subject = (who: PlayerName): string => (isComputer(who) ? 'The computer' : nameOf(who));

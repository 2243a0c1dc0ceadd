import { render } from '@bean-game/messages';
import { CATALOGUE } from '../catalogue/catalogue';
import { readGame } from '../catalogue/read-game';
import { startOf, usualRules } from '../game/game';
import { formatPosition } from '../game/position';

export interface NamedGame {
  /** The text that names it; for a game with parameters, an example. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The same game in the notation, for as many heaps as `position` has. */
  readonly rules: string;
  /** Where a board starts by default. */
  readonly position: string;
  /** What is known at any size. */
  readonly known: string | null;
}

/** The catalogue. */
export function games(): NamedGame[] {
  return CATALOGUE.flatMap((entry) =>
    (entry.forms ?? [entry.name]).map((name) => {
      const game = readGame(name);
      const [summand] = game.summands;
      const { title, description, known } = summand;
      return {
        name,
        title: title ? render(title) : name,
        description: description ? render(description) : '',
        rules: usualRules(summand).key,
        position: formatPosition(startOf(game)),
        known: known ? render(known) : null,
      };
    }),
  );
}

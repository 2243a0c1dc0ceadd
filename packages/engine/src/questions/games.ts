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

// The games after Moore's Nim can be read, and join the list once the manual names them.
const LISTED = CATALOGUE.slice(0, CATALOGUE.findIndex(({ name }) => name === 'moore') + 1);
const UNLISTED_FORMS = ['wythoff(2)', 'octal(0.6[1])'];

/** The catalogue. */
export function games(): NamedGame[] {
  return LISTED.flatMap((entry) =>
    (entry.forms ?? [entry.name])
      .filter((name) => !UNLISTED_FORMS.includes(name))
      .map((name) => {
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

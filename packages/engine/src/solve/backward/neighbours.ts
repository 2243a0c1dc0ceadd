import type { Ruleset } from '../../game/ruleset';
import type { IntList } from '../../support/int-list';
import { SLICE, spend } from '../../support/work';
import { MoveLister } from '../dense/move-lister';

/** Going to a cell costs this much besides its moves. */
const STEPS_PER_CELL = 24;

/** The cells that one move joins to a cell of a box, by rules that may be forward or reversed. */
export class Neighbours {
  /** The work done since the last pause. */
  private steps = 0;
  private readonly lister: MoveLister;
  private readonly isPosition: () => boolean;

  constructor(
    ruleset: Ruleset,
    private readonly sizes: readonly number[],
  ) {
    this.lister = new MoveLister(ruleset, sizes);
    this.isPosition = this.lister.variables.condition(ruleset.where);
  }

  /** Goes to a cell, and says whether it is a position of the game. */
  goTo(cell: number): boolean {
    const { sizes } = this;
    const { values } = this.lister.variables;
    let rest = cell | 0;
    for (let axis = sizes.length - 1; axis > 0; axis--) {
      const quotient = (rest / sizes[axis]) | 0;
      values[axis] = rest - quotient * sizes[axis];
      rest = quotient;
    }
    values[0] = rest;
    this.steps += STEPS_PER_CELL;
    return this.isPosition();
  }

  /** The present cell's neighbours, once for each move, or `undefined` if there are too many. The list is reused. */
  list(): IntList | undefined {
    const { listing } = this.lister;
    this.lister.list();
    this.steps += listing.steps + listing.reached.length;
    return listing.trouble === 'none' ? listing.reached : undefined;
  }

  isPauseDue(): boolean {
    if (this.steps < SLICE) return false;
    spend(this.steps);
    this.steps = 0;
    return true;
  }
}

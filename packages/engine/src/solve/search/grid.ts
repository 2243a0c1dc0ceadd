import { message } from '@bean-game/messages';
import type { Ruleset } from '../../game/ruleset';
import { BeanGameError } from '../../support/errors';
import { isPauseDue, type Context, type Work } from '../../support/work';
import { holds } from '../../terms/evaluate';
import { DRAW, heapsAt, NO_POSITION, volume, type Goal, type Grid } from '../grid';
import { search } from './search';
import { stateOf, type State } from './state';

const STEPS_PER_CELL = 256;

/** A grid by the plain search, for one game or for one-heap games side by side. */
export function* searchedGrid(
  rulesets: readonly Ruleset[],
  sizes: readonly number[],
  goal: Goal,
  context: Context,
): Work<Grid> {
  const cells = new Int32Array(volume(sizes));
  const stateAt = (index: number): State | undefined => {
    const heaps = heapsAt(sizes, index).map(BigInt);
    const parts = rulesets.map((ruleset) => ({ ruleset, own: heaps.splice(0, ruleset.heaps.length) }));
    const exists = parts.every(({ ruleset, own }) => holds(ruleset.where, own));
    return exists ? parts.flatMap(({ ruleset, own }) => stateOf(ruleset, [own])) : undefined;
  };
  function* roots(): Generator<State> {
    for (let index = 0; index < cells.length; index++) yield stateAt(index) ?? [];
  }
  const name = [...new Set(rulesets.map(({ key }) => key))].join(' + ');
  const valueOf = yield* search(name, roots(), goal.misere, context);
  for (let index = 0; index < cells.length; index++) {
    if (isPauseDue(STEPS_PER_CELL)) yield;
    const state = stateAt(index);
    cells[index] = state ? valueOf(state, goal.show) : NO_POSITION;
    if (goal.show === 'grundy' && cells[index] === DRAW) {
      const position = [heapsAt(sizes, index)];
      throw new BeanGameError('bad-option', message('solve.cycleHasNoGrundy', { position }));
    }
  }
  return { sizes, cells };
}

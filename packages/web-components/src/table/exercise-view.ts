import { DRAW } from '@bean-game/engine/questions';
import { range } from '@bean-game/engine/support';
import type { Tile } from '@bean-game/engine/tables';
import { html, type TemplateResult } from 'lit';
import { button } from '../shared/button';
import { words } from '../words';
import type { Exercise } from './exercise';
import type { Figure } from './figure';
import { chip, nameOf } from './look';

/** The buttons that step through a table, or that answer for its chosen cell. */
export function exerciseView(
  { mode, controls, look, chosen, choose }: Figure,
  exercise: Exercise,
  tile: Tile,
): TemplateResult {
  const say = words.table;
  const { order, filled, next } = exercise;
  const [isNew, isDone, isAsked] = [filled.size === 0, next === undefined, exercise.isBlank(chosen)];
  const fill = (count: number) => (): void => {
    exercise.state = 'r'.repeat(count).padEnd(order.length, '-');
    choose(order[count - 1]);
  };
  const answer = (value: number) => (): void => {
    const isRight = value === tile.values[chosen];
    filled.set(chosen, isRight);
    // A wrong answer stays in question, so that the move that shows it can be seen.
    choose(isRight ? (exercise.next ?? chosen) : chosen, { value, isRight });
  };
  const restart = controls.includes('restart') ? button(say.restart, fill(0), isNew) : '';
  return html`<div class="row">
    ${
      mode === 'steps'
        ? [
            button(say.back, fill(filled.size - 1), isNew),
            button(say.next, fill(filled.size + 1), isDone),
            button(say.finish, fill(order.length), isDone),
            restart,
          ]
        : [
            range(Math.max(tile.largest, 1) + 1)
              .concat(tile.summary.draw ? DRAW : [])
              .map((value) => {
                const name = nameOf(look, value);
                return button(
                  [chip(look, value), look.show === 'outcome' ? ` ${name}` : ''],
                  answer(value),
                  !isAsked,
                );
              }),
            button(say.next, () => choose(next), isAsked || isDone),
            restart,
            html`<span class="quiet small">${say.score(exercise.score, order.length)}</span>`,
          ]
    }
  </div>`;
}

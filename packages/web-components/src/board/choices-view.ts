import { leftBy, type Move } from '@bean-game/engine/game';
import { slotsOf } from '@bean-game/engine/play';
import { range } from '@bean-game/engine/support';
import { html } from 'lit';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { sizeField, type Picking } from './heap-view';
import { moveInWords } from './move-words';

/** A button for each of the few moves that fit the pins or, with more, a field for each later part of a split. */
export function choicesView(picking: Picking): unknown {
  const { draft, change } = picking;
  const { selection } = draft;
  if (!selection) return '';
  const { component, pins, moves, more } = selection;
  if (
    component.summand.traits.has('splits') &&
    (more || pins.filter((pin) => pin !== undefined).length > 1)
  ) {
    const fields = range(slotsOf(component))
      .slice(1)
      .map((slot) => sizeField({ component, slot }, words.board.part(slot + 1), pins[slot], picking));
    if (moves.length < 2) return fields;
  }
  const areDistinct = new Set(moves.map(moveInWords)).size === moves.length;
  const label = (move: Move): string =>
    areDistinct ? moveInWords(move) : shownPosition(leftBy(move).join(' ') || '0');
  return moves.length < 2
    ? ''
    : moves.map(
        (move) =>
          html`<button
            part="button"
            aria-pressed=${move === draft.move}
            @click=${() => change({ selection, move })}
          >
            ${label(move)}
          </button>`,
      );
}

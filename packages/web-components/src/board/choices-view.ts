import { leftBy, type Move } from '@bean-game/engine/game';
import { slotsOf, type Selection } from '@bean-game/engine/play';
import { range } from '@bean-game/engine/support';
import { say, shownPosition } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { amountsOf } from './amounts';
import type { Draft } from './draft';
import { placeOf } from './scene';
import type { Scene, Send } from './views/board-view';
import { sizeField } from './views/size-field';

/** A button for each of the few moves that fit the pins or, with more, a field for each later part of a split. */
export function choicesView({ selection, move }: Draft, scene: Scene, send: Send): TemplateResult[] {
  if (!selection) return [];
  if (selection.moves.length > 1) return moveButtons(selection.moves, move, send);
  return isSplitByFields(selection) ? splitFields(selection, scene, send) : [];
}

/** The fields come when a split needs another pin, and stay once they have been used. */
function isSplitByFields({ component, pins, more }: Selection): boolean {
  const pinned = pins.filter((pin) => pin !== undefined);
  return component.summand.traits.has('splits') && (more || pinned.length > 1);
}

function splitFields({ component, pins }: Selection, scene: Scene, send: Send): TemplateResult[] {
  const laterSlots = range(slotsOf(component)).slice(1);
  return laterSlots.map((slot) => {
    const label = say('board.part', { number: slot + 1 });
    return sizeField({ place: placeOf({ component, slot }), label, size: pins[slot] }, scene, send);
  });
}

function moveButtons(moves: readonly Move[], previewed: Move | undefined, send: Send): TemplateResult[] {
  const labels = labelsOf(moves);
  return moves.map(
    (move, index) =>
      html`<button
        part="button"
        aria-pressed=${move === previewed}
        @click=${() => send({ kind: 'choose', move })}
      >
        ${labels[index]}
      </button>`,
  );
}

/** What each move does or, if that does not tell them apart, what each leaves. */
function labelsOf(moves: readonly Move[]): string[] {
  const inWords = moves.map((move) => say('board.move', amountsOf(move)));
  if (new Set(inWords).size === moves.length) return inWords;
  return moves.map((move) => shownPosition([move.left.length > 0 ? leftBy(move) : [0n]]));
}

import type { ExampleMove } from '@bean-game/engine/questions';
import type { AnswerOf } from '@bean-game/worker/questions';
import { html } from 'lit';
import { unbroken } from '../explain/views';
import { shownPosition } from '../shared/views';
import { words } from '../words';

const say = words.proof;

function step(text: string, move: ExampleMove | null): unknown {
  const example = move && unbroken(say.example(shownPosition(move.from), shownPosition(move.to)));
  return html`<li>${text} <span class="quiet">${example}</span></li>`;
}

/** A proof by induction is set out step by step. For every other verdict, the engine's own sentences are enough. */
export function reportView(
  { status, claim, reason, evidence }: AnswerOf<'proveWithEvidence'>,
  misere: boolean,
): unknown {
  const verdict = html`<b>${say.status[status]}</b>`;
  if (evidence.tag !== 'induction')
    return html`<p>${verdict} ${unbroken(reason.replace(/\d+( \d+)+/g, shownPosition))}</p>`;
  const { ending, leaving, entering, strategyMove } = evidence;
  return html`<p>${verdict} <code>${claim}</code></p>
    <ol>
      ${step(say.ends(ending.measures), ending.move)} ${step(say.leaves, leaving)}
      ${step(say.enters(misere), entering)}
      ${entering && strategyMove && step(say.strategyEnters, { ...entering, to: strategyMove })}
    </ol>
    <p>${say.induction}</p>`;
}

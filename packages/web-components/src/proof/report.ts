import { formatMeasures, reasonFor, type ExampleMove, type Induction } from '@bean-game/engine/questions';
import { render, say } from '@bean-game/messages';
import type { AnswerOf } from '@bean-game/worker/questions';
import { html, nothing, type TemplateResult } from 'lit';
import { unbroken } from '../explain/views';

/** A proof by induction is set out step by step. For every other verdict, its reason is enough. */
export function reportView({ status, claim, evidence }: AnswerOf<'proveWithEvidence'>): TemplateResult {
  const verdict = html`<b>${say(`proof.${status}`)}</b>`;
  if (evidence.tag !== 'induction') {
    return html`<p>${verdict} ${unbroken(render(reasonFor(evidence, 'shown')))}</p>`;
  }
  return html`<p>${verdict} <code>${claim}</code></p>
    ${stepsView(evidence)}
    <p>${say('proof.conclusion')}</p>`;
}

function stepsView({ termination, misere, leaving, entering, strategy }: Induction): TemplateResult {
  return html`<ol>
    ${stepView(say('proof.stepEnds', { measures: formatMeasures(termination) }), entering)}
    ${stepView(say('proof.stepLeaves'), leaving)}
    ${stepView(say(misere ? 'proof.stepEntersMisere' : 'proof.stepEnters'), entering)}
    ${strategy?.example ? stepView(say('proof.stepStrategy'), strategy.example) : nothing}
  </ol>`;
}

function stepView(sentence: string, move: ExampleMove | null): TemplateResult {
  const example = move ? unbroken(say('proof.example', move)) : nothing;
  return html`<li>${sentence} <span class="quiet">${example}</span></li>`;
}

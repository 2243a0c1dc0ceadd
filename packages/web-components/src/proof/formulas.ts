/* Sentences whose formulas stay whole on a narrow screen. */
import { runsOf } from '@bean-game/engine/teach';
import type { Message } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { unbroken } from '../explain/views';

/** A formula of this many characters fits on a line of the narrowest phone. */
const LONGEST_WHOLE = 28;
/** Where a longer one may break, from the loosest joint to the tightest. */
const JOINTS = [/ (?=(?:if|for some) )/, / (?=or )/, / (?=and )/, / (?=-> )/];
const LEADING_PUNCTUATION = /^[.,:;]*/;

function clausesOf(text: string, [joint, ...tighter]: readonly RegExp[]): string[] {
  if (text.length <= LONGEST_WHOLE || !joint) return [text];
  return text.split(joint).flatMap((clause) => clausesOf(clause, tighter));
}

/** A long formula may break between its clauses. `punctuation` follows it, and must not start a line. */
export function formulaView(text: string, punctuation = ''): TemplateResult[] {
  const clauses = clausesOf(text, JOINTS);
  return clauses.map((clause, index) => {
    const before = index > 0 ? ' ' : '';
    const after = index === clauses.length - 1 ? punctuation : '';
    return html`${before}<span class="whole"><code>${clause}</code>${after}</span>`;
  });
}

export function sentenceView(sentence: Message): unknown[] {
  const runs = runsOf(sentence);
  return runs.map(({ text, isFormula }, index) => {
    if (!isFormula) return unbroken(index > 0 ? text.replace(LEADING_PUNCTUATION, '') : text);
    return formulaView(text, runs[index + 1]?.text.match(LEADING_PUNCTUATION)?.[0]);
  });
}

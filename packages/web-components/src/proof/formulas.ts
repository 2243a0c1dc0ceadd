/* Sentences whose formulas stay whole on a narrow screen. */
import { runsOf } from '@bean-game/engine/teach';
import type { Message } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';
import { unbroken } from '../explain/views';

/** A formula of this many characters fits on a line of the narrowest phone. */
const LONGEST_WHOLE = 28;
const BETWEEN_CLAUSES = / (?=(?:and|or|if|for some) )/;
const LEADING_PUNCTUATION = /^[.,:;]*/;

/** A long formula may break between its clauses. `punctuation` follows it, and must not start a line. */
export function formulaView(text: string, punctuation = ''): TemplateResult[] {
  const clauses = text.length > LONGEST_WHOLE ? text.split(BETWEEN_CLAUSES) : [text];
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

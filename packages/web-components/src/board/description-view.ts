import { usualRules, type Game, type Summand } from '@bean-game/engine/game';
import { render, say } from '@bean-game/messages';
import { html, type TemplateResult } from 'lit';

/** The catalogue's words or, for a user's own rules, the notation. */
export function descriptionView({ summands, misere }: Game): unknown[] {
  const isSum = summands.length > 1;
  const rules = summands.map((summand) => rulesView(summand, isSum));
  return [isSum ? `${say('board.sum')} ` : '', rules, say('board.goal', { misere })];
}

function rulesView(summand: Summand, isInSum: boolean): string | TemplateResult[] {
  const { title, description } = summand;
  if (!title || !description) {
    return usualRules(summand).statements.map((line) => html`<code>${typeset(line)}</code>`);
  }
  const sentence = isInSum ? say('board.namedRules', { title, description }) : render(description);
  return `${sentence} `;
}

function typeset(line: string): string {
  return line
    .replace('->', '→')
    .replaceAll('<=', '≤')
    .replaceAll('>=', '≥')
    .replaceAll('!=', '≠')
    .replaceAll('-', '−');
}

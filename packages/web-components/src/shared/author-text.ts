import { html, type TemplateResult } from 'lit';

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** A number or a name with its brackets, and then any more of them that operators or spaces join on. */
const OPERAND = String.raw`[(\[{|]*[\d\p{sc=Latin}\p{sc=Greek}]+[)\]}|]*`;
const JOINER = String.raw`[\p{Sm} \u00a0,.*/^!-]+`;
const MATHEMATICS = new RegExp(`(${OPERAND}(?:${JOINER}${OPERAND})*)`, 'u');

/**
 * An author's own words, in the page's language and in their own direction. Within right-to-left words, mathematics is
 * isolated: otherwise `5 - 3` would be drawn as `3 - 5`.
 */
export function authorText(text: string, element: Element): TemplateResult {
  const pieces = RIGHT_TO_LEFT.test(text) ? text.split(MATHEMATICS) : [text];
  // Splitting at a group leaves what it matched in the odd places.
  const content = pieces.map((piece, index) => (index % 2 ? html`<bdi dir="ltr">${piece}</bdi>` : piece));
  return html`<span class="authors" dir="auto" lang=${languageAround(element)}>${content}</span>`;
}

/** Empty if the page names none, which tells a screen reader that the language is unknown. */
function languageAround(element: Element): string {
  const marked = element.closest('[lang]');
  if (marked) return marked.getAttribute('lang') ?? '';
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? languageAround(host) : '';
}

import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

/** A chessman is its top, on a foot that all share. A pale edge keeps it clear of a dark square. */
const chessman = (top: SVGTemplateResult, lines: string): TemplateResult =>
  html`<svg viewBox="0 0 40 40" stroke-linejoin="round" stroke-linecap="round">
    <ellipse cx="20" cy="36" rx="13" ry="2" opacity=".2" />
    <g class="body" stroke="#fff8e8" stroke-width="1.6" paint-order="stroke">
      ${top}
      <path d="M12 29h16l.6 2.4c1.8.4 2.6 1.6 2.6 3.8H8.8c0-2.2.8-3.4 2.6-3.8Z" />
    </g>
    <path d=${lines} fill="none" stroke="#fff8e8" stroke-width=".9" opacity=".75" />
  </svg>`;

export const CHESSMEN = {
  queen: chessman(
    svg`<path d="M12 29 6.5 13l6.7 7.5L12.8 9l5 10.5L20 7l2.2 12.5 5-10.5-.4 11.5 6.7-7.5L28 29Z" />
      <circle cx="6.2" cy="11.6" r="2" /><circle cx="12.6" cy="7.8" r="2" /><circle cx="20" cy="5.8" r="2.2" />
      <circle cx="27.4" cy="7.8" r="2" /><circle cx="33.8" cy="11.6" r="2" />`,
    'M12.5 26q7.5-2 15 0',
  ),
  rook: chessman(
    svg`<path d="M13 29l1.3-12.5L11 13.5V6h4.2v3h2.6V6h4.4v3h2.6V6H29v7.5l-3.3 3L27 29Z" />`,
    'M13 13.3h14M15.5 16.5h9',
  ),
  king: chessman(
    svg`<path d="M18.8 3h2.4v2.6h2.6V8h-2.6v5h-2.4V8h-2.6V5.6h2.6Z" />
      <path d="M12 29c-1-3.5-6-5.5-6-10.5 0-5 6.5-6.5 10.5-3 0-5.5 7-5.5 7 0 4-3.5 10.5-2 10.5 3 0 5-5 7-6 10.5Z" />`,
    'M12.5 26q7.5-2 15 0M16.5 16q2.7 3 3.5 8 .8-5 3.5-8',
  ),
};

export const STAR = html`<svg class="sign star" viewBox="0 0 40 40">
  <path d="m20 6 4.2 9.2 10 1.2-7.4 6.8 2 9.9L20 28.1l-8.8 5 2-9.9-7.4-6.8 10-1.2Z" />
</svg>`;

export const SKULL = html`<svg class="sign skull" viewBox="0 0 40 40">
  <path
    fill-rule="evenodd"
    d="M20 7C13 7 9 11.5 9 17.5c0 4 1.8 6.5 4.5 8V31q0 2 2 2h1.2v-3.5h1.6V33h3.4v-3.5h1.6V33h1.2q2 0 2-2v-5.5c2.7-1.5 4.5-4 4.5-8C31 11.5 27 7 20 7Zm-4.7 8.5a3.1 3.1 0 1 1 0 6.2 3.1 3.1 0 0 1 0-6.2Zm9.4 0a3.1 3.1 0 1 1 0 6.2 3.1 3.1 0 0 1 0-6.2ZM20 22l1.8 3.8h-3.6Z"
  />
</svg>`;

/** Lettering on a piece. It is part of the drawing, so it is kept out of the text of the spot. */
export const inscription = (text: string): TemplateResult =>
  html`<b class="inscription" data-text=${text}></b>`;

import type { Piece } from '@bean-game/engine/game';
import { html, type TemplateResult } from 'lit';

const BEAN =
  'M4 20c0-7 5-11 10-10.5 3 .3 4.5 2 7 2s4-1.3 7-1c5 .5 8.5 4.5 8 10C35.4 27 29 31 20 31S4 27 4 20Z';
const PIN =
  'M20 3c5 0 7.5 4 7.5 8.5 0 5-3 7.5-3 12.5 0 8 10 15 10 28 0 9-3.5 16-6 22h-17c-2.5-6-6-13-6-22 0-13 10-20 10-28 0-5-3-7.5-3-12.5C12.5 7 15 3 20 3Z';

/** Each has a `body` in the piece's colour, which is also its outline, and `detail` in black and white over that. */
export const PIECE_PICTURES: Readonly<Record<Piece, TemplateResult>> = {
  bean: html`<svg viewBox="0 0 40 40">
    <ellipse class="detail" cx="21" cy="31.5" rx="13" ry="3" opacity=".14" />
    <path class="body" d=${BEAN} />
    <g class="detail">
      <path d="M4 20c2 5 8 7 15 7 8 0 15-3 16.9-8.5C36.5 26 30 31 20 31 11 31 4 27 4 20Z" opacity=".24" />
      <ellipse cx="14" cy="17" rx="7.5" ry="5" fill="#ffb48a" opacity=".22" />
      <path d="M8.5 17c.6-2.4 2.5-3.9 5-3.9" fill="none" stroke="#fff" stroke-width="2" opacity=".7" />
      <path d="M18.5 12.5q2.5 1 5 .2" fill="none" stroke="#fdebd3" stroke-width="1.5" opacity=".85" />
    </g>
  </svg>`,
  coin: html`<svg viewBox="2 2.5 36 36">
    <circle class="detail" cx="20.5" cy="22" r="15" opacity=".18" />
    <circle class="body" cx="20" cy="20" r="15" />
    <g class="detail" fill="none">
      <circle cx="20" cy="20" r="14.5" stroke="#5c3b00" opacity=".45" />
      <circle cx="20" cy="20" r="10.5" fill="#fff" fill-opacity=".2" stroke="#5c3b00" stroke-opacity=".35" />
      <path
        d="m20 14 1.8 3.9 4.2.5-3.1 2.9.8 4.2-3.7-2.1-3.7 2.1.8-4.2-3.1-2.9 4.2-.5Z"
        fill="#5c3b00"
        opacity=".3"
      />
      <path d="M8.2 16A12.5 12.5 0 0 1 17 7.9" stroke="#fff" stroke-width="1.6" opacity=".75" />
    </g>
  </svg>`,
  pin: html`<svg viewBox="0 0 40 80">
    <ellipse class="detail" cx="21" cy="74.5" rx="13" ry="3" opacity=".16" />
    <path class="body" d=${PIN} />
    <g class="detail">
      <path d="M25 31c4 7 9.5 11 9.5 21 0 9-3.5 16-6 22H23c6-14 8-28 2-43Z" opacity=".1" />
      <path d="M15.2 21h9.6l-.3 3.2h-9ZM15.2 26.5h9.6l1.1 3.3H14.1Z" fill="#c5372c" />
      <path d="M13.5 41c-2.5 4-3.5 8-3.2 13" fill="none" stroke="#fff" stroke-width="2.4" opacity=".85" />
      <path d=${PIN} fill="none" stroke="#4a3a22" stroke-width="1.3" opacity=".8" />
    </g>
  </svg>`,
};

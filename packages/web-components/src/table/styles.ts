import { css } from 'lit';

export const tableStyles = css`
  .scroller {
    overflow-x: auto;
    position: relative;
  }
  table {
    margin: auto;
    border-spacing: 0;
    overflow-wrap: normal;
  }
  th {
    padding: 2px;
    color: var(--quiet);
    font-size: 0.75em;
    font-weight: 400;
    text-align: center;
  }
  .side {
    position: sticky;
    left: 0;
    z-index: 2;
    backdrop-filter: blur(1em);
  }
  td {
    position: relative;
    width: 2.4em;
    min-width: 24px;
    padding: 1px;
    outline-offset: -2px;
  }
  [data-cell] {
    cursor: pointer;
  }
  .chip {
    display: inline-grid;
    place-items: center;
    min-width: 1.6em;
    min-height: 1.6em;
    padding-inline: 0.2em;
    border: 1px solid var(--line);
    border-radius: 3px;
    font-size: 0.85em;
    line-height: 1;
  }
  td .chip {
    display: flex;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
    /* So that a thousand cells are laid out without measuring their text. */
    contain: size;
  }
  /* A marked cell makes room, so that its outline lies on the page's own background. */
  :is(.move, .claimed, [aria-selected='true']) > .chip {
    scale: 0.82;
  }
  .winning,
  .losing {
    border-color: transparent;
    background: color-mix(in srgb, var(--winning) 22%, transparent);
  }
  .losing {
    border-radius: 50%;
    background: var(--losing);
    color: #fff;
    font-weight: 700;
    forced-color-adjust: none;
  }
  .draw {
    background: #8884;
  }
  [data-heat] {
    background: var(--heat);
    color: var(--ink);
    forced-color-adjust: none;
  }
  .key {
    position: relative;
    width: 1.3em;
    height: 1.3em;
  }
  :is(td, .key)::before,
  :is(td, .key)::after {
    position: absolute;
    inset: 0;
    border-radius: 4px;
  }
  .claimed::before {
    content: '';
    border: 2px solid;
  }
  .move::before {
    content: '';
    border: 2px dashed;
  }
  .move.claimed::before {
    border-style: dashed solid;
  }
  td[aria-selected='true']::before {
    content: '';
    border: 3px solid;
  }
  :is(td, .key):is(.path, .wrong)::after {
    content: attr(data-turn);
    inset: -2px -2px auto auto;
    z-index: 1;
    min-width: 14px;
    height: 14px;
    border-radius: 7px;
    background: var(--accent);
    color: #fff;
    font: 700 10px/14px sans-serif;
    text-align: center;
  }
  :is(td, .key).wrong::after {
    content: '×';
    background: #b3123c;
    font-size: 12px;
  }
  .key:is(.path, .wrong) {
    width: 12px;
    height: 10px;
  }
  canvas {
    display: block;
    width: 100%;
    max-width: min(42em, max(85vh, 20em));
    margin: auto;
    border: 0 solid var(--losing);
    border-left-color: color-mix(in srgb, var(--winning) 22%, transparent);
    border-right-color: var(--accent);
    cursor: crosshair;
    touch-action: pan-y;
    forced-color-adjust: preserve-parent-color;
    /* The end of this is how the canvas learns that the page's colours have changed. */
    transition: color 1ms !important;
  }
  canvas:focus {
    touch-action: none;
  }
  .readout {
    min-height: 1.4em;
    margin-block: -0.5em;
    text-align: center;
  }
  .caption {
    justify-content: center;
    gap: 0.3em 1em;
  }
  .caption > span,
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .list {
    max-height: 6em;
    overflow: auto;
  }
  ul.list {
    height: 4.3em;
    align-content: start;
    gap: 0.3em 1em;
    margin: 0;
    padding: 0;
  }
  .steps,
  .quiz {
    min-height: 2.8em;
  }
  summary {
    padding-block: 0.2em;
    cursor: pointer;
  }
`;

import { css } from 'lit';

export const tableStyles = css`
  .scroller {
    position: relative;
    container-type: inline-size;
    padding: 2px;
  }
  /* Cells shrink to fit, but numbers stay legible, and the table scrolls instead. */
  table {
    --pitch: clamp(var(--least, 7px), (100cqw - 1.7em) / var(--columns), 2.4em);
    width: calc(var(--pitch) * var(--columns) + 1.7em);
    table-layout: fixed;
    margin: auto;
    border-spacing: 0;
    overflow-wrap: normal;
    text-align: center;
  }
  table.numbers {
    --least: 1.25em;
  }
  th {
    padding: 0;
    color: var(--quiet);
    font-size: 0.7em;
    font-weight: 400;
  }
  /* Between small cells there is room only for every other label. */
  th:nth-of-type(even),
  tr:nth-child(2n + 3) th {
    font-size: clamp(0em, 99 * (var(--pitch) - 1.2em), 0.7em);
  }
  .side {
    width: 2.4em;
    line-height: 0;
  }
  td {
    position: relative;
    padding: min(1px, var(--pitch) / 24);
    border-radius: 4px;
    outline-offset: -1px;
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
    padding: 0;
    aspect-ratio: 1;
    font-size: min(0.85em, 0.6 * var(--pitch));
    /* So that a thousand cells are laid out without measuring their text. */
    contain: size;
  }
  /* A marked cell makes room, so that its outline lies on the page's own background. */
  :is(.move, .claimed, [aria-selected='true']) > .chip {
    transform: scale(0.82);
  }
  .winning,
  .losing {
    border-color: transparent;
    background: var(--winning-wash);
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
  ::before,
  ::after {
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
  td[aria-selected='true'] {
    outline: 3px solid var(--accent);
  }
  td:focus-visible {
    outline: 4px double;
  }
  :is(.path, .wrong)::after {
    content: attr(data-turn);
    height: 1.4em;
    inset: -2px -2px auto auto;
    z-index: 1;
    min-width: 1.4em;
    border-radius: 1em;
    background: var(--accent);
    color: #fff;
    font: 700 min(10px, 0.55 * var(--pitch, 2em)) / 1.4 sans-serif;
    text-align: center;
  }
  .wrong::after {
    content: '×';
    background: #b3123c;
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
    border-left-color: var(--winning-wash);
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
    --axis: y;
    --angle: 180deg;
    max-height: 5.6em;
  }
  ul.list {
    height: 4.8em;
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
  /* Paper cannot scroll. */
  @media print {
    table,
    table.numbers {
      --least: 0px;
    }
    ul.list {
      height: auto;
      max-height: none;
    }
  }
`;

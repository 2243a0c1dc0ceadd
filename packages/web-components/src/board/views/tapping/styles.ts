import { css } from 'lit';

/** What the grid, the track, the bar and the coins share. Tints are thin enough to lie on a light page or a dark one. */
export const spotStyles = css`
  .spots {
    --trail: rgb(232 160 48 / 42%);
    width: 100%;
    margin-inline: auto;
    line-height: 1;
    overflow-wrap: normal;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  .spots.still {
    pointer-events: none;
  }
  .spot {
    position: relative;
    min-width: 0;
    scroll-margin: 0.6em;
    touch-action: manipulation;
  }
  .spot[aria-disabled='false'] {
    cursor: pointer;
  }
  .spot:focus-visible {
    z-index: 3;
    outline: 3px solid currentColor;
    outline-offset: -1px;
  }
  .spots .token,
  .spots .token svg,
  .spots .sign {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .spots .token {
    --colour: var(--bean-piece, #26211c);
    z-index: 2;
  }
  .spots .token.bean {
    --colour: var(--bean-piece, #a53b23);
  }
  .spots .token.coin {
    --colour: var(--bean-piece, #e8b73e);
  }
  .spots .token.pin {
    --colour: var(--bean-piece, #f7efdf);
  }
  .spots .token .body {
    fill: var(--colour);
  }
  .spots.open .token {
    cursor: grab;
    touch-action: none;
  }
  .spots .token.ghost {
    opacity: 0.55;
    pointer-events: none;
  }
  .spots .inscription::before {
    content: attr(data-text);
  }
  .spots .star {
    fill: #e0a31c;
    stroke: #9a6a00;
    stroke-linejoin: round;
  }
  .spots .skull {
    fill: currentColor;
  }
  @media (forced-colors: active) {
    .spots {
      color: CanvasText;
    }
  }
`;

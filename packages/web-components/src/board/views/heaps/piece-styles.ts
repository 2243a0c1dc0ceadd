import { css } from 'lit';

/** Beans, coins and pins, and how a move marks them. */
export const pieceStyles = css`
  .heaps.bean {
    --colour: var(--bean-piece, #a53b23);
  }
  .heaps.coin {
    --colour: var(--bean-piece, #e8b73e);
  }
  .heaps.pin {
    --colour: var(--bean-piece, #fffdf7);
  }
  .heaps i {
    position: relative;
    display: block;
    aspect-ratio: 1;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
  }
  .heaps.pin i {
    aspect-ratio: 1 / 2;
  }
  .heaps i svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    pointer-events: none;
    transition:
      transform 0.15s,
      opacity 0.15s;
    transform: rotate(var(--tilt, 0deg));
  }
  .heaps .body {
    fill: var(--colour);
  }
  .heaps.bean i:nth-child(3n) {
    --tilt: -14deg;
  }
  .heaps.bean i:nth-child(4n + 1) {
    --tilt: 9deg;
  }
  .heaps.bean i:nth-child(7n + 2) {
    --tilt: -5deg;
  }
  .open .heaps [part='piece'],
  .open .heaps [data-fate='open'],
  .open .heaps .gap,
  .open .heaps .gauge {
    cursor: pointer;
    /* A drag across sweeps pieces, and one up or down still scrolls the page. */
    touch-action: pan-y pinch-zoom;
  }

  .heaps i::before {
    position: absolute;
    inset: 2%;
    border: 2px solid var(--mark);
    border-radius: 50%;
  }
  .heaps.pin i::before {
    inset: -4% 2% -1%;
    border-radius: 0.8em;
  }
  .heaps [data-fate='leaving']::before,
  .heaps [data-fate='hinted']::before {
    content: '';
  }
  .heaps [data-fate='leaving']::before {
    border-width: 2.5px;
    background: rgb(140 150 140 / 12%);
  }
  .heaps [data-fate='leaving'] svg {
    transform: rotate(var(--tilt, 0deg)) scale(0.84);
  }
  .heaps [data-fate='hinted']::before {
    border-style: dotted;
  }
  @media (hover: hover) {
    .open .heaps [part='piece']:hover::before {
      content: '';
    }
    .open .heaps [part='piece']:hover:not([data-fate='leaving'])::before {
      opacity: 0.5;
    }
  }

  .heaps i:not([part]) .detail {
    display: none;
  }
  .heaps i:not([part]) .body {
    fill: var(--mark);
    fill-opacity: 0;
    stroke: var(--mark);
    stroke-width: 1.6;
    stroke-dasharray: 3 3.5;
  }
  .heaps i[data-fate='arriving'] .body {
    fill-opacity: 0.3;
  }
  .heaps [data-fate='open'] svg {
    opacity: 0.55;
  }
  .heaps i[data-fate='gone'] .body {
    fill: var(--colour);
    stroke: var(--last);
    stroke-opacity: 0.7;
    stroke-width: 1.2;
    animation: piece-goes 0.5s ease-out;
  }
  .heaps [data-fate='came'] svg {
    filter: drop-shadow(0 0 2px var(--last)) drop-shadow(0 0 1px var(--last));
    animation: piece-comes 0.35s ease-out;
  }
  @keyframes piece-goes {
    from {
      fill-opacity: 1;
    }
  }
  @keyframes piece-comes {
    from {
      opacity: 0;
      transform: translateY(-60%);
    }
  }

  .heaps .gap {
    position: absolute;
    z-index: 1;
    inset: -30% auto -15% calc((var(--before) - 0.2) / var(--length) * 100%);
    width: calc(40% / var(--length));
  }
  .heaps .gap::before {
    content: '';
    position: absolute;
    inset: 8% auto 8% calc(50% - 1px);
    border-left: 2px dotted rgb(136 130 116 / 40%);
  }
  .heaps [data-gap='cut']::before {
    left: calc(50% - 1.5px);
    border-left: 3px solid var(--mark);
    border-radius: 2px;
  }
  @media (hover: hover) {
    .open .heaps .gap:hover::before {
      border-color: var(--mark);
    }
  }
`;

import { css } from 'lit';

/** A box fades at its far edge while there is more to scroll to. Nothing moves, so this holds under reduced motion. */
export const scrollStyles = css`
  .scroller,
  .list {
    overflow: auto;
    animation: more linear !important;
    animation-timeline: scroll(self var(--axis, x)) !important;
  }
  @keyframes more {
    0%,
    99% {
      mask: linear-gradient(var(--angle, 90deg), #000 calc(100% - 1.5em), #0004);
    }
  }
  @media print {
    .scroller,
    .list {
      overflow: visible;
      animation: none !important;
    }
  }
`;

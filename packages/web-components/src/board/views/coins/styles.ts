import { css } from 'lit';

export const coinStyles = css`
  .coins-view {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    max-width: calc(var(--across) * 3.8em);
    padding-block: 0.8em 0.2em;
  }
  .coins-view.still {
    max-width: calc(var(--across) * 2.9em);
    padding-block: 0;
    font-size: 0.8em;
  }
  .coins-view .spot {
    padding-block: 0.4em;
    border-radius: 0.6em;
    text-align: center;
  }
  .coins-view .disc {
    position: relative;
    display: grid;
    place-items: center;
    width: 90%;
    margin-inline: auto;
    aspect-ratio: 1;
    border-radius: 50%;
    background: linear-gradient(135deg, rgb(255 255 255 / 55%), transparent 55%, rgb(0 0 0 / 10%)) #c3c7cd;
    box-shadow:
      inset 0 0 0 1px rgb(0 0 0 / 25%),
      0 2px 2px rgb(0 0 0 / 28%);
    color: #3d4249;
    font-weight: 700;
    transition: transform 0.15s;
  }
  .coins-view .head .disc {
    background-color: var(--bean-piece, #ebb633);
    color: #4d3200;
  }
  .coins-view .disc::before,
  .coins-view .disc::after {
    position: absolute;
    border-radius: 50%;
  }
  .coins-view .disc::before {
    content: '';
    inset: 12%;
    border: 1px solid rgb(0 0 0 / 18%);
  }
  .coins-view .chosen .disc::after,
  .coins-view .hinted .disc::after {
    content: '';
    inset: -4px;
    border: 3px dotted var(--mark);
  }
  .coins-view .chosen .disc::after {
    border-style: solid;
  }
  .coins-view .chosen .disc {
    transform: translateY(-0.35em);
  }
  .coins-view .numeral {
    display: inline-block;
    min-width: 1.8em;
    margin-top: 0.6em;
    padding: 0.3em 0;
    border-radius: 1em;
    font-size: 0.8em;
  }
  .coins-view .trail .numeral {
    background: var(--trail);
    font-weight: 700;
  }
  .coins-view .trail .disc {
    animation: tail-turns-up 0.35s ease-out;
  }
  /* A second name, so that a coin which is turned twice running is seen to turn again. */
  .coins-view .trail.head .disc {
    animation-name: head-turns-up;
  }
  @keyframes tail-turns-up {
    from {
      transform: scaleX(0);
    }
  }
  @keyframes head-turns-up {
    from {
      transform: scaleX(0);
    }
  }
  @media (hover: hover) {
    .coins-view.open .spot:hover:not(.chosen) .disc {
      transform: translateY(-0.15em);
    }
  }
`;

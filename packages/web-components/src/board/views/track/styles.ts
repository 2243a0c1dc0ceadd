import { css } from 'lit';

export const trackStyles = css`
  .track-view {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    max-width: calc(var(--across) * 3.7em);
    padding-block: 0.25em;
  }
  .track-view.path {
    max-width: min(var(--across) * 3.7em, 27em);
  }
  .track-view.still {
    max-width: calc(var(--across) * 2.6em);
    font-size: 0.8em;
  }
  .track-view.path.still {
    max-width: min(var(--across) * 2.6em, 21em);
  }

  .track-view.path .spot {
    aspect-ratio: 1;
    border-radius: 50%;
    font-size: min(1.05em, 8.2em / var(--across));
  }
  .track-view.path .numeral,
  .track-view .runner {
    display: grid;
    place-items: center;
    border-radius: 50%;
  }
  .track-view.path .numeral,
  .track-view.path .pile {
    position: absolute;
    inset: 7%;
  }
  .track-view.path .numeral {
    z-index: 1;
    border: 2px solid transparent;
    background: #fcf7ea;
    box-shadow: 0 1px 2px rgb(70 50 10 / 25%);
    color: #4a4234;
  }
  .track-view.path .spot::before {
    content: '';
    position: absolute;
    background: #c9b486;
  }
  .track-view .to-right::before {
    inset: 41% -20% 41% 80%;
  }
  .track-view .to-left::before {
    inset: 41% 80% 41% -20%;
  }
  .track-view .to-above::before {
    inset: -20% 41% 80%;
  }
  .track-view.path .barred .numeral {
    border: 2px dashed #c9b486;
    background: none;
    box-shadow: none;
    color: inherit;
    text-decoration: line-through;
  }
  .track-view.path .trail .numeral {
    border-color: var(--last);
    background: #f8dfb4;
  }
  .track-view.path .target .numeral {
    border-color: var(--mark);
    background: #e2f2e6;
    color: #1c2a20;
    font-weight: 700;
  }
  .track-view.path .end .numeral {
    background: #ffd76a;
    color: #26211c;
    font-weight: 700;
  }
  .track-view.path.misere .end .numeral {
    background: #a8321f;
    color: #fff;
  }
  .track-view.path .hinted .numeral {
    border: 5px double var(--mark);
  }
  .track-view.path .previewed .numeral {
    border: 2px solid var(--mark);
    box-shadow: 0 0 0 3px var(--mark);
    font-weight: 700;
  }
  .track-view .runner {
    background: var(--colour);
    box-shadow:
      0 0 0 2px #fcf7ea,
      0 2px 6px 1px rgb(0 0 0 / 45%);
    color: #fff;
    font-weight: 700;
  }

  .track-view.strip {
    row-gap: 0.6em;
  }
  .track-view.strip .spot {
    height: 5.4em;
    border-radius: 0.35em;
  }
  .track-view.strip.still .spot {
    height: 4.4em;
  }
  .track-view.strip .numeral {
    position: absolute;
    inset: auto 0 0.15em;
    color: var(--quiet);
    font-size: 0.8em;
    text-align: center;
  }
  .track-view.strip .pile {
    position: absolute;
    inset: 0 1px 1.3em;
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding-block: 0.9em;
    border-radius: 0.35em;
    background-color: #fcf7ea;
    box-shadow: 0 1px 2px rgb(70 50 10 / 25%);
  }
  .track-view.strip .spot:nth-child(odd) .pile {
    background-color: #e3d2ad;
  }
  .track-view.strip .trail .pile,
  .track-view.strip .arrived .pile {
    background-image: linear-gradient(var(--trail), var(--trail));
  }
  .track-view.strip .previewed .pile,
  .track-view.strip [aria-pressed='true'] .pile {
    box-shadow: inset 0 0 0 3px var(--mark);
  }
  .track-view.strip .hinted:not(.previewed) .pile {
    outline: 3px dotted var(--mark);
    outline-offset: -3px;
  }
  .track-view.strip .target .pile::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.35em) calc(50% - 0.35em);
    z-index: 3;
    border-radius: 50%;
    background: var(--mark);
  }
  /* The tokens of a pile overlap, and close up as it grows. */
  .track-view .level {
    position: relative;
    flex: 0 1 0.75em;
  }
  .track-view .level .token {
    inset: calc(50% - 1.6em) -14%;
    display: grid;
    place-items: center;
    width: auto;
    height: auto;
  }
  .track-view .level b {
    position: relative;
    color: #26211c;
    font-size: 0.85em;
  }
  .track-view .lifted svg {
    filter: drop-shadow(0 3px 2px rgb(0 0 0 / 40%));
    transform: translateY(-8%) scale(1.12);
  }
  @media (hover: hover) {
    .track-view.path .target:hover .numeral {
      box-shadow: 0 0 0 2px var(--mark);
    }
    .track-view.strip [aria-disabled='false']:hover .pile {
      box-shadow: inset 0 0 0 2px var(--mark);
    }
  }
`;

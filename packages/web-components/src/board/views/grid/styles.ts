import { css } from 'lit';

/** The squares have colours of their own, as a chessboard does, so that a black piece shows on any page. */
export const gridStyles = css`
  .grid-view {
    position: relative;
    max-width: calc(var(--across) * 3.2em + 1.5em);
    padding: 0.25em 0.35em 0 0;
    overflow-x: auto;
    overflow-y: hidden;
  }
  .grid-view .squares {
    display: grid;
    grid-template-columns: 1.3em repeat(var(--across), minmax(1.4em, 1fr));
  }
  .grid-view.still {
    max-width: min(var(--across) * 1.6em + 1.5em, 22em);
  }
  .grid-view.still .squares {
    grid-template-columns: 1.3em repeat(var(--across), minmax(0, 1fr));
  }
  .grid-view .rank,
  .grid-view .file {
    place-self: center;
    color: var(--quiet);
    font-size: 0.7em;
  }
  .grid-view .file {
    padding-block: 0.5em 0.2em;
  }
  .grid-view .spot {
    aspect-ratio: 1;
    background-color: #f5ecd7;
    color: #26211c;
  }
  .grid-view .dark {
    background-color: #d8c49b;
  }
  .grid-view .barred {
    background-color: transparent;
    color: inherit;
  }
  .grid-view .trail {
    background-image: linear-gradient(var(--trail), var(--trail));
  }
  .grid-view .spot:focus-visible {
    outline-offset: -3px;
  }
  .grid-view .sign {
    transform: scale(0.8);
  }
  .grid-view .target::after,
  .grid-view .previewed::after {
    content: '';
    position: absolute;
    inset: 35%;
    border-radius: 50%;
    background: var(--mark);
    transition: inset 0.12s;
  }
  .grid-view .target.end::after,
  .grid-view .target.hinted::after {
    inset: 6%;
    border: 3px solid var(--mark);
    background: none;
  }
  .grid-view .target.hinted:not(.end)::after {
    inset: 16%;
    padding: 8%;
    background: var(--mark) content-box;
  }
  .grid-view .target.hinted.end::after {
    border: 6px double var(--mark);
  }
  .grid-view .previewed::after {
    inset: 0;
    border: 3px solid var(--mark);
    border-radius: 0;
    background: none;
    transition: none;
  }
  @media (hover: hover) {
    .grid-view .target:hover {
      box-shadow: inset 0 0 0 3px var(--mark);
    }
  }
`;

import { css } from 'lit';

export const barStyles = css`
  /* A square is a raised top, lit from the upper left, on a darker base. */
  .spots .chocolate {
    position: relative;
    display: block;
    aspect-ratio: 1;
    background: var(--bean-piece, #74432a);
    box-shadow: inset 0 0 0 1px rgb(30 12 4 / 55%);
    transition: opacity 0.15s;
  }
  .spots .chocolate::before {
    content: '';
    position: absolute;
    inset: 0;
    background: conic-gradient(
      from -45deg,
      rgb(255 220 180 / 18%) 25%,
      rgb(20 6 0 / 22%) 0 50%,
      rgb(20 6 0 / 38%) 0 75%,
      rgb(255 220 180 / 7%) 0
    );
  }
  .spots .chocolate::after {
    content: '';
    position: absolute;
    inset: 14%;
    border-radius: 6%;
    background: linear-gradient(135deg, rgb(255 220 180 / 12%), transparent 70%) var(--bean-piece, #74432a);
  }

  .rows-view {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    max-width: calc(var(--across) * 3.6em);
    padding: 0.4em;
  }
  .rows-view.still {
    max-width: calc(var(--across) * 1.8em + 0.8em);
  }
  .rows-view .spot {
    aspect-ratio: 1;
  }
  .rows-view .spot:focus-visible {
    box-shadow: 0 0 0 4px #fff8e8;
    outline-color: #26211c;
  }
  .rows-view .poison {
    --bean-piece: #55782b;
    color: #f4f9e4;
  }
  .rows-view .sign {
    z-index: 1;
    transform: scale(0.78);
  }
  .rows-view .eaten::after,
  .rows-view .going::after,
  .rows-view .hinted::before {
    content: '';
    position: absolute;
    inset: 6%;
    border-radius: 10%;
  }
  .rows-view .eaten::after {
    background: rgb(150 125 80 / 10%);
  }
  .rows-view .trail::after {
    border: 2px dashed var(--last);
    animation: bite-goes 0.45s ease-out;
  }
  .rows-view .going .chocolate {
    opacity: 0.4;
  }
  .rows-view .going::after {
    inset: 1px;
    border: 2px solid var(--mark);
  }
  .rows-view .hinted::before {
    inset: 33%;
    z-index: 1;
    border: 2px solid #fff8e8;
    border-radius: 50%;
    background: var(--mark);
  }
  @keyframes bite-goes {
    from {
      background: var(--bean-piece, #74432a);
    }
  }

  .slabs-view {
    --square: 3.3em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    padding: 0.5em;
  }
  .slabs-view.still {
    --square: 1.7em;
  }
  .slabs-view .slab {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    width: calc(var(--across) * min(var(--square), 100% / var(--widest)));
    box-shadow: 0 2px 4px rgb(30 12 4 / 35%);
  }
  .slabs-view .fresh {
    outline: 2px solid var(--last);
    outline-offset: 2px;
    animation: slab-parts 0.3s ease-out;
  }
  .slabs-view .spot {
    --start: calc((var(--after) - 0.5) * 100% / var(--of));
    --breadth: calc(100% / var(--of));
    position: absolute;
    display: flex;
    outline: 0;
    pointer-events: none;
  }
  .slabs-view .upright {
    inset: 0 auto 0 var(--start);
    flex-direction: column;
    width: var(--breadth);
  }
  .slabs-view .flat {
    inset: var(--start) 0 auto;
    height: var(--breadth);
  }
  .slabs-view.open .edge {
    flex: 1;
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    pointer-events: auto;
  }
  .slabs-view .spot::after {
    position: absolute;
    z-index: 1;
    border-radius: 3px;
    background: var(--mark);
    box-shadow: 0 0 0 2px #fff8e8;
  }
  .slabs-view .upright::after {
    inset: -0.3em calc(50% - 2px);
  }
  .slabs-view .flat::after {
    inset: calc(50% - 2px) -0.3em;
  }
  .slabs-view .hinted:not(:focus-visible, :hover)::after {
    border: 2px dotted #fff8e8;
    box-shadow: none;
  }
  .slabs-view .previewed::after,
  .slabs-view .hinted::after,
  .slabs-view .spot:focus-visible::after {
    content: '';
  }
  @media (hover: hover) {
    .slabs-view .spot:hover::after {
      content: '';
    }
  }
  @keyframes slab-parts {
    from {
      transform: scale(1.08);
    }
  }
`;

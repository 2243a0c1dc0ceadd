import { css } from 'lit';

export const boardStyles = css`
  .frame {
    container-type: inline-size;
    --place: max(24px, min(2.3em, 7.8cqi));
  }
  code {
    display: block;
  }
  .table {
    display: grid;
    align-content: center;
    gap: 0.3em;
    padding: 0.9em 0.3em 0.3em;
    border-radius: 0.6em;
    background: var(--wash);
  }
  .table > p {
    text-align: center;
  }
  .heaps,
  .heap,
  .pieces,
  .group,
  .field,
  .count {
    display: flex;
  }
  .heaps {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em min(3em, 3cqi);
    min-width: 0;
  }
  .heap,
  .count {
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }
  .heap {
    justify-content: end;
    gap: 0.4em;
  }
  .pieces {
    flex-wrap: wrap;
    min-height: var(--place);
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .stacks {
    column-gap: min(4em, 25cqi - 3.2em);
  }
  .stacks .pieces {
    flex-wrap: wrap-reverse;
    width: calc(5 * var(--place));
  }
  .tens {
    --place: max(24px, min(1.7em, 4cqi));
  }
  .tens.stacks .pieces {
    width: calc(10 * var(--place) + 0.5em);
    column-gap: 0.4em;
  }
  .lines {
    display: grid;
  }
  .lines .heap {
    flex-direction: row-reverse;
    justify-content: left;
    align-items: start;
    gap: 0.6em;
  }
  .lines .heap:only-child {
    flex-direction: column;
    align-items: center;
    margin-bottom: 0;
  }
  .lines .pieces {
    column-gap: 0.4em;
    max-width: calc(10 * var(--place) + 0.5em);
  }
  .lines .count {
    flex: none;
  }
  .rows {
    --place: max(24px, min(2.1em, 7cqi));
  }
  .rows .group {
    display: contents;
  }
  .rows .heap:not(.huge) button {
    display: none;
  }
  .heaps:has(.huge) {
    grid-template-columns: 100%;
  }
  .heaps .heap.huge {
    flex-direction: column;
    align-items: stretch;
    width: 100%;
    padding-inline: 0.5em;
  }
  .huge .field input {
    width: min(13em, 55cqi);
  }
  .bar {
    width: 100%;
    height: 1.8em;
    fill: var(--colour);
  }
  .was {
    opacity: 0.3;
  }
  .field {
    gap: 0.2em;
  }
  .field button {
    width: 2em;
    padding: 0;
    border-color: transparent;
  }
  .field input {
    width: 2.6em;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
  .caption {
    min-height: 1.4em;
  }
  .rows .caption {
    width: 0;
    display: flex;
    justify-content: center;
    white-space: pre;
  }

  i {
    position: relative;
    width: var(--place);
    height: var(--place);
  }
  .open .piece,
  .open .bar {
    cursor: pointer;
  }
  .piece::before,
  .piece::after {
    content: '';
    position: absolute;
  }
  .piece::before {
    inset: 9%;
    border: 1px solid #0005;
    border-radius: 50%;
    background: var(--shine), var(--colour);
    transition:
      opacity 0.3s,
      scale 0.3s;
    forced-color-adjust: none;
  }
  .bean {
    --colour: var(--bean-piece, #a8462f);
    --shine:
      radial-gradient(19% 15% at 50% 4%, #fff2dc 85%, #0000),
      radial-gradient(34% 20% at 36% 44%, #fff5, #0000), linear-gradient(#0000 50%, #0004);
  }
  .bean .piece::before {
    inset: 20% 3%;
    border-radius: 42% 42% 50% 50% / 48% 48% 62% 62%;
    rotate: -24deg;
    mask: radial-gradient(30% 22% at 50% -9%, #0000 95%, #000);
  }
  .bean i:nth-child(2n)::before {
    rotate: -42deg;
  }
  .coin {
    --colour: var(--bean-piece, #e3b23c);
    --shine:
      radial-gradient(closest-side, #0000 66%, #0004 70% 74%, #0000 78%),
      linear-gradient(135deg, #fff7, #0000 50%, #0002);
  }
  .pin {
    --colour: var(--bean-piece, #cfae7c);
    --shine:
      linear-gradient(#0000 27%, #b5352a 0 35%, #0000 0), linear-gradient(90deg, #0002, #fff7 40%, #0004);
  }
  .pin i {
    height: calc(1.8 * var(--place));
  }
  .pin .piece::before {
    inset: 3% 12%;
    border: 0;
    border-radius: 0;
    clip-path: polygon(
      50% 0,
      68% 3%,
      76% 11%,
      73% 20%,
      66% 28%,
      69% 37%,
      88% 52%,
      98% 66%,
      94% 82%,
      77% 100%,
      23% 100%,
      6% 82%,
      2% 66%,
      12% 52%,
      31% 37%,
      34% 28%,
      27% 20%,
      24% 11%,
      32% 3%
    );
  }
  .leaving::before,
  .crossing::before {
    opacity: 0.25;
    scale: 0.8;
  }
  .piece::after {
    inset: 1px;
    display: grid;
    place-items: center;
    border-radius: 40%;
    font: 700 1em/1 sans-serif;
  }
  .leaving::after {
    content: '×';
  }
  .crossing::after,
  .arriving::after {
    border: 2px dashed var(--strong-line);
  }
  .arriving::after {
    border-style: solid;
  }
  .hinted::after {
    border: 3px solid var(--winning);
  }
  .cut {
    box-shadow: -2px 0;
  }
  @media (hover: hover) {
    .open .piece:hover::before {
      scale: 1.15;
    }
  }

  .turn {
    display: grid;
    gap: 0.5em;
  }
  .turn p {
    min-height: 2.8em;
    padding-left: 0.7em;
    border-left: 0.25em solid var(--line);
  }
  .turn.open p {
    border-color: var(--accent);
  }
  .turn p b {
    display: block;
  }
  .over p b {
    font-size: 1.25em;
    line-height: 1.12;
  }
  /* The choices scroll rather than wrap, so that the board keeps its height. */
  .turn .row {
    flex-wrap: nowrap;
    gap: 0.35em;
    min-width: 0;
    white-space: nowrap;
  }
  .choices {
    margin: -4px;
    padding: 4px;
    overflow: auto;
    scrollbar-width: thin;
  }
  .choices button {
    padding-inline: 0.5em;
    font-size: 0.9em;
    min-height: 2.5em;
  }
  .refusal {
    font-weight: 600;
    background: color-mix(in srgb, var(--winning) 20%, transparent);
  }
  .primary[aria-disabled='true'] {
    opacity: 0.3;
  }
  @container (width < 34em) {
    .turn p {
      min-height: 4.2em;
    }
    .primary {
      flex: 1;
      padding-inline: 0.5em;
    }
  }
  @container (width >= 34em) {
    .turn {
      grid-template-columns: 1fr fit-content(65%);
      align-items: center;
    }
  }
  .move {
    flex: 1 1 5em;
    width: 0;
    text-overflow: ellipsis;
  }
  .history {
    position: relative;
    display: flex;
    height: 2.3em;
    margin: -0.2em 0 -0.5em;
    padding: 0;
    overflow: auto hidden;
    scrollbar-width: thin;
    color: var(--quiet);
    white-space: nowrap;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1.7em;
    padding-right: 0.3em;
  }
  li + li::before {
    content: '→' / '';
  }
  .slip {
    font-weight: 700;
    box-shadow: 0 2px var(--winning);
  }
`;

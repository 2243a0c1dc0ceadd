import { css } from 'lit';

/** Beans, coins and pins, and how a preview marks them. */
export const pieceStyles = css`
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
  [data-fate='leaving']::before,
  [data-fate='crossing']::before {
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
  [data-fate='leaving']::after {
    content: '×';
  }
  [data-fate='crossing']::after,
  [data-fate='arriving']::after {
    border: 2px dashed var(--strong-line);
  }
  [data-fate='arriving']::after {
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
`;

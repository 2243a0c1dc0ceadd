import { css } from 'lit';

export const explainStyles = css`
  .lettered {
    padding-left: 1.8em;
  }
  .letter {
    float: left;
    margin: 0.1em 0 0 -2.25em;
  }
  .still-picture + .lettered {
    font-weight: 600;
  }
  table {
    display: block;
    max-width: 100%;
    overflow-wrap: normal;
    justify-self: center;
    border-collapse: collapse;
    text-align: center;
  }
  th,
  td {
    padding: 0.15em 0.35em;
  }
  th {
    color: var(--quiet);
    font-weight: 400;
  }
  tr:nth-child(2),
  .sum tr:last-child {
    border-top: 1px solid var(--strong-line);
  }
  .sum {
    white-space: nowrap;
  }
  .marked {
    background: var(--line);
    font-weight: 700;
  }
  /* Paper cannot scroll, so long numbers wrap. */
  @media print {
    table,
    .sum {
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }
`;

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
  .lines .heap + .heap {
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  .lines .heap:only-child {
    flex-direction: column;
    align-items: center;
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
    width: min(14em, 100cqi - 7em);
    font-size: 0.9em;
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

  .turn,
  .talk {
    display: grid;
    align-items: center;
    gap: 0.3em 0.5em;
  }
  .talk {
    padding-left: 0.7em;
    border-left: 0.25em solid var(--line);
  }
  .open > .talk {
    border-color: var(--accent);
  }
  .talk p b {
    display: block;
  }
  .over p b {
    font-size: 1.25em;
    line-height: 1.12;
  }
  /* Rows scroll or shrink rather than wrap, so that the board keeps its height. */
  .turn .row,
  .tools {
    flex-wrap: nowrap;
    gap: 0.35em;
    white-space: nowrap;
  }
  .choices {
    margin: -4px;
    padding: 4px;
    overflow: auto;
    scrollbar-width: thin;
    font-size: 0.9em;
  }
  .refusal {
    font-weight: 600;
    background: color-mix(in srgb, var(--winning) 20%, transparent);
  }
  @container (width < 34em) {
    .talk {
      min-height: 5.9em;
      margin-bottom: 0.3em;
      align-content: center;
    }
    .primary {
      flex: 1;
    }
    .tools button {
      padding-inline: 0.5em;
    }
    .rows {
      min-height: 13.6em;
      align-content: center;
    }
  }
  @container (width >= 34em) {
    .turn,
    .talk {
      grid-template-columns: 1fr fit-content(55%);
    }
    .talk {
      min-height: 4.2em;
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

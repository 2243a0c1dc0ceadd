import { css } from 'lit';

/** How heaps are laid out. `--place` is the side of the square that holds one piece. */
export const heapStyles = css`
  .table {
    --place: max(24px, min(2.3em, 7.8cqi));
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
  .caption {
    min-height: 1.4em;
  }
  .rows .caption {
    width: 0;
    display: flex;
    justify-content: center;
    white-space: pre;
  }
  @container (width < 34em) {
    .rows {
      min-height: 13.6em;
      align-content: center;
    }
  }
`;

import { css } from 'lit';

/** How heaps are laid out. `--largest` is the widest that a piece may be, and `--across` how many stand in a line. */
export const heapStyles = css`
  .heaps-view {
    --largest: 3.2em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding-top: 0.3em;
  }
  .heaps-view.still {
    --largest: 1.6em;
    font-size: 0.85em;
  }
  .heaps-view .part + .part {
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  .heaps-view .title,
  .heaps-view .counters {
    margin-bottom: 0.3em;
    font-size: 0.875em;
    text-align: center;
  }
  .heaps-view .counter {
    display: inline-block;
    margin: 0.15em;
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: rgb(136 130 116 / 16%);
  }
  .heaps,
  .heaps .heap,
  .heaps .pieces,
  .heaps .legend,
  .heaps .count {
    display: flex;
    min-width: 0;
  }
  .heaps {
    flex-wrap: wrap;
    justify-content: center;
    margin-inline: auto;
  }
  .heaps > .early,
  .heaps > .late {
    display: contents;
  }
  .heaps .fallen {
    order: 1;
  }
  .heaps .late .heap {
    order: 2;
  }
  .heaps .heap,
  .heaps .legend {
    flex-direction: column;
    align-items: center;
  }
  .heaps .heap {
    justify-content: flex-end;
    border-radius: 0.7em;
  }
  .heaps .picked {
    box-shadow: inset 0 0 0 2px var(--mark);
  }
  .heaps .pieces {
    flex-wrap: wrap;
    width: 100%;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .heaps .label {
    max-width: 100%;
    font-size: 0.875em;
    line-height: 1.15;
    text-align: center;
  }

  .heaps .count {
    align-items: center;
    justify-content: center;
    column-gap: 0.1em;
    max-width: 100%;
    white-space: nowrap;
  }
  .heaps .was {
    opacity: 0.75;
  }
  .heaps .field {
    position: relative;
    display: grid;
    min-width: 1.5em;
    padding: 0.1em 0.2em;
    text-align: center;
  }
  .heaps .field input {
    position: absolute;
    top: 0;
    left: 50%;
    width: max(100%, 2em);
    height: 100%;
    min-height: 0;
    padding: 0;
    border-color: transparent;
    font-weight: 700;
    text-align: center;
    opacity: 0;
    outline-offset: -1px;
    transform: translateX(-50%);
  }
  .heaps .field input:focus {
    opacity: 1;
  }
  .heaps .field input:focus + b {
    visibility: hidden;
  }

  .heaps.stacks {
    column-gap: 2%;
  }
  .stacks .heap {
    width: min(49%, 5 * var(--largest));
  }
  .stacks .pieces {
    flex: 1;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    padding: 0.2em 0.1em;
    border-radius: 0.8em;
    background: rgb(255 255 255 / 9%);
    box-shadow: inset 0 0 0 1px rgb(136 120 80 / 14%);
  }
  /* Five across where there is room for that, and otherwise four. */
  .stacks i {
    width: clamp(20%, (12em - 100%) * 999, 25%);
  }
  .stacks.single .heap {
    width: min(100%, 5.3 * var(--largest));
  }
  .still .stacks i,
  .stacks.single i {
    width: 20%;
  }
  .stacks.tens .heap {
    width: min(49%, 7 * var(--largest));
  }
  .stacks.tens.single .heap {
    width: min(100%, 9 * var(--largest));
  }
  .heaps.stacks.tens i {
    width: clamp(10%, (14em - 100%) * 999, 16.66%);
  }
  .stacks .count {
    margin-top: 0.15em;
    font-size: 1.25em;
  }

  .heaps.lines {
    max-width: calc(var(--across) * var(--largest) + 3.6em);
    row-gap: 0.2em;
  }
  .lines .heap {
    flex-direction: row-reverse;
    width: 100%;
    min-height: 2em;
  }
  .lines .pieces {
    flex: 1;
  }
  .lines .legend {
    flex: none;
    width: 3.6em;
  }
  .lines .count {
    flex-wrap: wrap;
  }
  .lines .was {
    font-size: 0.8em;
  }
  .lines i {
    width: calc(99.9% / var(--across));
  }

  .heaps.rows {
    --place: min(0.85 * var(--largest), 99.5% / var(--across));
    align-items: flex-start;
    gap: 0.6em calc(0.7 * var(--place));
    padding-top: 0.8em;
  }
  .rows .heap,
  .rows .fallen {
    width: calc(var(--length) * var(--place));
  }
  .rows .fallen {
    margin-inline: calc(-0.7 * var(--place));
  }
  .rows .pieces {
    position: relative;
    flex-wrap: nowrap;
  }
  .rows i {
    flex: 1;
    min-width: 0;
  }
  .rows .legend,
  .rows .count {
    max-width: none;
  }
  .rows .legend {
    margin-top: 0.15em;
  }
  .rows .empty {
    align-self: flex-end;
  }
  .rows .empty b {
    color: var(--quiet);
    font-weight: 400;
  }

  .heaps-view .heaps .huge {
    flex-direction: column;
    gap: 0.3em;
    width: 100%;
    padding: 0.3em 0.4em;
  }
  .heaps .huge .legend {
    width: 100%;
  }
  .heaps .huge .count {
    flex-wrap: nowrap;
    column-gap: 0.3em;
    max-width: 100%;
    font-size: 0.85em;
    white-space: normal;
  }
  .heaps .huge .field {
    align-content: center;
    min-width: 5em;
    min-height: 2.25em;
    padding-inline: 0.2em;
    border: 1px solid var(--strong-line);
    border-radius: 0.5em;
  }
  .heaps .huge button {
    flex: none;
    width: 2.25em;
    padding: 0;
  }
  .heaps .gauge {
    width: 100%;
    height: 1.9em;
    fill: var(--colour);
  }
  .gauge .whole {
    fill: rgb(136 130 116 / 14%);
  }
  .gauge .changing {
    fill: var(--mark);
    opacity: 0.45;
  }
  @media print {
    .heaps .huge button {
      display: none;
    }
  }
`;

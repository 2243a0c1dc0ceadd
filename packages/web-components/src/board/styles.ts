import { css } from 'lit';

export const boardStyles = css`
  .frame {
    container-type: inline-size;
  }
  code {
    display: block;
  }
  .field {
    display: flex;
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

import { css } from 'lit';

export const proofStyles = css`
  input,
  textarea {
    padding: 0.4em 0.55em;
    border: 1px solid var(--strong-line);
    border-radius: 0.5em;
    background: none;
    color: inherit;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 1em;
    resize: vertical;
  }
  label.stack {
    gap: 0.25em;
  }
  [part='description'] code {
    display: block;
  }
  .mend {
    justify-self: start;
  }
  bean-table {
    margin: 0;
  }
  ::part(frame) {
    padding: 0;
    border: 0;
  }
`;

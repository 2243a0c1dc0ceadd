import { css } from 'lit';

export const quizStyles = css`
  .position {
    font-size: 1.6em;
    font-weight: 600;
  }
  .stack {
    outline: 0;
  }
  bean-explain {
    margin: 0;
  }
  /* The question has already drawn the position. */
  bean-explain::part(heaps) {
    display: none;
  }
  .still-picture + .position {
    font-size: 1.25em;
    text-align: center;
  }
`;

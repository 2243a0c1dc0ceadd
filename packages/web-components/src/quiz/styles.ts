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
`;

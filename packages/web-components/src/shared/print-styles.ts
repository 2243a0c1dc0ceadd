import { css } from 'lit';

/** On paper an element is black on white whatever the theme, keeps the fills that carry meaning, and has no controls. */
export const printStyles = css`
  .paper-only {
    display: none;
  }
  @media print {
    .frame {
      background: #fff;
      color: #000;
      break-inside: avoid;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    .paper-only {
      display: block;
    }
    .screen-only,
    [part~='button'],
    progress {
      display: none !important;
    }
  }
`;

import { CSSResult, unsafeCSS, type CSSResultOrNative } from 'lit';

/** A likely width for the inside of a frame: that of a phone less its margins, or of a column of text. */
const GUESSED_WIDTH = 'min(100vw - 72px, 580px)';

/** Before Chrome 105 and Safari 16, a length such as `7cqi` is void and leaves its box with no size. There it is guessed. */
export function withContainerUnits(style: CSSResultOrNative): CSSResultOrNative {
  const areMissing = typeof CSS !== 'undefined' && !CSS.supports('width: 1cqw');
  if (!areMissing || !(style instanceof CSSResult)) return style;
  return unsafeCSS(style.cssText.replace(/(-?[\d.]+)cq[iw]\b/g, `calc($1 * ${GUESSED_WIDTH} / 100)`));
}

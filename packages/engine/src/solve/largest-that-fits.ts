import { lastPassing } from '../support/integers';
import type { Context } from '../support/work';

/** Where nothing larger is sure to fit, the true limit is unknown, and naming this would mislead. */
export const LEAST_WORTH_NAMING = 10n;

/** The largest size of heap, up to `most`, with which the whole question is sure to fit. `undefined` if none is worth naming. */
export function largestThatFits(most: bigint, { fitsWithHeaps = () => true }: Context): bigint | undefined {
  const largest = fitsWithHeaps(most) ? most : lastPassing(0n, most, fitsWithHeaps);
  return largest >= LEAST_WORTH_NAMING ? largest : undefined;
}

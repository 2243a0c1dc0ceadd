import { lastPassing } from '../support/integers';
import type { Context } from '../support/work';

/** The largest size of heap, up to `most`, with which the whole question is sure to fit. `undefined` if there is none. */
export function largestThatFits(most: bigint, { fitsWithHeaps = () => true }: Context): bigint | undefined {
  const largest = fitsWithHeaps(most) ? most : lastPassing(0n, most, fitsWithHeaps);
  return largest > 0n ? largest : undefined;
}

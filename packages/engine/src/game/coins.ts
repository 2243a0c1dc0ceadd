import { ascending } from '../support/integers';
import type { Heaps } from './position';

/** The heads of a row, in order, after the coins at some places are turned. A coin that is turned twice is as it was. */
export function turned(heads: Heaps, places: Heaps): Heaps {
  const after = new Set<bigint>();
  for (const place of [...heads, ...places]) {
    if (after.has(place)) after.delete(place);
    else if (place > 0n) after.add(place);
  }
  return [...after].sort(ascending);
}

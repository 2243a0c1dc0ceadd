import { readClaim } from '../../notation/read-claim';
import type { Condition } from '../../terms/terms';

/** What a claim says of the losing positions. `undefined` if it says "for some", or is about Grundy values. */
export function plainClaim(text: string, heaps: readonly string[]): Condition | undefined {
  const claim = readClaim(text, heaps);
  if (claim.about !== 'losing' || claim.losing.op !== 'some') return undefined;
  return claim.losing.unknowns === 0 ? claim.losing.condition : undefined;
}

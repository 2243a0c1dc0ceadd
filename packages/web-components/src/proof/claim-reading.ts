import { readClaim } from '@bean-game/engine/game';
import { BeanGameError } from '@bean-game/engine/support';

/** What the text in the claim's field is about. */
export type ClaimReading = 'losing' | 'grundy' | 'mistake';

export function readingOf(claim: string, names: readonly string[]): ClaimReading {
  try {
    return readClaim(claim, names).about;
  } catch (error) {
    if (!(error instanceof BeanGameError)) throw error;
    return 'mistake';
  }
}

/** The whole text that a field plainly should hold. */
export interface Mend {
  readonly field: 'claim' | 'strategy';
  readonly text: string;
}

/** The claim is read first, so an error is the strategy's only if the claim has none. */
export function mendFor({ suggestion }: BeanGameError, reading: ClaimReading): Mend | undefined {
  if (suggestion === undefined) return undefined;
  return { field: reading === 'mistake' ? 'claim' : 'strategy', text: suggestion };
}

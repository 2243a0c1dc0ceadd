import type { Heaps } from '../../game/position';
import type { GrundyFormula, Theorem } from '../../game/theorem';
import { max, min } from '../../support/integers';

/** Taking from `least` to `most`: the values are `least` zeros, as many ones, and so on, with the period `least + most`. */
export function intervalTheorem(least: bigint, most: bigint | undefined): Theorem {
  const grundy: GrundyFormula = {
    value: ([heap]) => (most === undefined ? heap : heap % (least + most)) / least,
    *movesTo([heap], value) {
      const period = least + (most ?? heap);
      const lowest = max(heap - (most ?? heap), 0n);
      const thisRound = heap - (heap % period);
      for (const round of [thisRound, thisRound - period]) {
        const highest = min(heap - least, round + min((value + 1n) * least, period) - 1n);
        for (let left = highest; left >= max(lowest, round + value * least); left--) yield [left];
      }
    },
  };
  if (least !== 1n || most === undefined) return { grundy };
  return {
    grundy,
    evaluate(heaps, misere) {
      if (heaps.length > 1) return undefined;
      const [heap] = heaps;
      const reason = { tag: 'remainder', modulus: most + 1n, losing: misere ? 1n : 0n } as const;
      const take = (heap + reason.modulus - reason.losing) % reason.modulus;
      const winningMoves: Heaps[] = take > 0n && take <= heap ? [[heap - take]] : [];
      return { losing: take === 0n, winningMoves, reason };
    },
  };
}

import { Deflation } from './deflation';
import { Repeats, type Spot } from './repeats';
import type { Renamable } from './symbols';

/** Commonest first, since deflate gives those the shortest codes. */
export const LETTERS = [...'etnrisoalcudhfpmgbvywxkESTAMCINBjzqORLPDFUWHGVKJXYZQ_$'];
const CODES = LETTERS.map((letter) => letter.charCodeAt(0));
/** The extra bits of a rare letter, where it is spelt out: about three times in ten. */
const RARITY = LETTERS.map((_, rank) => 0.3 * Math.log2(rank + 4));
const ROUNDS = 35;
/** In bits. It falls evenly, and is 0 for the last tenth of the rounds. */
const FIRST_TEMPERATURE = 6;
/** How many of the letters that the estimate favours are tried exactly, and the noise in bits that varies them. */
const TRIED = 2;
const NOISE = 3;
/** This many letters are always weighed, and a few of the others by lot. */
const USUAL = 20;
/** A symbol with more places is slow to try, and sets the pattern for the others anyway, so it has fewer turns. */
const SETTLED = 10;

/** One letter of a symbol's name. A name is kept as a number, with 7 bits for each letter. */
interface Slot extends Spot {
  readonly symbol: number;
  readonly shift: number;
  readonly rivals: Int32Array;
}

const numberOf = (name: string): number => name.charCodeAt(0) | (name.charCodeAt(1) << 7);

/**
 * Simulated annealing, a letter at a time. A quick estimate proposes letters, and what zlib would really write decides.
 * Names keep their lengths, so places stay where they are. The same code always gives the same result.
 */
export function anneal(code: string, symbols: readonly Renamable[], taken: ReadonlySet<string>): string {
  const repeats = new Repeats(Buffer.from(code, 'latin1'));
  const deflation = new Deflation(Buffer.from(code, 'latin1'));
  const all = new Map(
    [...new Set([...symbols, ...symbols.flatMap(({ rivals }) => [...rivals])])].map((each, i) => [each, i]),
  );
  const names = Int32Array.from(all.keys(), ({ name }) => numberOf(name));
  const slots = symbols
    .flatMap((symbol) => {
      const alike = [...symbol.rivals].filter(
        (rival) => rival !== symbol && rival.name.length === symbol.name.length,
      );
      const rivals = Int32Array.from(alike, (rival) => all.get(rival) ?? 0);
      return [...symbol.name].map((_, i): Slot => {
        const spot = repeats.spotAt(symbol.places.map((place) => place + i));
        return { ...spot, symbol: all.get(symbol) ?? 0, shift: 7 * i, rivals };
      });
    })
    .sort((a, b) => a.places[0] - b.places[0]);
  /** For each name, the last turn on which it is barred. */
  const barred = new Float64Array(2 ** 14);
  for (const name of taken) if (name.length <= 2) barred[numberOf(name)] = Infinity;
  let turn = 0;
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const costs = new Float64Array(128);

  /** The other letters that a lifted slot may take, the likeliest first. */
  function proposals({ symbol, shift, rivals, places }: Slot): number[] {
    turn++;
    for (const rival of rivals) barred[names[rival]] = Math.max(barred[names[rival]], turn);
    const free = CODES.filter((letter, rank) => {
      const name = (names[symbol] & ~(127 << shift)) | (letter << shift);
      if (name === names[symbol] || barred[name] >= turn) return false;
      if (rank >= USUAL && random() * (rank - USUAL + 2) > 2) return false;
      costs[letter] =
        repeats.cost(letter) + places.length * RARITY[rank] + NOISE * Math.log(-Math.log(random()));
      return true;
    });
    return free.sort((a, b) => costs[a] - costs[b]);
  }

  for (let round = 1; round <= ROUNDS; round++) {
    const temperature = FIRST_TEMPERATURE * Math.max(1 - round / (0.9 * ROUNDS), 0);
    deflation.refresh();
    for (const slot of slots.filter(({ places }) => places.length <= SETTLED || round % 4 === 1)) {
      const [first] = slot.places;
      repeats.lift(slot);
      for (const letter of proposals(slot).slice(0, TRIED))
        deflation.tryLetter(slot.places, letter, -temperature * Math.log(random()));
      names[slot.symbol] += (deflation.text[first] - repeats.text[first]) << slot.shift;
      repeats.put(slot, deflation.text[first]);
    }
  }
  return Buffer.from(deflation.text).toString('latin1');
}

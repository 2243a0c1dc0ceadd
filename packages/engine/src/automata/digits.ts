/*
 * Two ways to write a number in zeros and ones. In binary the places are worth 1, 2, 4, 8... In Fibonacci base they
 * are worth 1, 2, 3, 5, 8..., and no two ones are adjacent, which leaves each number one spelling (Zeckendorf):
 *
 *   12   is   1100 in binary,   and   10101 = 8 + 3 + 1 in Fibonacci base
 *
 * In both, spellings of one length are in the same order as their numbers.
 */

export type Base = 'binary' | 'fibonacci';

/** What the places are worth, from the lowest, until `isEnough` says so of the next one. */
function fibonacciPlaces(isEnough: (worth: bigint, count: number) => boolean): bigint[] {
  const places: bigint[] = [];
  for (let [worth, next] = [1n, 2n]; !isEnough(worth, places.length); [worth, next] = [next, worth + next]) {
    places.push(worth);
  }
  return places;
}

/** The digits of a number, from the most significant. 0 has none. */
export function digitsOf(value: bigint, base: Base): string {
  if (base === 'binary') return value === 0n ? '' : value.toString(2);
  let digits = '';
  let left = value;
  for (const worth of fibonacciPlaces((each) => each > value).reverse()) {
    const fits = worth <= left;
    digits += fits ? '1' : '0';
    if (fits) left -= worth;
  }
  return digits;
}

export function numberOf(digits: string, base: Base): bigint {
  if (base === 'binary') return BigInt(`0b0${digits}`);
  const places = fibonacciPlaces((_, count) => count === digits.length).reverse();
  return places.reduce((sum, worth, at) => (digits[at] === '1' ? sum + worth : sum), 0n);
}

const PHI = (1 + Math.sqrt(5)) / 2;

/** The number that is spelt by one more digit, if any is. Exact for the sizes that a table can have. */
export function withDigit(prefix: number, digit: number, base: Base): number | undefined {
  if (base === 'binary') return 2 * prefix + digit;
  const longer = Math.floor((prefix + 1) * PHI) - 1 + digit;
  return withoutLastDigit(longer, base) === prefix ? longer : undefined;
}

export function withoutLastDigit(value: number, base: Base): number {
  return base === 'binary' ? value >> 1 : Math.floor((value + 2) / PHI) - 1;
}

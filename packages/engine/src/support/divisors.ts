import { spend } from './work';

/** Trial division of a prime this large takes about a slice. */
export const MOST_FACTORED = 2 ** 36;

/** The divisors of a number from 1 to `MOST_FACTORED`, in no order. Each prime power multiplies those found so far. */
export function divisorsOf(n: number): number[] {
  const divisors = [1];
  let rest = n;
  const divideOut = (prime: number): void => {
    const coprime = divisors.length;
    for (; rest % prime === 0; rest /= prime) {
      const from = divisors.length - coprime;
      for (let i = 0; i < coprime; i++) divisors.push(divisors[from + i] * prime);
    }
  };
  divideOut(2);
  divideOut(3);
  // Every other prime is next to a multiple of 6.
  let multiple = 6;
  for (; (multiple - 1) * (multiple - 1) <= rest; multiple += 6) {
    if (rest % (multiple - 1) === 0) divideOut(multiple - 1);
    if (rest % (multiple + 1) === 0) divideOut(multiple + 1);
  }
  if (rest > 1) divideOut(rest);
  spend(multiple);
  return divisors;
}

/*
 * The rules that an octal or hexadecimal code stands for. Digit k says how k beans may be taken from a row, as a sum:
 * 1 if that may leave nothing, 2 one row, 4 two rows and 8 three rows. Digits in square brackets repeat for ever.
 *
 * So 0.6[1] is 0.6111...: take one bean and leave one row or two, or take a whole row of two or more.
 */

const LEAVES_NOTHING = 1;
const LEAVES_ONE = 2;
const LEAVES_TWO = 4;
const LEAVES_THREE = 8;

export interface Digit {
  readonly value: number;
  /** How many beans it is about. */
  readonly take: number;
  /** A digit that repeats is also about `take + every`, `take + 2 * every` and so on. */
  readonly every?: number;
}

export function digitsOf(code: string): Digit[] {
  const [once, repeating = ''] = code.replace(/[.\]]/g, '').split('[');
  return [...(once + repeating)].map((digit, take) => ({
    value: parseInt(digit, 16),
    take,
    every: take < once.length ? undefined : repeating.length,
  }));
}

/** Each digit that allows a move, with the numbers of rows that it may leave. */
export function waysOf(digits: readonly Digit[]): (Omit<Digit, 'value'> & { rows: number[] })[] {
  return digits
    .filter(({ value }) => value > 0)
    .map(({ value, ...takes }) => ({ ...takes, rows: [0, 1, 2, 3].filter((rows) => value & (1 << rows)) }));
}

export function rulesOfCode(digits: readonly Digit[]): string {
  const splits = digits.some(({ value }) => value >= LEAVES_TWO);
  const all = digits.flatMap((digit) => rulesOfDigit(digit, splits));
  return all.length > 0 ? all.join('; ') : 'x -> x if false';
}

/** The condition that a name is one of a digit's takes. */
function isTake(name: string, { take, every }: Digit): string {
  if (every === undefined) return `${name} = ${take}`;
  return every === 1 ? `${name} >= ${take}` : `${name} >= ${take} and ${name} mod ${every} = ${take % every}`;
}

function rulesOfDigit(digit: Digit, gameSplits: boolean): string[] {
  const { value } = digit;
  const repeats = digit.every !== undefined;
  const take = repeats ? 'n' : `${digit.take}`;
  const less = (beans: string): string => (take === '0' ? beans : `${beans} - ${take}`);
  const rule = (result: string, condition: string): string =>
    repeats ? `x -> ${result} if ${condition} and ${isTake('n', digit)}` : `x -> ${result} if ${condition}`;

  const rules: string[] = [];
  if (value % LEAVES_THREE === LEAVES_NOTHING + LEAVES_ONE + LEAVES_TWO) {
    rules.push(rule(`(a) + (${less('x - a')})`, 'a >= 0'));
  } else if (repeats && !gameSplits && value === LEAVES_NOTHING + LEAVES_ONE) {
    // In this form 0.[3] is seen to be Nim.
    rules.push(`x -> x - n if ${isTake('n', digit)}`);
  } else {
    // Where heaps split, one that is used up goes like any empty part.
    if (value & LEAVES_NOTHING) rules.push(`x -> ${gameSplits ? '(0) + (0)' : '0'} if ${isTake('x', digit)}`);
    if (value & LEAVES_ONE) rules.push(rule(less('x'), `x > ${take}`));
    // The same move from the row's other end, so that it can be picked there.
    if (value & LEAVES_ONE && gameSplits) rules.push(rule(`(0) + (${less('x')})`, `x > ${take}`));
    if (value & LEAVES_TWO) rules.push(rule(`(a) + (${less('x - a')})`, `${less('x - a')} > 0`));
  }
  if (value & LEAVES_THREE)
    rules.push(rule(`(a) + (b) + (${less('x - a - b')})`, `${less('x - a - b')} > 0`));
  return rules;
}

import { range } from './integers';

/** A number or a run of numbers in a game's parameters. */
export type Range = readonly [from: bigint, to: bigint];

/** Whether it runs upwards from at least 1, as amounts to take or add must. */
export const isAmount = ([from, to]: Range): boolean => from >= 1n && from <= to;

/** As in `1, 3, 5..8`. */
export function formatRanges(ranges: readonly Range[]): string {
  return ranges.map(([from, to]) => (from === to ? `${from}` : `${from}..${to}`)).join(', ');
}

/** The numbers in some ranges, ascending and each once; `undefined` if one is above `largest`. */
export function numbersIn(ranges: readonly Range[], largest: number): number[] | undefined {
  if (ranges.some(([, to]) => to > largest)) return undefined;
  return range(largest + 1).filter((number) => ranges.some(([from, to]) => from <= number && number <= to));
}
